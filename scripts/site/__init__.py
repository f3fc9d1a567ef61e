"""Builds the static site: the whole game as files that any web space can serve."""
