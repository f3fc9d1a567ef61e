"""The web server: rooms, their store, sockets and pages."""
