"""What happens at a table, as pure functions: no socket, database or real time."""
