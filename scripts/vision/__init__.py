"""Draws scenes of tiles, and trains the photo reader's model on them."""
