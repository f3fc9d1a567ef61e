"""Reading real tiles from a photo. Only `photo` and `model` need more than the standard library."""
