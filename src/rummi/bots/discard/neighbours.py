"""Which tiles the next player could use, judging by what they take, discard and leave lying."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import prod

from rummi.core.sets import SMALLEST_SET
from rummi.core.tiles import NUMBERED, Tile, Tiles
from rummi.games.discard.shapes import SETS, Shape
from rummi.games.discard.view import View

_OVERSIGHT = 0.1
"""The chance that a player lets go a tile which would have made a set."""
_TAKEN_WEIGHT = 1.5
"""What was seen to be taken tells more than what may be held."""


def completions(sets: Iterable[Shape]) -> dict[Tiles, Tiles]:
    """For two or three tiles of one of these sets, each tile that makes a set with them."""
    found: dict[Tiles, set[Tile]] = defaultdict(set)
    for each in (each for each in sets if len(each.tiles) <= SMALLEST_SET + 1):
        for tile in (each.tiles[0], each.tiles[-1]) if _is_long_run(each) else each.tiles:
            found[Tiles(sorted(each.tiles.without([tile])))].add(tile)
    return {part: Tiles(sorted(tiles)) for part, tiles in found.items()}


def _is_long_run(shape: Shape) -> bool:
    return shape.kind == "run" and len(shape.tiles) > SMALLEST_SET


_COMPLETIONS = completions(SETS)
_TWOS = [part for part in _COMPLETIONS if len(part) < SMALLEST_SET]
_SETS_WITH = {
    tile: [part for part in _COMPLETIONS if len(part) == SMALLEST_SET and tile in part]
    for tile in NUMBERED
}


def uses_to_next(view: View) -> dict[Tile, float]:
    """For each tile, about how many uses the next player has for it. `JOKER` is the wild tile.

    They may hold any two unseen tiles, unless they let go a tile that would complete these. A tile
    that they took lies in a set, which they could extend.
    """
    seat = (view.to_move + 1) % len(view.rack_sizes)
    unseen, taken, let_go = (
        Counter(view.game.swap_wilds(view, tiles))
        for tiles in (view.unseen, view.known[seat], Tiles(view.piles[seat] + view.piles[seat - 1]))
    )
    share = (view.rack_sizes[seat] - taken.total()) / max(unseen.total(), 1)

    def chance(part: Tiles, certain: Iterable[Tile] = ()) -> float:
        held = prod(min(1, unseen[tile] * share) for tile in part if tile not in certain)
        return held * _OVERSIGHT ** sum(let_go[tile] for tile in _COMPLETIONS[part])

    parts = {part: chance(part) for part in _TWOS}
    for tile in taken:
        homes = {part: chance(part, taken) for part in _SETS_WITH.get(tile, ())}
        for part, weight in homes.items():
            if weight:
                parts[part] = parts.get(part, 0) + _TAKEN_WEIGHT * weight / sum(homes.values())
    uses: dict[Tile, float] = defaultdict(float)
    for part, weight in parts.items():
        for tile in _COMPLETIONS[part]:
            uses[tile] += weight
    return uses
