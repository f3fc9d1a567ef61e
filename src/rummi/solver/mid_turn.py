"""The best way on from a half-made turn."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from rummi.core.errors import IllegalMove
from rummi.core.position import Position
from rummi.core.rules import Rules
from rummi.core.sets import read_set
from rummi.core.tiles import Table, Tiles
from rummi.core.turn import check_turn, tiles_played
from rummi.solver.origins import in_old_order
from rummi.solver.questions import solve
from rummi.solver.search import BUDGET, EQUAL_WEIGHTS, heaviest, out_of_budget, table_after
from rummi.solver.steps import Step, steps_between


class Continuation(NamedTuple):
    """The rack `tiles` that are still to be laid, and the `steps` from the half-made turn."""

    tiles: Tiles
    steps: list[Step]


def continue_turn(position: Position, draft: Table) -> Continuation | None:
    """The way on that lays most tiles and takes none back; None if there is none.

    The rows of `draft` need not be sets. Raises `IllegalMove` if it has other tiles than those of
    the table and the rack, and `InputError` if the search runs out of budget before it finds a way.
    """
    laid = tiles_played(position, draft)
    sweep, proven = heaviest(position, EQUAL_WEIGHTS, required=laid, tidy=True, budget=BUDGET)
    if sweep is None and not proven:
        raise out_of_budget()
    if sweep is None:
        return None
    high_one = position.rules.one_after_thirteen
    rows = Table(each.tiles if (each := read_set(row, high_one)) else row for row in draft)
    now = replace(position, table=rows, rack=position.rack.without(laid))
    tiles = sweep.played().without(laid)
    after = _nearest_table(position, rows, tiles) or table_after(position, sweep)
    return Continuation(tiles, steps_between(now, in_old_order(now, after)))


def _nearest_table(position: Position, rows: Table, tiles: Tiles) -> Table | None:
    """The table of `rows` and `tiles` that breaks fewest sets, or None if the turn is illegal."""
    high_one = position.rules.one_after_thirteen
    sets = Table(row for row in rows if read_set(row, high_one))
    loose = Tiles(rows.tiles.without(sets.tiles) + tiles)
    play = solve(Position(sets, loose, True, Rules(one_after_thirteen=high_one)))
    if loose and (play is None or play.rack):
        return None
    try:
        return check_turn(position, play.table if play else sets).table
    except IllegalMove:
        return None
