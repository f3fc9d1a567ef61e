"""House rules that bring a test quickly to what it is about."""

# Two players leave one tile in the pool, and drawing it ends the round.
ONE_DRAW = {"copies": 1, "jokers": 1, "rack_size": 26, "empty_pool": "stop"}
ONE_DRAW_MATCH = ONE_DRAW | {"match_end": "rounds", "rounds": 1}
