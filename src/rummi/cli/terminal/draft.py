"""A half-made turn. The player names sets, and their tiles are taken from rack and table."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, combinations, groupby, islice, product

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt
from rummi.core.notation import parse_turn
from rummi.core.position import Position
from rummi.core.sets import SMALLEST_SET, flaw, read_set
from rummi.core.tiles import Table, Tile, Tiles
from rummi.core.turn import tiles_played

_ADDITION = re.compile(r"(?P<tiles>.*?)(?:\bto\b|>)\s*(?P<number>[0-9]{1,9})\s*", re.IGNORECASE)
_MOST_WAYS = 5000

Place = tuple[int, int]
"""The index of a row on the table, and of a tile in that row."""


class Draft:
    def __init__(self, position: Position) -> None:
        self.position = position
        self._one_after_thirteen = position.rules.one_after_thirteen
        self._tables = [position.table]

    @property
    def table(self) -> Table:
        return self._tables[-1]

    @property
    def played(self) -> Tiles:
        return tiles_played(self.position, self.table)

    @property
    def rack(self) -> Tiles:
        return self.position.rack.without(self.played)

    @property
    def touched(self) -> bool:
        return len(self._tables) > 1

    def undo(self) -> None:
        if self.touched:
            self._tables.pop()

    def reset(self) -> None:
        del self._tables[1:]

    def lay_out(self, table: Table) -> None:
        """Make this table the next step. Raises `IllegalMove` if its tiles are not the turn's."""
        tiles_played(self.position, table)
        if table != self.table:
            self._tables.append(table)

    def enter(self, line: str) -> None:
        """Carry out `r3 r4 r5, k7 b7 J`, `r6 to 2` or `r6`, or raise `InputError`."""
        addition = _ADDITION.fullmatch(line)
        rows = parse_turn(addition["tiles"] if addition else line, self._one_after_thirteen)
        if not rows:
            raise InputError("no-tiles", Message("Name the tiles, as in r3 r4 r5 or r6 to 2."))
        if addition:
            self._add(rows.tiles, int(addition["number"]))
        elif len(rows) == 1 and len(rows[0]) < SMALLEST_SET:
            self._add(rows[0], self._only_set_for(rows[0]))
        else:
            self._make([self._as_set(row) for row in rows])

    def _as_set(self, row: Tiles) -> Tiles:
        reading = read_set(row, self._one_after_thirteen)
        if reading is None:
            raise InputError("invalid-set", flaw(row, self._one_after_thirteen), row)
        return reading.tiles

    def _grown(self, row: Tiles, tiles: Tiles) -> list[Tiles] | None:
        """The row with the tiles added: one set, or two where a second copy splits a run."""
        splits = ([row[:cut] + tiles, row[cut:]] for cut in range(1, len(row)))
        for parts in chain([[row + tiles]], splits):
            if all(read_set(part, self._one_after_thirteen) for part in parts):
                return [self._as_set(Tiles(part)) for part in parts]
        return None

    def _only_set_for(self, tiles: Tiles) -> int:
        self._require(tiles)
        fitting = [at for at, row in enumerate(self.table, start=1) if self._grown(row, tiles)]
        if len(fitting) == 1:
            return fitting[0]
        if not fitting:
            message = Message(
                "No set on the table takes {tiles}, and a new set needs three tiles.", tiles=tiles
            )
            raise InputError("fits-nowhere", message, tiles)
        choices = " or ".join(f"“{tiles} to {number}”" for number in fitting)
        raise InputError("fits-several", Message("Say where: {choices}.", choices=choices), tiles)

    def _add(self, tiles: Tiles, number: int) -> None:
        if not 1 <= number <= len(self.table):
            message = Message("The table has no set {number}.", number=excerpt(number))
            raise InputError("unknown-set", message)
        row = self.table[number - 1]
        sets = self._grown(row, tiles) or [self._as_set(Tiles(row + tiles))]
        self._make(sets, replacing=number - 1)

    def _require(self, tiles: Tiles) -> None:
        if missing := Counter(tiles) - Counter(self.rack + self.table.tiles):
            message = Message(
                "Neither your rack nor the table has {tiles} to spare.",
                tiles=Tiles(missing.elements()),
            )
            raise InputError("tile-not-held", message, missing.elements())

    def _make(self, sets: list[Tiles], replacing: int | None = None) -> None:
        """Lay the sets. Of a tile's copies, take the one that leaves fewest tiles outside a set."""
        wanted = Table(sets).tiles
        self._require(wanted)
        fixed: set[Place] = set()
        if replacing is not None:
            fixed = {(replacing, at) for at in range(len(self.table[replacing]))}
            wanted = wanted.without(self.table[replacing])
        options = [list(self._sources(tile, n, fixed)) for tile, n in Counter(wanted).items()]
        ways = (fixed.union(*way) for way in islice(product(*options), _MOST_WAYS))
        taken = min(ways, key=self._cost)
        rows = self._remains(taken)
        emptied = (index for index, pieces in enumerate(rows) if not pieces)
        where = next(emptied, len(rows)) if replacing is None else replacing
        rows.insert(where, sets)
        self.lay_out(Table(chain.from_iterable(rows)))

    def _sources(self, tile: Tile, count: int, fixed: set[Place]) -> Iterator[tuple[Place, ...]]:
        """Each choice of copies from the table that, with the rack's, makes `count`."""
        places = [
            (index, at)
            for index, row in enumerate(self.table)
            for at, each in enumerate(row)
            if each == tile and (index, at) not in fixed
        ]
        for size in range(max(count - self.rack.count(tile), 0), count + 1):
            yield from combinations(places, size)

    def _cost(self, taken: set[Place]) -> tuple[int, int]:
        """How many tiles are left outside a set, and how many are taken."""
        pieces = chain.from_iterable(self._remains(taken))
        loose = sum(len(row) for row in pieces if not read_set(row, self._one_after_thirteen))
        return loose, len(taken)

    def _remains(self, taken: set[Place]) -> list[list[Tiles]]:
        """What is left of each row. A run falls apart at its gaps, and a group closes up."""
        touched = {index for index, _ in taken}
        remains = [[row] for row in self.table]
        for index in touched:
            row = self.table[index]
            left = [None if (index, at) in taken else tile for at, tile in enumerate(row)]
            if len({tile.number for tile in row if not tile.is_joker}) <= 1:
                left.sort(key=bool)
            remains[index] = [
                Tiles(filter(None, tiles)) for stays, tiles in groupby(left, key=bool) if stays
            ]
        return remains
