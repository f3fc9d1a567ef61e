"""Score sheets of games played with real tiles: scoring, reading and writing them."""
