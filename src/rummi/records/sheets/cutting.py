"""Cutting a sheet's text into rows of cells, and finding the row of names."""

import csv
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt
from rummi.core.names import tidy
from rummi.records.sheets import cells
from rummi.records.sheets.sheet import MAX_ROUNDS, too_many_rounds

_LINES_TO_JUDGE_BY = 60
_MAX_COLUMNS = 200
_MAX_LINE = 20_000  # A spreadsheet may save 16,384 empty columns.
_MAX_CELL = 2000
_LABEL_THEN_NUMBER = re.compile(r"([^#]{1,30}?|#\d+)(?::|[.)](?= )) ?(\S+)")
_SPACED_NUMBERS = re.compile(r"\W?\d+(?: \W?\d+)+")
_NUMBERS_IN_A_ROW = re.compile(r"\d\"? ?[,;\t|] ?\"?[-+−–]?\d")


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...] = ()
    shows_gaps: bool = True  # Where spaces part the cells, nothing tells which one is missing.
    is_column: bool = False  # In a sideways sheet, `line` counts columns.

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @cached_property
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

    @property
    def holds_scores(self) -> bool:
        """Whether two numbers stand side by side."""
        between = (self.cells[left + 1 : right] for left, right in pairwise(self.number_columns))
        return not all(map(any, between)) and not self.is_rule

    @property
    def place(self) -> Message:
        if self.is_column:
            return Message("Column {column}", column=self.line)
        return Message("Line {line}", line=self.line)

    def refusal(self, code: str, cause: Message) -> InputError:
        return InputError(code, Message("{place}: {cause}", place=self.place, cause=cause))

    def skipped(self) -> Message:
        text = excerpt(", ".join(self.filled))
        return Message("{place} was skipped: “{text}”", place=self.place, text=text)


def cut_rows(text: str) -> list[Row]:
    """The rows that are not empty, parted by whichever mark makes most sense of the text."""
    lines = text.split("\n")
    for number, line in enumerate(lines, start=1):
        if len(line) > _MAX_LINE:
            cause = Message("It is longer than {limit} characters.", limit=_MAX_LINE)
            raise Row(number).refusal("too-long", cause)
    filled = [line for line in lines if line.strip(",;\t ")]
    if len(filled) > 3 * MAX_ROUNDS:
        raise too_many_rounds()
    cut = max(_CUTS, key=lambda each: _sense(each(filled[:_LINES_TO_JUDGE_BY])))
    return [row for row in cut(lines) if row.filled and row.cell(0)[:4].lower() != "sep="]


def find_header(rows: list[Row]) -> Row | None:
    """The last row of words that covers the first scores. What stands above it is a title."""
    found: list[Row] = []
    for row in rows:
        if row.holds_scores and (found or 2 * len(row.number_columns) > len(row.filled)):
            covers = [h for h in found if sum(not h.cell(at) for at in row.number_columns) <= 1]
            return (covers or found)[-1] if found else None
        names = [cell for cell in row.filled if cells.kind_of(cell) != "unit"]
        if len(names) > 1 and not (row.number_columns or row.is_rule or names[0][:2] == "# "):
            found.append(row)
    return found[-1] if found else None


def _sense(cut: Iterator[Row]) -> tuple[int, ...]:
    """A rank for the cut: scores under names, no name missing, no numbers left together."""
    try:
        rows = [row for row in cut if row.filled]
    except InputError:
        return (True,)
    header = find_header(rows)
    scored = [row for row in rows if row.holds_scores and not (header and row.line < header.line)]
    are_apart = not any(_SPACED_NUMBERS.fullmatch(cell) for row in scored for cell in row.cells)
    headings = [header.cell(at) for at in scored[0].number_columns] if header and scored else []
    if not headings or headings.count("") > 1:
        return False, len(scored), are_apart, sum(len(row.filled) > 1 for row in rows)
    return True, all(headings[1:-1]), scored[0].shows_gaps or are_apart, len(scored)


def _delimited(delimiter: str, lines: list[str]) -> Iterator[Row]:
    reader = csv.reader((line + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for parts in reader:
            # A stray quote would otherwise swallow the rounds after it without a trace.
            if any(_NUMBERS_IN_A_ROW.search(part.partition("\n")[2]) for part in parts):
                raise csv.Error
            yield Row(line, _cells(parts))
            line = reader.line_num + 1
    except csv.Error:
        cause = Message("A quotation mark is opened and not closed.")
        raise Row(line).refusal("open-quote", cause) from None


def _quoted_whole(delimiter: str, lines: list[str]) -> Iterator[Row]:
    """The rows as a spreadsheet saves them after it has opened each of them as one cell."""
    unquoted = [re.sub(r'^"(.*)"$', r"\1", line).replace('""', '"') for line in lines]
    return _delimited(delimiter, unquoted)


def _spaced(gap: str, lines: list[str]) -> Iterator[Row]:
    for line, text in enumerate(lines, start=1):
        parts = re.split(gap, text.strip())
        if len(parts) > 2 and "round" in str(cells.kind_of(parts[0])) and parts[1][:1].isdigit():
            parts[:2] = [" ".join(parts[:2])]
        yield Row(line, _cells(parts), shows_gaps=False)


_CUTS: list[Callable[[list[str]], Iterator[Row]]] = [
    *(partial(_delimited, mark) for mark in "\t;,|"),
    *(partial(_quoted_whole, mark) for mark in "\t;,"),
    partial(_spaced, r"\s{2,}|\t"),
    partial(_spaced, r"\s+"),
    partial(_delimited, "/"),
]


def _cells(parts: list[str]) -> tuple[str, ...]:
    """The cells within the limits, with a typed label set apart, as in "Round 1: 0, 35, 13"."""
    if any(map(str.strip, parts[_MAX_COLUMNS:])):
        parts[_MAX_COLUMNS - 1] = " ".join(parts[_MAX_COLUMNS - 1 :])
    first, *rest = [tidy(part[:_MAX_CELL]) for part in parts[:_MAX_COLUMNS]] or [""]
    found = _LABEL_THEN_NUMBER.fullmatch(first)
    if found and rest and cells.number_in(found[2]) is not None and not cells.is_date(first):
        return (found[1], found[2], *rest)
    return (first, *rest)
