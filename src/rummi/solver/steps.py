"""The way from the old table to the new, one finished set at a time."""

from __future__ import annotations

from typing import Any, NamedTuple, Self

from rummi.core.messages import Message
from rummi.core.position import Position
from rummi.core.sets import Reading, read_set
from rummi.core.tiles import JOKER, Table, Tiles
from rummi.solver import wording
from rummi.solver.origins import anchors, trace

Row = tuple[int, ...]
"""Tiles by id. Ids count through the old table, set by set, and then through the rack."""


class Step(str):
    """One move of the hand. As a string it is the instruction in English."""

    message: Message
    """The same instruction, to be translated."""
    table: Table
    """The table after the step. Until the last step, it may have rows that are no sets."""
    rack: Tiles
    ids: tuple[Row, ...]
    """The identity of each tile of `table`, which is the same in every step."""
    row: int
    """The index in `table` of the set that the step finishes."""
    moved: Row
    """The ids of the tiles that the step brings to that set."""

    def __new__(cls, message: Message | str, **details: Any) -> Self:
        step = super().__new__(cls, message)
        vars(step).update(details, message=message)
        return step


def steps_between(position: Position, after: Table) -> list[Step]:
    """The steps of any legal turn, the solver's or not. The old rows need not be sets."""
    bench = _Workbench(position, after)
    steps = []
    while pending := bench.pending():
        steps.append(bench.finish(min(pending, key=bench.effort)))
    return steps


class _Effort(NamedTuple):
    """The order of steps: the least comes first."""

    stage: int
    """0 for a set from the rack alone, 1 for a joker swap, 2 and 3 for the rest."""
    loose: int = 0
    """How many more rows are no sets afterwards."""
    lifted: int = 0
    """How many table tiles move."""


class _Workbench:
    """The table in the middle of a turn."""

    def __init__(self, position: Position, after: Table) -> None:
        self._high_one = position.rules.one_after_thirteen
        self._tiles = position.table.tiles + position.rack
        self._on_table = len(self._tiles) - len(position.rack)
        self._rack = list(range(self._on_table, len(self._tiles)))
        ids = iter(range(self._on_table))
        self._rows = [tuple(next(ids) for _ in row) for row in position.table]
        self._old_sets = [read_set(row, self._high_one) for row in position.table]
        self._old_set = {tile: old for old, row in enumerate(self._rows) for tile in row}
        origins = trace(position, after)
        unplayed = list(self._rack)
        self._targets: list[Row] = []
        for new, row in enumerate(after):
            target = []
            for at, tile in enumerate(row):
                if origin := origins.get((new, at)):
                    target.append(self._rows[origin[0]][origin[1]])
                else:
                    target.append(next(each for each in unplayed if self._tiles[each] == tile))
                    unplayed.remove(target[-1])
            self._targets.append(tuple(target))
        self._goal = {tile: new for new, row in enumerate(self._targets) for tile in row}
        # Until it is finished, a row lies about where the set that grows from it will.
        grown = {old: new for new, old in sorted(anchors(origins).items(), reverse=True)}
        self._slots = [-1]
        for old in range(len(self._rows)):
            self._slots.append(grown.get(old, self._slots[-1]))

    def pending(self) -> list[Row]:
        """The sets of the new table that are still to be made."""
        self._rows = [self._settled(row) for row in self._rows]
        return [target for target in self._targets if target not in self._rows]

    def effort(self, target: Row) -> _Effort:
        """How awkward it is to make this set next."""
        if min(target) >= self._on_table:
            return _Effort(stage=0)
        sources = self._sources(target)
        base = self._base(target, sources)
        swaps = base is not None and not set(base) <= set(target)
        loose = sum(
            self._reading(piece) is None
            for row in sources
            for piece in self._remainder(row, target)
        )
        mended = sum(self._reading(row) is None for row in sources)
        lifted = sum(tile < self._on_table and tile not in (base or ()) for tile in target)
        # A mere piece of a row tends to fall into place when the rest is taken.
        is_piece = set(target) < set(sources[0])
        return _Effort(stage=(1 if swaps else 2) + is_piece, loose=loose - mended, lifted=lifted)

    def finish(self, target: Row) -> Step:
        sources = self._sources(target)
        base = self._base(target, sources)
        own = [tile for tile in target if tile >= self._on_table]
        takings = [self._taking(row, target) for row in sources if row != base]
        made = self._reading(target)
        assert made is not None
        freed = len(set(base or ()) - set(target))
        message = wording.step(
            self._faces(tuple(own)), takings, self._name(base) if base else None, made, freed
        )
        rest = [piece for row in self._rows for piece in self._remainder(row, target)]
        self._rows = sorted(map(self._settled, [*rest, target]), key=self._slot)
        self._rack = [tile for tile in self._rack if tile not in own]
        return Step(
            message,
            table=Table(map(self._faces, self._rows)),
            rack=self._faces(tuple(self._rack)),
            ids=tuple(self._rows),
            row=self._rows.index(target),
            moved=tuple(tile for tile in target if tile not in (base or ())),
        )

    def _faces(self, row: Row) -> Tiles:
        return Tiles([self._tiles[tile] for tile in row])

    def _reading(self, row: Row) -> Reading | None:
        faces = self._faces(row)
        reading = read_set(faces, self._high_one)
        return reading if reading and reading.tiles == faces else None

    def _settled(self, row: Row) -> Row:
        """The finished set that `row` equals but for a meaningless order, or else `row`."""
        target = self._targets[self._goal[row[0]]]
        if row == target or sorted(row) != sorted(target):
            return row
        now, then = self._reading(row), self._reading(target)
        if now is None or then is None or now.places != then.places:
            return row
        return target if then.kind == "group" or now.tiles == then.tiles else row

    def _slot(self, row: Row) -> int:
        """The sort key that gives a row its place on the table."""
        new = self._goal[row[0]]
        return new if row == self._targets[new] else self._slots[self._old_set[row[0]] + 1]

    def _sources(self, target: Row) -> list[Row]:
        rows = [row for row in self._rows if not set(row).isdisjoint(target)]
        return sorted(rows, key=lambda row: min(target.index(t) for t in row if t in target))

    def _base(self, target: Row, sources: list[Row]) -> Row | None:
        """The row that stays where it is and grows into the target, if one does."""
        staying = []
        for row in sources:
            leaving = [tile for tile in row if tile not in target]
            replaced = len(target) >= len(row) and self._frees(row, leaving, target)
            if len(row) - len(leaving) >= 2 and (not leaving or replaced):
                staying.append(row)
        return max(staying, key=len, default=None)

    def _frees(self, row: Row, leaving: list[int], target: Row) -> bool:
        """Whether only jokers leave the row, and the target has tiles to put in their places."""
        reading, faces = self._reading(row), self._faces(target)
        return reading is not None and all(
            self._tiles[tile] == JOKER
            and any(t in faces for t in reading.stands_for(row.index(tile)))
            for tile in leaving
        )

    def _remainder(self, row: Row, target: Row) -> list[Row]:
        """The pieces of `row` that `target` leaves. A run parts at a gap, unless it rejoins."""
        if set(row).isdisjoint(target):
            return [row]
        old = self._old_sets[self._old_set[row[0]]]
        parts = old is not None and old.kind == "run"
        pieces: list[Row] = []
        gap = False
        for tile in row:
            if tile in target:
                gap = True
                continue
            if not pieces or (gap and parts and self._goal[tile] != self._goal[pieces[-1][-1]]):
                pieces.append(())
            pieces[-1] += (tile,)
            gap = False
        return pieces

    def _taking(self, row: Row, target: Row) -> wording.Taking:
        tiles = self._faces(tuple(tile for tile in target if tile in row))
        if len(tiles) == len(row):
            return wording.Taking(len(tiles), self._name(row), whole=True)
        old = self._old_sets[self._old_set[row[0]]]
        if old is None or self._reading(row):
            return wording.part_of(tiles, self._name(row))
        name = wording.set_name(old, [each for each in self._old_sets if each])
        return wording.part_of(tiles, wording.remnant_name(name))

    def _name(self, row: Row) -> Message:
        if reading := self._reading(row):
            others = [each for other in self._rows if (each := self._reading(other))]
            return wording.set_name(reading, others)
        return wording.loose_name(self._faces(row))
