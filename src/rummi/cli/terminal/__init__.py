"""Playing and stepping through games by typing."""
