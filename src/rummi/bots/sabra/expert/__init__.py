"""The expert.

Going out takes a way to arrange one's rack together with the table. Laying a tile leaves that
union as it was, and only enlarges everyone else's; drawing enlarges one's own. So the expert
draws, and lays only what it must: an opening, a tile to time the end of the pool, or enough to
hold the lowest rack.
"""
