"""Reading tiles and tables from text. To write them, use `str()`."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain

from rummi.core.errors import InputError, LooseTiles
from rummi.core.messages import Message
from rummi.core.sets import SMALLEST_SET, flaw, read_set
from rummi.core.tiles import TILES, Table, Tiles
from rummi.core.typed.limits import check_count

MAX_CHARACTERS = 10_000

_PLAIN = {str(tile): tile for tile in TILES}
_SET_BREAK = re.compile(r"[;|/\r\n()\[\]{}]")


def parse_tiles(text: str, one_after_thirteen: bool = False) -> Tiles:
    """The tiles in the text, in the order given, however they are parted."""
    return _tiles(_spelt_out(text, as_table=False), one_after_thirteen)


def parse_rows(text: str, one_after_thirteen: bool = False) -> Table:
    """The rows of a table as they were written, whether or not they are sets."""
    if table := _as_printed(text):
        return table
    parts = []
    for part in _SET_BREAK.split(_spelt_out(text, as_table=True)):
        pieces = (_tiles(piece, one_after_thirteen) for piece in part.split(","))
        if filled := [piece for piece in pieces if piece]:
            parts.append((part, filled))
    check_count(sum(len(piece) for _, pieces in parts for piece in pieces))
    alone = len(parts) == 1
    rows = (_rows(part, pieces, alone, one_after_thirteen) for part, pieces in parts)
    return Table(chain.from_iterable(rows))


def parse_turn(text: str, one_after_thirteen: bool = False) -> Table:
    """The rows of a typed table, with a run that was written downwards turned round.

    That keeps a joker's number: in "r7 r6 J" it is the 5. Stored moves go to `parse_rows`.
    """
    rows = parse_rows(text, one_after_thirteen)
    if not _are_sets(rows, one_after_thirteen):
        # In "r3, r4, r5 k7, b7, o7" the sets part where there is no comma.
        regrouped = parse_rows(re.sub(", +", ",", text), one_after_thirteen)
        rows = regrouped if _are_sets(regrouped, one_after_thirteen) else rows
    return Table(_upwards(row, one_after_thirteen) for row in rows)


def parse_table(text: str, one_after_thirteen: bool = False) -> Table:
    """A table of valid sets, each in its proper order."""
    rows = parse_turn(text, one_after_thirteen)
    unparted = len(rows) == 1 or all(len(row) == 1 for row in rows)
    if rows and unparted:
        rows = Table([_upwards(rows.tiles, one_after_thirteen)])
    sets = []
    for row in rows:
        reading = read_set(row, one_after_thirteen)
        if reading is None:
            error = LooseTiles if unparted and len(row) >= 2 * SMALLEST_SET else InputError
            raise error("invalid-set", flaw(row, one_after_thirteen), row)
        sets.append(reading.tiles)
    return Table(sets)


def _as_printed(text: str) -> Table | None:
    """The table if the text is what `str()` makes of it, as in every draft and stored move."""
    _check_length(text)
    try:
        table = Table([Tiles(map(_PLAIN.__getitem__, row.split(" "))) for row in text.split(", ")])
    except KeyError:
        return None
    count = sum(map(len, table))
    check_count(count)
    return table if count > len(table) else None  # In "r3, r4, r5" the commas part tiles.


def _spelt_out(text: str, *, as_table: bool) -> str:
    """The text with each tile written by itself, or `InputError` if it has two readings."""
    _check_length(text)
    if all(word in _PLAIN for word in text.replace(",", " ").split()):
        return text
    from rummi.core.typed import marks, phrases

    text = marks.normalise(text)
    _check_length(text)  # One character can stand for many.
    text = marks.without_bullets(text)
    marks.check_stars(text, as_table)
    marks.check_marks(text, as_table)
    return phrases.spell_out(text)


def _tiles(text: str, one_after_thirteen: bool) -> Tiles:
    try:
        tiles = [_PLAIN[word] for word in text.replace(",", " ").split()]
    except KeyError:
        from rummi.core.typed.scanner import scan

        tiles = scan(text, one_after_thirteen)
    check_count(len(tiles))
    return Tiles(tiles)


def _rows(part: str, pieces: list[Tiles], alone: bool, one_after_thirteen: bool) -> list[Tiles]:
    """The rows in one line or bracket, whose commas part it into `pieces`.

    Commas part sets, unless spaces or other marks do that, or each tile has its own comma.
    """
    are_sets = [read_set(piece, one_after_thirteen) is not None for piece in pieces]
    if all(are_sets):
        return pieces
    whole = Tiles(chain.from_iterable(pieces))
    is_one_set = read_set(whole, one_after_thirteen) is not None
    with suppress(InputError):
        words = [_tiles(word, one_after_thirteen) for word in part.split()]
        if not is_one_set and _are_sets(words, one_after_thirteen):
            return words
    if alone:
        return pieces if any(len(piece) > 1 for piece in pieces) else [whole]
    return pieces if any(are_sets) and not is_one_set else [whole]


def _are_sets(rows: Iterable[Tiles], one_after_thirteen: bool) -> bool:
    return all(read_set(row, one_after_thirteen) for row in rows)


def _upwards(row: Tiles, one_after_thirteen: bool) -> Tiles:
    """The row reversed if only that makes it a run as it lies, and else the row itself."""
    for tiles in (row, Tiles(row[::-1])):
        reading = read_set(tiles, one_after_thirteen)
        if reading is None or reading.tiles == tiles:
            return tiles
    return row


def _check_length(text: str) -> None:
    if not isinstance(text, str):
        raise InputError("not-text", Message("Tiles are written as text, such as “r3 r4 r5”."))
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            "too-long", Message("The text is longer than {limit} characters.", limit=MAX_CHARACTERS)
        )
