"""Bots against bots, over the same deals with the seats rotated."""
