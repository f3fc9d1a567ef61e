"""Telling the players' columns from the others: by a known heading, and else by the numbers."""

import re
from itertools import accumulate, combinations, pairwise
from typing import NamedTuple

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt, listing
from rummi.core.names import name_key
from rummi.records.sheets import cells
from rummi.records.sheets.layout import Column, Grid

_MOST_TO_SEARCH = 13
_A_YEAR, _A_DAY_NUMBER = 1900, 10_000


class Columns(NamedTuple):
    players: list[Column]
    labels: list[Column]  # They say which round a row is, by number or date.
    others: list[Column]
    notices: list[Message]


def sort_columns(grid: Grid, names: tuple[str, ...], zero_sum: bool) -> Columns:
    """The columns by their use. The players are those in `names`, if that has any."""
    columns = grid.columns()
    labels = [each for each in columns if _is_label(each)]
    scores = [each for each in columns if each not in labels and _holds_scores(each, grid)]
    scores = [each for each in scores if not any(_runs_up(each, other) for other in scores)]
    balanced = _balanced(scores) if zero_sum else None
    players = _named(columns, names) if names else balanced or _unpatterned(scores, labels)
    counters = [each for each in scores if cells.counts(each.numbers)]
    labels = [each for each in columns if each in labels + counters and each not in players]
    others = [each for each in columns if each not in players + labels]
    notices = (
        [
            Message("“{name}” was left out: it seems to be no player.", name=excerpt(each.name))
            if each.numbers
            else Message("“{name}” holds no scores and was left out.", name=excerpt(each.name))
            for each in others + ([] if balanced else [c for c in counters if c not in players])
            if each.name and (each.kind is None or (any(each.numbers) and each.kind != "winner"))
            if not (each.kind and any(player.name in each.name for player in players))  # Ann total
        ]
        + [
            Message("“{name}” was taken for a player, but may count the rounds.", name=each.name)
            for each in players[:1] + players[-1:]
            if len(players) > 2 and not balanced and 0 not in each.values
            if each.values[:2] == [1, 2] or (each.values[2:] and each.values == sorted(each.values))
        ]
    )
    return Columns(players, labels, others, ([] if names else notices) + _misnumbered(labels))


def _named(columns: list[Column], names: tuple[str, ...]) -> list[Column]:
    for name in names:
        if name_key(name) not in (name_key(each.name) for each in columns if each.name):
            known = listing(f"“{excerpt(each.name)}”" for each in columns if each.name)
            message = Message("The sheet has {known}, but no “{name}”.", known=known, name=name)
            raise InputError("unknown-player", message)
    return [each for each in columns if name_key(each.name) in map(name_key, names)]


def _is_label(column: Column) -> bool:
    """Whether its heading says that it counts or dates the rounds, or else its cells plainly do."""
    numbers, filled = column.numbers, [text for text in column.texts if text]
    if column.kind not in (None, "round or name", "player", "unit"):
        return column.kind in ("round", "date")
    if not numbers:
        digits = [int(each) for text in filled for each in re.findall(r"\d{1,9}", text)[:1]]
        is_full = len(digits) >= max(len(column.texts) - 1, 2)
        is_counted = is_full and {1, 2} <= set(digits) and cells.counts(digits)
        are_labels = all(
            cells.is_date(text) or cells.round_number(text) for text in filled[:-1] or filled
        )
        is_corner = column.at == 0 and not column.name
        return is_counted or bool(column.kind or (filled and (are_labels or is_corner)))
    is_hinted = column.kind or (not column.name and column.texts[0] and min(numbers) <= 1)
    start = min(numbers) + (not column.name and 0 in numbers)  # A program counts from 0.
    rises = start == 1 and sorted(numbers) in (numbers, not column.name and numbers[::-1])
    is_date = start >= (_A_YEAR if len(numbers) > 1 else _A_DAY_NUMBER)
    return is_date or bool(is_hinted and (rises or cells.counts(numbers)))


def _holds_scores(column: Column, grid: Grid) -> bool:
    """Whether it has numbers, or lacks them as if by a slip: "1O", one odd row, cells left off."""
    is_mistyped = any(len(text) < 6 and re.search(r"\d", text) for text in column.texts)
    is_left_off = all(len(row.cells) <= column.at for row in grid.body)
    is_slip = column.name and (is_mistyped or len(column.texts) < 2 or is_left_off)
    is_note = column.kind in ("winner", "total", "note", "blocked")
    return bool(column.numbers or is_slip) and not is_note


def _runs_up(column: Column, other: Column) -> bool:
    """Whether the column is the running total of an earlier one, and not by chance."""
    is_telling = other.name in column.name or len(set(column.values)) > 2
    running = list(accumulate(other.values))
    return other.at < column.at and is_telling and column.values == running != other.values


def _balanced(columns: list[Column]) -> list[Column] | None:
    """The most columns whose signed rows add up to zero. None if most rows have no signs."""
    every_row = list(filter(any, zip(*(each.values for each in columns), strict=True)))
    rows = [row for row in every_row if min(row) < 0]
    # One stray number is a slip in a player's column, and no reason to leave the player out.
    is_count = [cells.counts(each.numbers) for each in columns[:_MOST_TO_SEARCH]]
    spare = [at for at, yes in enumerate(is_count) if yes or sum(map(bool, columns[at].values)) > 1]
    for size in range(len(columns) - 1) if 2 * len(rows) > len(every_row) else ():
        choices = [
            dropped
            for dropped in combinations(spare, size)
            if all(sum(row) == sum(row[at] for at in dropped) for row in rows)
        ]
        if choices:  # Of two columns that would do alike, a count stands first and a sum last.
            dropped = max(choices, key=lambda each: (0 in each and is_count[0], each))
            return [each for at, each in enumerate(columns) if at not in dropped]
    return None


def _unpatterned(columns: list[Column], labels: list[Column]) -> list[Column]:
    """The columns, less any that adds up the others or counts beside them, beyond chance."""
    players, has_count = list(columns), any(each.kind == "round" for each in labels)
    for column in columns:
        numbers, distinct = column.numbers, len(set(column.numbers))
        # Two players must remain, unless the count repeats as it does with a line for each player.
        is_per_player = column is players[0] and 2 <= distinct <= len(numbers) / 2
        is_first = column is players[0] and (distinct > 1 or column.at > 0)
        is_last = column is players[-1] and distinct > 1 and 1 in numbers
        fits = (is_first and 1 in numbers) or ((is_first or is_last) and not has_count)
        if fits and (len(players) > 2 or is_per_player) and numbers[2:] and cells.counts(numbers):
            players.remove(column)
    for column in players[::-1]:
        others = [each.values for each in players if each is not column]
        sums = [sum(row) for row in zip(*others, strict=True)][: len(column.numbers)]
        if (
            min(len(others), len(sums)) > 1
            and max(len(others), len(sums)) > 2
            and sums == column.numbers
        ):
            players.remove(column)
    return players


def _misnumbered(labels: list[Column]) -> list[Message]:
    """Notices of rounds that are missing or there twice. Each date may start again at 1."""
    numbers = [cells.round_number(text) for column in labels[-1:] for text in column.texts]
    return [
        Message("Here round {b} follows round {a}. Both were counted.", a=a, b=b)
        for a, b in pairwise(numbers)
        if a and b and b < _A_YEAR and abs(b - a) != 1 and (b > 1 or len(labels) == 1)
    ]
