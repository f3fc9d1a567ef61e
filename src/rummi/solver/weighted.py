"""The solver with a weight for each tile, for programs such as bots that value tiles themselves.

`weights[tile]` is the worth of playing one such tile: any whole number within 2**50 of zero.
A play always has at least one tile, even where every weight is negative.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rummi.core.position import Position
from rummi.core.rules import Rules
from rummi.core.tiles import TILES, Tile, Tiles
from rummi.solver.kernel import Sweep
from rummi.solver.origins import in_old_order
from rummi.solver.play import Play
from rummi.solver.search import (
    ANY_WEIGHT,
    BUDGET,
    EQUAL_WEIGHTS,
    NO_WEIGHTS,
    heaviest,
    opening_sweep,
    table_after,
)

_NO_TILES = (0,) * len(TILES)


def best_tiles(
    position: Position,
    weights: Sequence[int] = EQUAL_WEIGHTS,
    required: Sequence[Tile] = (),
    budget: int = BUDGET,
) -> Tiles | None:
    """The heaviest playable choice of rack tiles that includes `required`, without its table."""
    sweep, _ = heaviest(position, weights, required=required, budget=budget)
    return None if sweep is None else sweep.played()


def best_play(
    position: Position,
    weights: Sequence[int] = EQUAL_WEIGHTS,
    required: Sequence[Tile] = (),
    tidy: bool = False,
    budget: int = BUDGET,
) -> Play | None:
    """The heaviest play that includes the rack tiles `required`."""
    sweep, proven = heaviest(position, weights, required=required, tidy=tidy, budget=budget)
    if sweep is None:
        return None
    table = table_after(position, sweep)
    return Play(position, sweep.played(), in_old_order(position, table) if tidy else table, proven)


def lay_exactly(
    position: Position, tiles: Sequence[Tile], tidy: bool = False, budget: int = BUDGET
) -> Play | None:
    """A play of just these rack tiles, if there is one."""
    position.rack.without(list(tiles))  # Raises unless the rack holds them.
    play = best_play(replace(position, rack=Tiles(tiles)), EQUAL_WEIGHTS, tiles, tidy, budget)
    if play is not None:
        play.position = position
    return play


def best_counts(
    must: Sequence[int],
    may: Sequence[int],
    weights: Sequence[int],
    one_after_thirteen: bool = False,
    least: int = ANY_WEIGHT,
) -> tuple[int, bytes] | None:
    """The weight and counts of the heaviest choice from `may` that makes sets with all of `must`.

    Counts are by tile code. The choice may be empty, and must weigh `least` or more. No rule of
    a turn applies: neither the opening nor locked jokers.
    """
    sweep = _sweep_of_counts(must, may, weights, one_after_thirteen)
    return (sweep.weight, sweep.played_counts()) if sweep.solve(BUDGET, least) else None


def arrangeable(counts: Sequence[int], one_after_thirteen: bool = False) -> bool:
    """Whether these tiles, counted by code, split wholly into sets."""
    return _sweep_of_counts(counts, _NO_TILES, NO_WEIGHTS, one_after_thirteen).solve(BUDGET)


def can_open(rack: Sequence[Tile], rules: Rules) -> bool:
    """Whether sets from this rack alone reach the opening value."""
    return opening_sweep(rack, NO_WEIGHTS, (), rules, rules.opening_value).solve(BUDGET)


def _sweep_of_counts(
    must: Sequence[int], may: Sequence[int], weights: Sequence[int], high_one: bool
) -> Sweep:
    sweep = Sweep((), (), (), high_one)  # No table, rack or weights yet: they come as counts.
    sweep.add_counts(must, may, weights)
    return sweep
