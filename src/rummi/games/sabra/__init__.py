"""Sabra: the game in today's boxes."""
