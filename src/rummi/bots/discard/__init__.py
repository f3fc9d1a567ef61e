"""Bots for any draw-and-discard game. They learn how it differs from the hooks of `view.game`."""
