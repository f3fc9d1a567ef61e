"""Many searches on one budget of nodes, so that no round takes long to review."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from rummi.core.position import Position
from rummi.core.tiles import Tiles
from rummi.solver import BUDGET, COMPILED, solve

REVIEW_BUDGET = BUDGET if COMPILED else BUDGET // 30
"""In nodes, so that a round always gets the same review."""

_FIRST_SHARE = 400
_GROWTH = 5


class Playable(NamedTuple):
    """These tiles can be played. With `proven`, no more can."""

    tiles: Tiles
    proven: bool


def most_tiles(positions: Mapping[int, Position], total_budget: int) -> dict[int, Playable]:
    """The most tiles found playable in each position.

    Every position gets a small search, and the unproven ones ever larger, while nodes last.
    """
    budget = max(total_budget // _FIRST_SHARE, 1)
    found = {key: _search(position, budget) for key, position in positions.items()}
    while unproven := [key for key, most in found.items() if not most.proven]:
        budget *= _GROWTH
        for key in unproven:
            if budget > total_budget:
                return found
            found[key] = _search(positions[key], budget)
            total_budget -= budget // 2 if found[key].proven else budget
    return found


def _search(position: Position, budget: int) -> Playable:
    play = solve(position, tidy=False, budget=budget)
    return (
        Playable(Tiles(), True)
        if play is None
        else Playable(Tiles(sorted(play.tiles)), play.proven)
    )
