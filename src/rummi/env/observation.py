"""A seat's view as numbers."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from rummi.core.rules import Rules
from rummi.core.tiles import JOKER, TILES, Table, Tiles
from rummi.games.sabra.view import View


def encode(view: View, seat: int, picked: Tiles) -> NDArray[np.int16]:
    """The observation: five counts for each tile, three numbers for each seat, and two more.

    The seats begin with `seat`. docs/programmers/bots.md lists the fields.
    """
    seats = len(view.rack_sizes)
    with_jokers = Table(row for row in view.table if JOKER in row).tiles
    rows = (view.rack.without(picked), picked, view.table.tiles, with_jokers, view.unseen)
    numbers = [row.count(tile) for row in rows for tile in TILES]
    last_played = {event.seat: len(event.played) for event in view.history[-seats:]}
    for other in [*range(seat, seats), *range(seat)]:
        numbers += [view.rack_sizes[other], view.opened[other], last_played.get(other, 0)]
    return np.array([*numbers, view.pool_size, view.turns_left or 0], dtype=np.int16)


def highest(rules: Rules, seats: int) -> NDArray[np.int16]:
    """The upper bound of each number in the observation."""
    box = rules.box(seats)
    counts = [max(box.holds(tile), 1) for tile in TILES]
    return np.array(counts * 5 + [box.size, 1, box.size] * seats + [box.size, seats], np.int16)
