"""Tiles, sets, rules, positions, notation and the turn check."""
