"""Many searches on one allowance, so that no round, however tangled, takes long to review."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from rummi.core.position import Position
from rummi.core.tiles import Tiles
from rummi.solver import BUDGET, COMPILED, solve

ALLOWANCE = BUDGET if COMPILED else BUDGET // 30
"""In nodes, so that a round always gets the same review."""

_FIRST_SHARE = 400
_GROWTH = 5


class Most(NamedTuple):
    """These tiles can be played. With `proven`, no more can."""

    tiles: Tiles
    proven: bool


def most_tiles(positions: Mapping[int, Position], allowance: int) -> dict[int, Most]:
    """Every position gets a small search, and the unproven ones ever larger, while nodes last."""
    budget = max(allowance // _FIRST_SHARE, 1)
    found = {key: _search(position, budget) for key, position in positions.items()}
    while unproven := [key for key, most in found.items() if not most.proven]:
        budget *= _GROWTH
        for key in unproven:
            if budget > allowance:
                return found
            found[key] = _search(positions[key], budget)
            allowance -= budget // 2 if found[key].proven else budget
    return found


def _search(position: Position, budget: int) -> Most:
    play = solve(position, tidy=False, budget=budget)
    return Most(Tiles(), True) if play is None else Most(Tiles(sorted(play.tiles)), play.proven)
