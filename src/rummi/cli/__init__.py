"""The `rummi` command."""
