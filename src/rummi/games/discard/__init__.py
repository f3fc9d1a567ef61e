"""What American, International and Okey share: take a tile, then discard one."""
