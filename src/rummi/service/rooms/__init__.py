"""What happens in a room, as pure functions: no socket, database or real time."""
