"""The size of photos. docs/programmers/photo-model.md and photo/picture.js repeat these figures."""

SIDE = 1536
"""The model sees a photo fitted into the top left of a black square with sides this long."""
MOST_BYTES = 30_000_000
MOST_PIXELS = 52_000_000
MOST_SENT_BYTES = 8_000_000
"""What a server takes. A page shrinks a photo first, unless it is a HEIC that it cannot open."""
