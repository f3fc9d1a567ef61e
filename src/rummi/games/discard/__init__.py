"""What all draw-and-discard games share. Nothing here imports one of them, or asks which it is."""
