"""Bringing a sheet into one layout: a row of names, and under it a row for each round."""

from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from rummi.core.messages import Message
from rummi.records.sheets import cells
from rummi.records.sheets.cutting import Row, find_header

_MOST_ROWS_TO_TURN = 60


class Column(NamedTuple):
    at: int
    name: str
    kind: str | None
    texts: list[str]  # Its cells in the rows that look like rounds.
    numbers: list[int]
    values: list[int]  # The same numbers, with 0 for a cell that has none.


class Grid(NamedTuple):
    header: Row
    body: list[Row]
    notices: list[Message]

    def is_aside(self, row: Row) -> bool:
        """Whether the row is a comment, or labelled as an average or the like. Max may play."""
        is_name = row.filled[0].casefold() in map(str.casefold, self.header.cells)
        kind = None if is_name else cells.kind_of(row.filled[0])
        return row.filled[0].startswith("# ") or kind in ("total", "statistic", "winner")

    def columns(self) -> list[Column]:
        rows = [row for row in self.body if len(row.number_columns) > 1 and not self.is_aside(row)]
        turned = zip_longest(*(row.cells for row in [self.header, *rows]), fillvalue="")
        columns = []
        for at, (heading, *texts) in enumerate(turned):
            read = list(map(cells.number_in, texts))
            name, kind = cells.read_name(heading), cells.kind_of(heading)
            numbers = [number for number in read if number is not None]
            columns.append(Column(at, name, kind, texts, numbers, [n or 0 for n in read]))
        return columns


def layouts(rows: list[Row], players: tuple[str, ...]) -> list[Grid]:
    """The ways in which the rows can be a sheet, likeliest first. `players` may supply names."""
    header, sideways = find_header(rows), _sideways(rows)
    if header is None:
        return sideways + ([_upright(Row(0, players), rows)] if players else [])
    corner, headings = header.cells[0], list(filter(None, header.cells[1:]))
    labels = [cell for cell in headings if any(map(str.isdigit, cell))]
    labels = [cell for cell in labels if cells.kind_of(cell.rstrip("0123456789")) != "player"]
    if 2 * len(labels) > len(headings) or cells.kind_of(corner) == "player":
        return [*sideways, _upright(header, rows)]
    return [_upright(header, rows), *sideways]


def _upright(header: Row, rows: list[Row]) -> Grid:
    """The sheet as it stands. A label that the header has no cell for goes behind its row."""
    width, shape = len(header.cells), list(map(bool, header.cells))
    body = [row for row in rows if row.line > header.line]
    scored = [row for row in body if row.holds_scores and cells.kind_of(row.cells[0]) != "total"]
    wide = [row for row in scored if len(row.cells) == width + 1]
    counted = {row for n, row in enumerate(scored, 1) if cells.round_number(row.cells[0]) == n}
    counted |= {row for row in scored if cells.is_date(row.cells[0])}
    overhangs = wide[:1] == scored[:1] and any(row.cells[-1] for row in wide)
    corner = cells.kind_of(header.cells[0])
    labelled = overhangs and counted >= set(wide) and corner in (None, "statistic")
    for at, row in enumerate(body):
        first, *rest = row.cells
        has_word = first and row.number_columns[:1] == [1] and corner != "round"
        if (has_word and width in row.number_columns) or (
            labelled and (has_word or row in counted)
        ):
            body[at] = replace(row, cells=(*rest, *[""] * (width - len(rest)), first))
    above = (row for row in rows if row.line == header.line - 1 and find_header([row]))
    rivals = [row.skipped() for row in above if list(map(bool, row.cells)) == shape]
    return Grid(header, body, rivals)


def _sideways(rows: list[Row]) -> list[Grid]:
    """The sheet turned, if two or more rows begin with a name and go on with numbers."""
    rows = [row for row in rows if not row.is_rule]
    named = [row for row in rows if row.number_columns and not cells.is_date(row.filled[0])]
    named = [row for row in named if not cells.is_layout(row.filled[0])]
    if len(named) < 2 or len(rows) > _MOST_ROWS_TO_TURN:
        return []
    longest = max(len(row.number_columns) for row in named)
    first = next(row for row in named if 2 * len(row.number_columns) > longest)
    top, left = rows.index(first), first.cells.index(first.filled[0])
    labels = [("Round", *row.cells[left + 1 :]) for row in rows[:top] if any(row.cells[left + 1 :])]
    block = zip_longest(*labels[-1:], *(row.cells[left:] for row in rows[top:]), fillvalue="")
    turned = enumerate(block, start=left + 1)
    header, *body = (Row(n, each, first.shows_gaps, True) for n, each in turned if any(each))
    return [Grid(header, body, [Message("The sheet was read sideways: a row for each player.")])]
