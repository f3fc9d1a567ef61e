"""The `medium` bot."""

from __future__ import annotations

from collections.abc import Iterator

from rummi.bots.sabra import by_eye
from rummi.core.sets import SMALLEST_SET, read_set
from rummi.core.tiles import JOKER, Table, Tile, Tiles
from rummi.games.sabra.moves import Draw, Lay, Move
from rummi.games.sabra.view import View


class Medium:
    """Plays as `Easy` does, and also splits a run, borrows a spare tile or frees a joker."""

    def move(self, view: View) -> Move:
        table = by_eye.find_play(view.position, TACTICS)
        return Draw() if table is None else Lay(table)


def splits(table: Table, rack: Tiles, wrap: bool) -> Iterator[Table]:
    """Each table with a run split in two by a second copy of one of its tiles."""
    for index, row in enumerate(table):
        for at in range(SMALLEST_SET - 1, len(row) - SMALLEST_SET + 1):
            if row[at] != JOKER and row[at] in rack:
                yield by_eye.replace_set(table, index, Tiles(row[: at + 1]), Tiles(row[at:]))


def _borrowings(table: Table, rack: Tiles, wrap: bool) -> Iterator[Table]:
    """Each table with a tile that its set can spare moved into a new set with rack tiles."""
    for index, row in enumerate(table):
        for tile, rest in _spare_tiles(row, wrap):
            for new in _sets_with(tile, rack, wrap):
                yield Table([*by_eye.replace_set(table, index, *rest), new])


def _joker_swaps(table: Table, rack: Tiles, wrap: bool) -> Iterator[Table]:
    """Each table with a joker swapped for a rack tile, and laid in a new set or on an old one."""
    for index, row in enumerate(table):
        if JOKER not in row or not (reading := read_set(row, wrap)):
            continue
        at = row.index(JOKER)
        for tile in reading.stands_for(at):
            if tile in rack:
                swapped = by_eye.replace_set(table, index, Tiles((*row[:at], tile, *row[at + 1 :])))
                for new in _sets_with(JOKER, rack.without([tile]), wrap):
                    yield Table([*swapped, new])
                yield from by_eye.additions(swapped, Tiles([JOKER]), wrap)


def _spare_tiles(row: Tiles, wrap: bool) -> Iterator[tuple[Tile, list[Tiles]]]:
    """Each tile that can leave a set, with the one or two sets that remain."""
    if len(row) <= SMALLEST_SET or not (reading := read_set(row, wrap)):
        return
    for at, tile in enumerate(row):
        parts = [row[:at], row[at + 1 :]] if reading.kind == "run" else [row[:at] + row[at + 1 :]]
        rest = [Tiles(part) for part in parts if part]
        if all(len(part) >= SMALLEST_SET for part in rest):
            yield tile, rest


def _sets_with(tile: Tile, rack: Tiles, wrap: bool) -> list[Tiles]:
    related = [each for each in rack if by_eye.could_share_a_set(tile, each)]
    return [
        each.tiles
        for each in by_eye.sets_among(Tiles([*related, tile]), wrap)
        if tile in each.tiles
    ]


TACTICS = (by_eye.new_sets, by_eye.additions, splits, _borrowings, _joker_swaps)
