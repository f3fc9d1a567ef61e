"""The games, as pure functions over immutable states."""
