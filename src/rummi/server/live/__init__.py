"""Rooms in a running process: their connections, timers and bots."""
