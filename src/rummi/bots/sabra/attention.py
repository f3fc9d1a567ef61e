"""Bots that miss what people miss: most of a crowded table, and plays that touch many sets."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from random import Random

from rummi.bots.sabra import by_eye, medium
from rummi.bots.sabra.by_eye import Tactic
from rummi.core.position import Position
from rummi.core.rules import Rules
from rummi.core.tiles import JOKER, Table, Tile, Tiles
from rummi.games.sabra.moves import Draw, Lay, Move
from rummi.games.sabra.view import View
from rummi.solver import best_play
from rummi.solver.origins import in_old_order

_NODES = 1_000_000


class _ByEye:
    def move(self, view: View) -> Move:
        table = by_eye.find_play(view.position, self._tactics(view))
        return Draw() if table is None else Lay(in_old_order(view.position, table))

    def _tactics(self, view: View) -> Sequence[Tactic]:
        raise NotImplementedError


class Beginner(_ByEye):
    """Plays as `Easy` does, but looks at only a few sets of the table in each turn."""

    _sets_noticed = 3

    def _tactics(self, view: View) -> Sequence[Tactic]:
        # Seeded by the view, so that the same view gets the same move.
        order = Random(f"{Tiles(sorted(view.rack))} {view.turn}").sample(
            view.table, len(view.table)
        )
        overlooked = set(order[self._sets_noticed :])
        return by_eye.new_sets, partial(_additions_at_a_glance, overlooked)


class Novice(Beginner):
    """A beginner that looks at a single set."""

    _sets_noticed = 1


class Casual(_ByEye):
    """Plays as `Easy` does and splits runs, but never takes a tile or a joker out of a set."""

    def _tactics(self, view: View) -> Sequence[Tactic]:
        return by_eye.new_sets, by_eye.additions, medium.splits


class Keen(_ByEye):
    """Plays as `Medium` does, and then tries to place each tile by rearranging a few sets."""

    _sets_in_mind = 3

    def _tactics(self, view: View) -> Sequence[Tactic]:
        return *medium.TACTICS, partial(_rearrangements, view.rules, self._sets_in_mind)


class Sharp(Keen):
    """A keen player that keeps more sets in mind."""

    _sets_in_mind = 5


def _additions_at_a_glance(
    overlooked: Collection[Tiles], table: Table, rack: Tiles, wrap: bool
) -> Iterator[Table]:
    noticed = Table(row for row in table if row not in overlooked)
    for changed in by_eye.additions(noticed, rack, wrap):
        yield Table([*(row for row in table if row in overlooked), *changed])


def _rearrangements(
    rules: Rules, count: int, table: Table, rack: Tiles, _wrap: bool
) -> Iterator[Table]:
    """For each rack tile, the best play among the `count` sets that are most like it."""
    tried: set[frozenset[int]] = set()
    for tile in sorted(set(rack) - {JOKER}, reverse=True):
        nearest = sorted(range(len(table)), key=lambda at: -_likeness(tile, table[at]))
        in_mind = frozenset(nearest[:count])
        if in_mind in tried:
            continue
        tried.add(in_mind)
        part = Position(Table(table[at] for at in sorted(in_mind)), rack, True, rules)
        if best_play(part, budget=_NODES) and (play := best_play(part, tidy=True, budget=_NODES)):
            yield Table([*(table[at] for at in sorted(nearest[count:])), *play.table])


def _likeness(tile: Tile, row: Tiles) -> int:
    """How many tiles of the set could lie in a set of three with this one."""
    return sum(
        other == JOKER
        or other.number == tile.number
        or (other.colour == tile.colour and abs(other.number - tile.number) <= 2)
        for other in row
    )
