"""Arranging loose tiles into sets."""

from __future__ import annotations

import warnings
from dataclasses import dataclass
from os import PathLike

from rummi.core import position
from rummi.core.errors import InputError, LooseTiles
from rummi.core.messages import Message, Plural
from rummi.core.notation import parse_table, parse_tiles
from rummi.core.position import check_supply
from rummi.core.rules import STANDARD, Rules
from rummi.core.tiles import Table, Tiles
from rummi.solver.search import BUDGET, EQUAL_WEIGHTS, heaviest, out_of_budget


@dataclass(frozen=True, slots=True, repr=False, eq=False)
class Position(position.Position):
    """A table of valid sets, a rack, whether its owner has opened, and the rules.

    This is `rummi.Position`: the position of `core`, whose `parse` can also arrange loose tiles.
    """

    @staticmethod
    def _sets_from(loose: LooseTiles, rules: Rules) -> Table:
        sets = arrange(loose.tiles, rules)
        warnings.warn(f"The table's loose tiles were arranged as {sets}", stacklevel=3)
        return sets


def arrange(
    tiles: Tiles | str, rules: Rules | str | PathLike[str] = STANDARD, *, budget: int = BUDGET
) -> Table:
    """A table that has all the tiles in sets.

    If there is none, raises an `InputError` whose `tiles` are the fewest that are left over.
    """
    rules = Rules.load(rules)
    tiles = parse_tiles(tiles, rules.one_after_thirteen) if isinstance(tiles, str) else Tiles(tiles)
    check_supply(tiles, rules)
    on_rack = Position(Table(), tiles, rules=rules)
    sweep, proven = heaviest(on_rack, EQUAL_WEIGHTS, budget=budget)
    misfits = Tiles(sorted(tiles.without(sweep.played()) if sweep else tiles))
    if misfits and not proven:
        raise out_of_budget()
    if misfits:
        message = Plural(
            "These tiles do not make sets: at best, {tiles} is left over.",
            "These tiles do not make sets: at best, {tiles} are left over.",
            len(misfits),
            tiles=misfits,
        )
        raise InputError("tiles-do-not-fit", message, misfits)
    return sweep.table() if sweep else Table()


def read_position(
    table: str, rack: str, opened: bool = True, rules: Rules | str | PathLike[str] = STANDARD
) -> tuple[Position, Message | None]:
    """Like `Position.parse`, but a table of loose tiles comes with a notice, not a warning."""
    rules = Rules.load(rules)
    notice = None
    try:
        sets = parse_table(table, rules.one_after_thirteen)
    except LooseTiles as loose:
        sets = arrange(loose.tiles, rules)
        notice = Message("The table's loose tiles were arranged as {table}.", table=sets)
    tiles = parse_tiles(rack, rules.one_after_thirteen)
    check_supply(Tiles(sets.tiles + tiles), rules)
    return Position(sets, tiles, opened, rules), notice
