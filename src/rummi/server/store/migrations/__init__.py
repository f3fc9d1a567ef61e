"""Schema changes, applied in order at start. A released migration never changes."""
