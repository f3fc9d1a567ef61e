"""Cutting a sheet's text into cells, and finding the row of names."""

from __future__ import annotations

import csv
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from rummi.core.errors import InputError
from rummi.core.messages import Message
from rummi.records.sheets import cells

_LINES_TO_JUDGE_BY = 60
_MAX_COLUMNS = 64
_MAX_LINE = 20_000  # A spreadsheet may save 16,384 empty columns.
_MAX_CELL = 2000
_LABEL_THEN_NUMBER = re.compile(r"(.{1,30}?(?::|[.)](?= ))) ?(\S+)")
_NUMBERS_IN_A_ROW = re.compile(r"\d\"? ?[,;\t|] ?\"?[-+−–]?\d")


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def number_columns(self) -> list[int]:
        # In an exported header an apostrophe marks a name. Elsewhere it marks a number as text.
        is_header = self.cell(0) == "Round"
        return [
            column
            for column, cell in enumerate(self.cells)
            if cells.number_in(cell) is not None and not (is_header and cell[0] == "'")
        ]

    @property
    def is_rule(self) -> bool:
        """Whether it is a line drawn across the sheet."""
        return not "".join(self.cells).strip("-=_—–─━═+|:,; ")

    def refusal(self, code: str, cause: Message) -> InputError:
        return InputError(code, Message("Line {line}: {cause}", line=self.line, cause=cause))


class Grid(NamedTuple):
    header: Row
    body: list[Row]
    rival: Row | None = None
    """A row above the header that has its shape, and so might hold the names instead."""

    def is_summary(self, row: Row) -> bool:
        """Whether the row is labelled as totals, an average or the like. Max may be a player."""
        label = row.filled[0]
        is_name = label.casefold() in map(str.casefold, self.header.cells)
        return cells.kind_of(label) in ("total", "statistic") and not is_name


_Cut = Iterator[tuple[int, list[str]]]


def read_grid(text: str) -> Grid:
    """The header and the rows under it, parted by whichever mark makes most sense of the text."""
    lines = text.split("\n")
    for number, line in enumerate(lines, start=1):
        if len(line) > _MAX_LINE:
            cause = Message("It is longer than {limit} characters.", limit=_MAX_LINE)
            raise Row(number, ()).refusal("too-long", cause)
    if re.fullmatch(r'"?sep=."?[,;\s]*', lines[0], re.IGNORECASE):
        lines[0] = ""
    filled = [at for at, line in enumerate(lines) if line.strip(",;\t ")]
    start = lines[: filled[:_LINES_TO_JUDGE_BY][-1] + 1] if filled else []
    cut = max(_CUTS, key=lambda each: _sense(each, start))
    rows = _rows(cut(lines))
    header = _find_header(rows)
    body = [row for row in rows if row.line > header.line]
    shape = list(map(bool, header.cells))
    above = (row for row in rows if row.line == header.line - 1 and _could_be_header(row))
    rival = next((row for row in above if list(map(bool, row.cells)) == shape), None)
    return _align(header, body)._replace(rival=rival)


def _delimited(delimiter: str, lines: list[str]) -> _Cut:
    reader = csv.reader((line + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for parts in reader:
            # A stray quote would otherwise swallow the rounds after it without a trace.
            if any(_NUMBERS_IN_A_ROW.search(part.partition("\n")[2]) for part in parts):
                raise csv.Error
            yield line, parts
            line = reader.line_num + 1
    except csv.Error:
        cause = Message("A quotation mark is opened and not closed.")
        raise Row(line, ()).refusal("open-quote", cause) from None


def _quoted_whole(delimiter: str, lines: list[str]) -> _Cut:
    """What a spreadsheet saves after it has opened the file with every row in one cell."""
    unquoted = [re.sub(r'^"(.*)"$', r"\1", line).replace('""', '"') for line in lines]
    return _delimited(delimiter, unquoted)


def _spaced(gap: str, lines: list[str]) -> _Cut:
    for line, text in enumerate(lines, start=1):
        parts = re.split(gap, text.strip())
        if len(parts) > 2 and cells.kind_of(parts[0]) == "round" and parts[1][:1].isdigit():
            parts[:2] = [" ".join(parts[:2])]
        yield line, parts


_CUTS: list[Callable[[list[str]], _Cut]] = [
    *(partial(_delimited, mark) for mark in "\t;,|"),
    *(partial(_quoted_whole, mark) for mark in "\t;,"),
    partial(_spaced, r"\s{2,}|\t"),
    partial(_spaced, r"\s+"),
    partial(_delimited, "/"),
]


def _rows(cut: _Cut) -> list[Row]:
    rows = []
    for line, parts in cut:
        if any(map(str.strip, parts[_MAX_COLUMNS:])):
            parts[_MAX_COLUMNS - 1] = " ".join(parts[_MAX_COLUMNS - 1 :])
        texts = [cells.tidy(part[:_MAX_CELL]) for part in parts[:_MAX_COLUMNS]]
        if any(texts):
            rows.append(Row(line, tuple(_part_label(texts))))
    return rows


def _part_label(texts: list[str]) -> list[str]:
    """Typed rows set off their label in their own way: "Round 1: 0, 35, 13"."""
    found = _LABEL_THEN_NUMBER.fullmatch(texts[0])
    if found and cells.number_in(found[2]) is not None and not cells.is_date(texts[0]):
        label = found[1]
        if cells.round_number(label) is not None or cells.kind_of(label) == "total":
            return [label, found[2], *texts[1:]]
    return texts


def _sense(cut: Callable[[list[str]], _Cut], lines: list[str]) -> tuple[bool, bool, int, bool]:
    """How much like a score sheet the lines look when cut this way."""
    rows: list[Row] = []
    try:
        rows = _rows(cut(lines))
        header = _find_header(rows)
    except InputError as error:
        # Where no cut finds names, the one that saw most gives the best reason.
        seen = sum(len(row.number_columns) + (len(row.filled) > 1) for row in rows)
        return error.code == "open-quote", False, seen, False
    scored = [row for row in rows if row.line > header.line and _holds_scores(row)]
    if not scored:
        return False, True, 0, False
    numbers = sum(len(row.number_columns) for row in scored)
    lines_up = all(map(header.cell, scored[0].number_columns[1:]))
    return True, _covers(header, scored[0]), numbers, lines_up


def _holds_scores(row: Row) -> bool:
    between = (row.cells[left + 1 : right] for left, right in pairwise(row.number_columns))
    return not all(map(any, between)) and not row.is_rule


def _could_be_header(row: Row) -> bool:
    names = [cell for cell in row.filled if cells.kind_of(cell) != "unit"]
    is_comment = row.filled[0].startswith("# ")
    return len(names) > 1 and not (row.number_columns or row.is_rule or is_comment)


def _covers(header: Row, row: Row) -> bool:
    """Whether the row's numbers have headings, but for one that may count the rounds."""
    return sum(not header.cell(column) for column in row.number_columns) <= 1


def _find_header(rows: list[Row]) -> Row:
    """The last row of words before the first scores. What stands above it is a title."""
    candidates: list[Row] = []
    for row in rows:
        if _holds_scores(row) and candidates:
            return max(candidates, key=lambda each: (_covers(each, row), each.line))
        if _holds_scores(row) and 2 * len(row.number_columns) > len(row.filled):
            cause = Message("These numbers have no row of players’ names above them.")
            raise row.refusal("missing-names", cause)
        if _could_be_header(row):
            candidates.append(row)
    if candidates:
        return candidates[-1]
    message = Message(
        "No score sheet was found. It needs a row of two or more names, then a row for each round."
    )
    raise InputError("missing-names", message)


def _align(header: Row, body: list[Row]) -> Grid:
    """Line up rows that begin with a label for which the header leaves no room."""

    def overhangs(row: Row) -> bool:
        return len(row.cells) == len(header.cells) + 1 and bool(row.cells[-1])

    def is_total(row: Row) -> bool:
        return cells.kind_of(row.cells[0]) == "total"

    rounds = [row for row in body if _holds_scores(row) and not is_total(row)]
    labelled = [row for row in rounds if overhangs(row)]
    counted = all(
        cells.round_number(row.cells[0]) == number or cells.is_date(row.cells[0])
        for number, row in enumerate(labelled, start=1)
    )
    if labelled and labelled[0] is rounds[0] and counted and cells.kind_of(header.cells[0]) is None:
        needs_room = [row for row in [header, *body] if not overhangs(row)]
    elif not labelled and any(overhangs(row) and is_total(row) for row in body):
        needs_room = [row for row in [header, *body] if not (overhangs(row) and is_total(row))]
    else:
        return Grid(header, body)
    # A short row among labelled ones lacks a score rather than its label, unless it ends them.
    short = {row.line for row in rounds[:-1] if labelled and not overhangs(row)}
    if labelled and cells.round_number(rounds[-1].cells[0]) == len(rounds):
        short.add(rounds[-1].line)
    moved = {row.line for row in needs_room if not is_total(row)} - short
    header, *body = [
        Row(row.line, ("", *row.cells)) if row.line in moved else row for row in [header, *body]
    ]
    return Grid(header, body)
