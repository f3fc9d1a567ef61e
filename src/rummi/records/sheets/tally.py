"""Going down a sheet: each row is a round, totals that are checked, or skipped with a notice."""

import re
from contextlib import suppress
from itertools import pairwise

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt, listing
from rummi.games.protocol import Outcome
from rummi.games.standing import totals
from rummi.records.sheets import cells
from rummi.records.sheets.columns import Columns
from rummi.records.sheets.cutting import Row
from rummi.records.sheets.layout import Grid
from rummi.records.sheets.rounds import RowKind, RowReading, read_round
from rummi.records.sheets.sheet import MAX_ROUNDS, Sheet, too_many_rounds


class Tally:
    """The `rounds`, `total_rows` and `notices` of a grid. `sheet` gives the players and rules."""

    def __init__(self, grid: Grid, columns: Columns, sheet: Sheet, kind: RowKind | None) -> None:
        self._grid, self._columns, self._sheet, self._kind = grid, columns, sheet, kind
        self.rounds: dict[Row, RowReading] = {}
        self.total_rows: list[Row] = []
        self.notices: list[Message] = []
        self._outcomes: list[Outcome] = []
        self._subtotal_at = 0
        scored = [row for row in grid.body if self._numbers(row) and not row.is_rule]
        last = [row for row in scored if self._says_total(row) or not grid.is_aside(row)][-1:]
        for above, row in pairwise([grid.header, *grid.body]):
            if self._says_total(row):
                self.total_rows.append(row)
                if self.rounds:
                    self._check_totals(row)
            elif not (self._is_remark(row) or self._is_bare_totals(row, row in last, above)):
                self._add_round(row)
        if not self.rounds:
            raise grid.header.refusal("empty-sheet", Message("No round follows these names."))
        for row in self.total_rows:
            if row.line < next(iter(self.rounds)).line:
                self._check_totals(row)

    def _texts(self, row: Row) -> list[str]:
        return [row.cell(column.at) for column in self._columns.players]

    def _numbers(self, row: Row) -> tuple[int, ...]:
        return tuple(n for n in map(cells.number_in, self._texts(row)) if n is not None)

    def _labels(self, row: Row) -> list[str]:
        return [text for column in self._columns.labels if (text := row.cell(column.at))]

    def _is_numbered(self, row: Row) -> bool:
        return any(map(str.isdigit, "".join(self._labels(row))))

    def _says_total(self, row: Row) -> bool:
        """Whether it is labelled as totals. A note such as "total luck" is no label."""
        ends = row.filled[:1] + [text for text in row.filled[-1:] if " " not in text]
        places = self._labels(row) + (self._texts(row) if self._is_numbered(row) else ends)
        return any(cells.kind_of(text) == "total" for text in places)

    def _is_remark(self, row: Row) -> bool:
        """Whether the row is words or nothing at all, rather than a round with a slip in it."""
        texts, is_numbered = self._texts(row), self._is_numbered(row)
        is_units = all(cells.kind_of(text) == "unit" for text in texts)
        is_header = row.filled == self._grid.header.filled
        if row.is_rule or is_header or is_units or (is_numbered and not any(texts)):
            return True
        runs_together = len(re.findall(r"\b\d{1,3}\b", " ".join(row.filled))) >= len(texts)
        is_round = self._numbers(row) or all(texts) or is_numbered or runs_together
        is_dated = any(cells.is_date(t) or cells.round_number(t) for t in self._labels(row))
        if is_round and (is_dated or not self._grid.is_aside(row)):
            return False
        self.notices.append(row.skipped())
        return True

    def _sums(self, start: int) -> list[tuple[int, ...]]:
        """What totals may show for the rounds from `start`: their scores, or their numbers."""
        seats, rows = len(self._sheet.players), [each.numbers for each in self.rounds.values()]
        as_written = tuple(map(sum, zip([0] * seats, *rows[start:], strict=True)))
        return [totals(seats, self._outcomes[start:]), as_written, self._standing(start)]

    def _standing(self, start: int = 0) -> tuple[int, ...]:
        """The totals with any points that the players began with."""
        return self._sheet.standing(self._outcomes[start:]).totals

    def _check_totals(self, row: Row) -> None:
        texts = enumerate(self._texts(row))
        given = [(at, text) for at, text in texts if re.match(r"(?!=\w+\().*\d", text)]
        faults = (
            [(at, text, sums[at]) for at, text in given if not cells.shows(text, sums[at])]
            for sums in self._sums(0) + self._sums(self._subtotal_at)
        )
        for seat, text, actual in min(faults, key=len):
            named = {"name": self._sheet.players[seat], "text": excerpt(text), "sum": actual}
            cause = Message("The total for {name} says {text}, but the sum is {sum}.", **named)
            raise row.refusal("wrong-total", cause)
        self._subtotal_at = len(self.rounds) if given else self._subtotal_at

    def _is_bare_totals(self, row: Row, is_last: bool, above: Row) -> bool:
        """Whether a row that does not say so holds totals. Refuses one that could be either."""
        if not self.rounds or self._is_numbered(row) or self._kind == "totals":
            return False
        labels, first = self._labels(row), self._labels(next(iter(self.rounds)))
        is_series = len(self.rounds) > 1 or labels or any(map(cells.round_number, first))
        stands_out = is_series and all(map(self._is_numbered, self.rounds))
        if not ((is_last or stands_out) and self._numbers(row) in self._sums(0)):
            if stands_out and (labels or self._subtotal_at == len(self.rounds)):
                text = excerpt(", ".join(row.filled))
                cause = Message("“{text}” is neither a numbered round nor the totals.", text=text)
                raise row.refusal("ambiguous-row", cause)
            return False
        is_ruled_off = above.is_rule or (self._says_total(above) and not self._numbers(above))
        if stands_out or is_ruled_off or not self._could_be_round(row):
            self.notices.append(Message("{place} was taken for the totals.", place=row.place))
            return True
        if len(self.rounds) > 1:
            cause = Message("This could be a round, or the totals. Label it “Total”, or number it.")
            raise row.refusal("ambiguous-row", cause)
        message = Message("{place} repeats the round before it, and was counted.", place=row.place)
        self.notices.append(message)
        return False

    def _read(self, row: Row) -> tuple[RowReading, Outcome]:
        before = self._standing() if self._kind == "totals" else (0,) * len(self._sheet.players)
        reading = read_round(row, self._columns, self._sheet, self._kind, before)
        return reading, self._sheet.outcome(reading.entry, len(self.rounds))

    def _could_be_round(self, row: Row) -> bool:
        with suppress(InputError):
            return bool(self._read(row))
        return False

    def _add_round(self, row: Row) -> None:
        if len(self.rounds) == MAX_ROUNDS:
            raise too_many_rounds()
        place = Message("{place} (round {number})", place=row.place, number=len(self.rounds) + 1)
        try:
            self.rounds[row], outcome = self._read(row)
        except InputError as error:
            message = Message("{place}: {cause}", place=place, cause=error.message)
            raise InputError(error.code, message) from None
        self._outcomes.append(outcome)
        if sat_out := self.rounds[row].sat_out:
            message = Message("{place}: {names} sat out.", place=place, names=listing(sat_out))
            self.notices.append(message)
