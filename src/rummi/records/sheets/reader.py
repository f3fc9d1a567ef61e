"""Reading a score sheet as spreadsheets save it and people type it.

Nothing is guessed in silence: a row is read, skipped with a notice, or refused with the cause.
"""

from __future__ import annotations

import re
from itertools import pairwise
from typing import NamedTuple

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt
from rummi.core.rules import Rules
from rummi.games.standing import totals
from rummi.records.sheets import cells
from rummi.records.sheets.columns import read_columns
from rummi.records.sheets.grid import Grid, Row, read_grid
from rummi.records.sheets.rounds import read_round
from rummi.records.sheets.sheet import MAX_ROUNDS, Round, Scores, Sheet

MAX_BYTES = 500_000
_MAX_ROWS = 3 * MAX_ROUNDS


class Reading(NamedTuple):
    sheet: Sheet
    notices: list[Message]


def read_sheet(text: str, rules: Rules) -> Reading:
    """The sheet in the text, or `InputError` with the line and the cause."""
    if sum(1 for line in text.split("\n") if line.strip(",;\t ")) > _MAX_ROWS:
        raise _too_long()
    return _Reader(read_grid(text), rules).read()


def _too_long() -> InputError:
    return InputError("too-long", Message("A sheet has at most {limit} rounds.", limit=MAX_ROUNDS))


class _Reader:
    def __init__(self, grid: Grid, rules: Rules) -> None:
        self.grid = grid
        self.columns = read_columns(grid)
        self.sheet = Sheet(self.columns.names, rules)
        self.notices = list(self.columns.notices)
        self.rows: list[Row] = []
        self.rounds: list[Round] = []
        self.outcomes = self.sheet.outcomes()
        self.written: list[list[int]] = []
        self.subtotal_after = 0

    def read(self) -> Reading:
        numeric = [row for row in self.grid.body if self._numbers(row) and not row.is_rule]
        last = next((row for row in reversed(numeric) if not self.grid.is_summary(row)), None)
        has_totals = any(self._says_total(row) and row.line > last.line for row in numeric if last)
        if self.grid.rival:
            self._skip(self.grid.rival)
        totals_on_top = []
        ruled_off = False
        for row in self.grid.body:
            if row.is_rule or (self._says_total(row) and not self._numbers(row)):
                ruled_off = True
                continue
            if self._says_total(row) and not self.rounds:
                totals_on_top.append(row)
            elif self._says_total(row):
                self._check_totals(row)
            elif self._is_remark(row):
                continue
            elif not self._is_bare_totals(row, row is last and not has_totals, ruled_off):
                self._add_round(row)
            ruled_off = False
        if not self.rounds:
            raise self.grid.header.refusal("empty-sheet", Message("No round follows these names."))
        for row in totals_on_top:
            self._check_totals(row)
        self._check_numbering()
        self._check_melds()
        return Reading(self.sheet._replace(rounds=tuple(self.rounds)), self.notices)

    def _texts(self, row: Row) -> list[str]:
        return [row.cell(column) for column in self.columns.players]

    def _numbers(self, row: Row) -> list[int]:
        return [n for n in map(cells.number_in, self._texts(row)) if n is not None]

    def _label(self, row: Row) -> str:
        return " ".join(row.cell(column) for column in self.columns.labels).strip()

    def _is_numbered(self, row: Row) -> bool:
        return any(map(str.isdigit, self._label(row)))

    def _says_total(self, row: Row) -> bool:
        """A label decides. A note such as "total luck" beside a numbered round does not."""
        labels = [row.cell(column) for column in self.columns.labels]
        places = labels + self._texts(row) if self._is_numbered(row) else row.filled[:1] + labels
        return any(cells.kind_of(text) == "total" for text in places) or (
            not self._is_numbered(row) and cells.tidy(row.filled[-1]).casefold() == "total"
        )

    def _is_remark(self, row: Row) -> bool:
        """Whether the row is words or nothing at all, rather than a round with a slip in it."""
        texts = self._texts(row)
        if row.filled == self.grid.header.filled:
            return True
        is_comment = row.filled[0].startswith("# ") or cells.kind_of(row.filled[0]) == "winner"
        if not is_comment and not (self.grid.is_summary(row) and not self._is_dated(row)):
            words = re.split(r"[\s,;|/]+", " ".join(row.filled))
            small = [n for n in map(cells.number_in, words) if n is not None and abs(n) < 1000]
            if self._numbers(row) or (len(small) >= len(texts) and not self._is_dated(row)):
                return False
            if all(cells.kind_of(text) == "unit" for text in texts):
                return True
            if all(texts) or (any(texts) and cells.round_number(self._label(row)) is not None):
                return False
            if not any(texts) and self._is_dated(row):
                return True  # A row made ready for a round that was never played.
        self._skip(row)
        return True

    def _skip(self, row: Row) -> None:
        text = excerpt(", ".join(row.filled))
        self.notices.append(Message("Line {line} was skipped: “{text}”", line=row.line, text=text))

    def _is_dated(self, row: Row) -> bool:
        labels = filter(None, map(row.cell, self.columns.labels))
        return any(cells.is_date(text) or cells.round_number(text) is not None for text in labels)

    def _sums(self) -> list[tuple[int, ...]]:
        """All that a row of totals may show: scores or numbers as written, in all or in part."""
        seats = len(self.sheet.players)
        return [
            sums
            for start in (0, self.subtotal_after)
            for sums in (
                totals(seats, self.outcomes[start:]),
                tuple(sum(row[seat] for row in self.written[start:]) for seat in range(seats)),
            )
        ]

    def _check_totals(self, row: Row) -> None:
        given = [
            (seat, text)
            for seat, text in enumerate(self._texts(row))
            if any(map(str.isdigit, text)) and not re.match(r"=\w+\(", text)
        ]
        sums = min(
            self._sums(),
            key=lambda each: sum(not cells.shows(text, each[at]) for at, text in given),
        )
        for seat, text in given:
            if not cells.shows(text, sums[seat]):
                cause = Message(
                    "The total for {name} says {text}, but the rounds add up to {actual}.",
                    name=self.sheet.players[seat],
                    text=excerpt(text),
                    actual=sums[seat],
                )
                raise row.refusal("wrong-total", cause)
        self.subtotal_after = len(self.rounds)

    def _is_bare_totals(self, row: Row, is_last: bool, ruled_off: bool) -> bool:
        """Whether a row that does not say so holds totals. Refuses one that could be either."""
        if not self.rounds or self._is_numbered(row):
            return False
        stands_out = all(map(self._is_numbered, self.rows)) and (
            len(self.rows) > 1
            or bool(self._label(row))
            or cells.round_number(self._label(self.rows[0])) is not None
        )
        if not (is_last or stands_out):
            return False
        adds_up = tuple(self._numbers(row)) in self._sums()[:2]
        if not adds_up:
            if stands_out and (self._label(row) or self.subtotal_after == len(self.rounds)):
                cause = Message(
                    "“{text}” is neither a numbered round nor a row of totals that add up.",
                    text=excerpt(", ".join(row.filled)),
                )
                raise row.refusal("ambiguous-row", cause)
            return False
        if not (stands_out or ruled_off) and self._could_be_round(row):
            if len(self.rounds) == 1:
                message = Message(
                    "Line {line} repeats the round before it, and was counted.", line=row.line
                )
                self.notices.append(message)
                return False
            cause = Message(
                "This could be a round, or the totals of the rounds above. "
                "Write “Total” before it, or number the rounds."
            )
            raise row.refusal("ambiguous-row", cause)
        self.notices.append(Message("Line {line} was taken for the totals.", line=row.line))
        return True

    def _could_be_round(self, row: Row) -> bool:
        try:
            self.sheet.outcome(read_round(row, self.columns, self.sheet.rules), len(self.rounds))
        except InputError:
            return False
        return True

    def _add_round(self, row: Row) -> None:
        if len(self.rounds) == MAX_ROUNDS:
            raise _too_long()
        try:
            entry = read_round(row, self.columns, self.sheet.rules)
            self.outcomes.append(self.sheet.outcome(entry, len(self.rounds)))
        except InputError as error:
            message = Message(
                "Line {line} (round {number}): {cause}",
                line=row.line,
                number=len(self.rounds) + 1,
                cause=error.message,
            )
            raise InputError(error.code, message) from None
        self.rows.append(row)
        self.rounds.append(entry)
        self.written.append(self._numbers(row))

    def _check_numbering(self) -> None:
        """Point out a round that is missing or there twice. Each date may start again at 1."""
        for column in self.columns.labels[-1:]:
            numbered = [(row, cells.round_number(row.cell(column))) for row in self.rows]
            for (_, before), (row, number) in pairwise(numbered):
                if not (before and number and number <= MAX_ROUNDS):
                    continue
                if abs(number - before) != 1 and (number > 1 or len(self.columns.labels) == 1):
                    message = Message(
                        "Line {line}: round {number} follows round {before}. Both were counted.",
                        line=row.line,
                        number=number,
                        before=before,
                    )
                    self.notices.append(message)

    def _check_melds(self) -> None:
        """Where melds score, any numbers are possible, so leftover sums would pass unnoticed."""
        if self.sheet.rules.scoring != "melds":
            return
        entries = [entry for entry in self.rounds if isinstance(entry, Scores)]
        signed = any(cells.has_plus(text) for row in self.rows for text in self._texts(row))
        if not signed and all(map(_looks_like_leftovers, entries)):
            cause = Message(
                "These look like leftover sums, but these rules also score the tiles laid. "
                "Write each round’s scores, with + and −."
            )
            raise self.rows[0].refusal("ambiguous-round", cause)
        standing = self.sheet._replace(rounds=tuple(entries)).standing()
        tied = standing.totals.count(max(standing.totals)) > 1
        if self.columns.winner is None and (tied or self.sheet.rules.match_winner == "rounds-won"):
            self.notices.append(
                Message("With no “Winner” column, each round went to its highest score.")
            )


def _looks_like_leftovers(entry: Scores) -> bool:
    scores = entry.scores
    return min(scores) == 0 and scores.count(0) == 1 and entry.winner in (None, scores.index(0))
