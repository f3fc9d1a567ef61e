"""The operating system's side of the server: its port, its log and its signals."""
