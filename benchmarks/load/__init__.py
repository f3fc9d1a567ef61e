"""Real matches over WebSockets against `rummi serve`, on loopback."""
