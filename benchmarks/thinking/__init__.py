"""How long bots, hints, reviews and puzzles take in the static site, beside this Python."""
