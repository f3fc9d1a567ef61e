"""Telling the players' columns from those that count rounds or hold dates and notes."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt
from rummi.records.sheets import cells
from rummi.records.sheets.grid import Grid, Row
from rummi.records.sheets.sheet import check_players

_COUNTS_BEYOND_CHANCE = 3
_ABOVE_ANY_SCORE = 10_000


class Columns(NamedTuple):
    names: tuple[str, ...]
    players: list[int]
    labels: list[int]
    """The columns that say which round a row is, by number or date."""
    winner: int | None
    blocked: int | None
    notices: list[Message]


def read_columns(grid: Grid) -> Columns:
    header = grid.header
    rows = [row for row in grid.body if len(row.number_columns) > 1 and not grid.is_summary(row)]
    _refuse_sideways(header)
    width = max(len(row.cells) for row in [header, *rows])
    kinds = [_kind(header, rows, column) for column in range(width)]
    if "round" not in kinds and "player" in kinds:
        first = kinds.index("player")
        kinds[first] = "round" if _counts_rounds(header, rows, first, kinds) else "player"

    def of_kind(*wanted: str) -> list[int]:
        return [column for column, kind in enumerate(kinds) if kind in wanted]

    names = tuple(cells.read_name(header.cell(column)) for column in of_kind("player"))
    try:
        check_players(names)
    except InputError as error:
        raise header.refusal(error.code, error.message) from None
    notices = [
        Message("The column “{name}” holds no scores and was left out.", name=excerpt(name))
        for name in map(header.cell, of_kind("text"))
    ]
    notices += [
        Message(
            "The column “{name}” was left out. If that is a player, write '{name}.",
            name=excerpt(name),
        )
        for name in map(header.cell, of_kind("unused"))
    ]
    blocked = (column for column in of_kind("note") if cells.says_blocked(header.cell(column)))
    return Columns(
        names,
        of_kind("player"),
        of_kind("round", "date"),
        next(iter(of_kind("winner")), None),
        next(blocked, None),
        notices,
    )


def _refuse_sideways(header: Row) -> None:
    numbered = [cells.round_number(cell) for cell in header.filled]
    if cells.kind_of(header.filled[0]) == "player" and len(header.filled) == 2:
        numbered += [1, 2]
    if 1 in numbered and 2 in numbered:
        cause = Message("The rounds run across the sheet. Give each player a column instead.")
        raise header.refusal("sideways-sheet", cause)


def _kind(header: Row, rows: list[Row], column: int) -> str:
    heading = header.cell(column)
    filled = [row.cell(column) for row in rows if row.cell(column)]
    numbers = [number for number in map(cells.number_in, filled) if number is not None]
    kind = cells.kind_of(heading)
    if kind == "round" and cells.could_be_name(heading) and _are_scores(numbers):
        return "player"
    if kind in ("date", "total", "note") and _are_scores(numbers):
        is_full = len(numbers) == len(rows) and not cells.says_blocked(heading)
        return "unused" if is_full and not _is_derived(header, rows, column) else kind
    if kind in ("round", "date", "winner", "total", "note"):
        return kind
    if filled and all(map(cells.is_date, filled)):
        return "date"
    if not heading:
        return _unnamed_kind(header, rows, column)
    if numbers or not rows:
        return "player"
    if filled and all(cells.round_number(cell) for cell in filled):
        return "round"
    # One odd row is a slip in a player's column. So is a cell that no row reaches.
    is_prose = all(sum(map(str.isalpha, cell)) > sum(map(str.isdigit, cell)) for cell in filled)
    is_reached = any(column < len(row.cells) for row in rows)
    return "text" if len(rows) > 1 and is_prose and is_reached else "player"


def _is_derived(header: Row, rows: list[Row], column: int) -> bool:
    """Whether a column is plainly made from the players': "Ann total", or a check that gives 0."""
    others = (cell for at, cell in enumerate(header.cells) if cell and at != column)
    names_a_player = any(cell in header.cell(column) for cell in others)
    return names_a_player or not any(cells.number_in(row.cell(column)) for row in rows)


def _are_scores(numbers: list[int]) -> bool:
    """Round numbers and the serial numbers of dates are positive, and run one way."""
    if not numbers or max(numbers) >= _ABOVE_ANY_SCORE:
        return False
    in_steps = all(abs(a - b) <= 1 for a, b in pairwise(numbers))
    rises_from_one = numbers[0] == 1 and sorted(numbers) == numbers
    return min(numbers) < 1 or not (in_steps or rises_from_one)


def _unnamed_kind(header: Row, rows: list[Row], column: int) -> str:
    numbered = [row for row in rows if cells.number_in(row.cell(column)) is not None]
    labels = [cells.round_number(row.cell(column)) for row in rows if row.cell(column)]
    counts = [label for label in labels if label is not None]
    leads = not any(header.cells[:column])
    if leads and labels and len(counts) >= len(numbered) and _count_up(counts):
        return "round"
    if numbered:
        cause = Message(
            "“{text}” stands in column {column}, which has no name above it.",
            text=excerpt(numbered[0].cell(column)),
            column=column + 1,
        )
        raise numbered[0].refusal("unnamed-column", cause)
    return "note"


def _count_up(numbers: list[int]) -> bool:
    return sorted(set(numbers)) in (numbers, numbers[::-1]) and min(numbers, default=0) <= 1


def _counts_rounds(header: Row, rows: list[Row], column: int, kinds: list[str]) -> bool:
    """Whether a first column under an unknown heading is 1, 2, 3 because it numbers the rounds."""
    labels = [cells.round_number(row.cell(column)) for row in rows]
    if labels and labels[-1] is None:
        rows, labels = rows[:-1], labels[:-1]
    first = (labels[0] if labels else None) or 1
    if not rows or labels != list(range(first, first + len(rows))) or kinds.count("player") < 3:
        return False
    rest = [at for at, kind in enumerate(kinds) if kind == "player" and at != column]
    scores = [[cells.number_in(row.cell(at)) or 0 for at in rest] for row in rows]
    signed = [row for row in scores if min(row) < 0]
    if signed and all(sum(row) == 0 for row in signed):
        return True
    balanced = all(number + sum(row) == 0 for number, row in enumerate(scores, start=first))
    if balanced or len(rows) < _COUNTS_BEYOND_CHANCE:
        return False
    cause = Message(
        "“{name}” could be a player or count the rounds. Call it “Round”, "
        "or put a column of that name before it.",
        name=excerpt(header.cell(column)),
    )
    raise header.refusal("ambiguous-column", cause)
