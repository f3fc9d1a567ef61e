"""Tiles as people type them. `notation` loads this only for text that is not plain notation."""
