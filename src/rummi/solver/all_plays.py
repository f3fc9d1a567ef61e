"""Every play of a position, one at a time."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from heapq import heappop, heappush

from rummi.core.position import Position
from rummi.core.tiles import Table, Tiles
from rummi.solver.play import Play
from rummi.solver.search import BUDGET, EQUAL_WEIGHTS, heaviest, out_of_budget, table_after


def plays(position: Position) -> Iterator[Play]:
    """One `Play` for each choice of rack tiles that can be laid, those with most tiles first.

    They are found as they are asked for, since a large rack has millions. Their tables are legal
    but not tidy. Raises `InputError` if a search runs out of budget.
    """
    # Lawler's method: each entry is the best play of a part of the choices, which lays all of
    # `required` and otherwise only what is `offered`. The parts never overlap.
    parts: list[tuple[int, Tiles, Table, Tiles, Tiles]] = []

    def add_part(required: Tiles, offered: Tiles) -> None:
        narrowed = replace(position, rack=offered)
        sweep, proven = heaviest(narrowed, EQUAL_WEIGHTS, required=required, budget=BUDGET)
        if not proven:
            raise out_of_budget()
        if sweep is not None:
            tiles = sweep.played()
            heappush(parts, (-len(tiles), tiles, table_after(position, sweep), required, offered))

    add_part(Tiles(), position.rack)
    while parts:
        _, tiles, table, required, offered = heappop(parts)
        yield Play(position, tiles, table)
        # The part's other plays each lack one of these tiles, and are parted by the first such.
        for tile in tiles.without(required):
            spare = offered.count(tile) - required.count(tile)
            add_part(required, offered.without([tile] * spare))
            required = Tiles((*required, tile))
