"""Reading one row of a sheet as a round."""

import re
from typing import Literal, NamedTuple

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt, listing
from rummi.records.sheets import cells
from rummi.records.sheets.columns import Columns
from rummi.records.sheets.cutting import Row
from rummi.records.sheets.sheet import Rack, Racks, Round, Scores, Sheet, wrong_winner

RowKind = Literal["scores", "leftovers", "totals"]

AS_WRITTEN = "as written"  # An export's note on scores that need not add up to zero.
_SAT_OUT = re.compile(r"|\W|x|n/?a", re.IGNORECASE)
_NO = ("", "no", "n", "nein", "false", "falsch", "0", "-")


class RowReading(NamedTuple):
    entry: Round
    kind: RowKind
    numbers: tuple[int, ...]
    sat_out: list[str]


def read_round(
    row: Row, columns: Columns, sheet: Sheet, kind: RowKind | None, before: tuple[int, ...]
) -> RowReading:
    """The round in a row, less `before`, read as `kind` or else as its signs suggest."""
    kind = kind or ("scores" if AS_WRITTEN in row.cells else None)
    in_melds, winner = sheet.scoring == "melds", named_winner(row, columns)
    playing = _numbers(row, columns, is_settled=bool(kind) or in_melds)
    sat_out = [name for seat, name in enumerate(sheet.players) if seat not in playing]
    numbers = tuple(playing.get(seat, total) - total for seat, total in enumerate(before))
    signs = (n and "+" in row.cell(c.at)[:2] for n, c in zip(numbers, columns.players, strict=True))
    is_scores = in_melds or min(numbers) < 0 or any(signs)
    if kind == "leftovers" and min(numbers) < 0 < max(numbers):
        kind = None  # Mixed signs can only be scores.
    if kind in ("scores", "totals") or not any(numbers) or (is_scores and not kind):
        is_plain = not kind or (sum(numbers) == 0 and sum(number > 0 for number in numbers) <= 1)
        return RowReading(Scores(numbers, winner, not is_plain), kind or "scores", numbers, sat_out)
    sums = {seat: abs(number) for seat, number in playing.items()}
    entry = _leftovers(sheet, sums, winner, is_blocked=bool(kind) or _says_blocked(row, columns))
    return RowReading(entry, "leftovers", numbers, sat_out)


def named_winner(row: Row, columns: Columns) -> int | None:
    """The seat of the player whom the row's "Winner" cell names."""
    named = [row.cell(c.at) for c in columns.others if c.kind == "winner"]
    names = [column.name.casefold() for column in columns.players]
    name = cells.read_name(named[0]).casefold() if named else ""
    return names.index(name) if name in names else None


def _numbers(row: Row, columns: Columns, is_settled: bool) -> dict[int, int]:
    """The numbers by seat. A player may be missing only where the others make a whole round."""
    texts = [row.cell(column.at) for column in columns.players]
    written = [cells.number_in(text) for text in texts if any(map(str.isdigit, text))]
    balances = any(written) and sum(filter(None, written)) == 0
    is_whole = len(written) > 1 and (balances or 0 in written or is_settled)
    numbers = {}
    for seat, (column, text) in enumerate(zip(columns.players, texts, strict=True)):
        is_word = balances and column.at > 0 and not any(map(str.isdigit, text))
        is_gap = is_word or _SAT_OUT.fullmatch(text)
        if is_gap and is_whole and column.numbers and (text or row.shows_gaps):
            continue
        name, number = column.name, cells.number_in(text)
        if not text:
            message = Message("{name} has no number. Write 0, or x for sitting out.", name=name)
            raise InputError("missing-score", message)
        if number is None:
            text = excerpt(text)
            message = Message("{name} has “{text}”, not a whole number.", name=name, text=text)
            raise InputError("not-a-number", message)
        numbers[seat] = number
    return numbers


def _leftovers(sheet: Sheet, sums: dict[int, int], winner: int | None, is_blocked: bool) -> Round:
    """The round in which those who played were left with these sums."""
    names, lowest = sheet.players, min(sums.values())
    best = [seat for seat, points in sums.items() if points == lowest]
    if winner is not None and winner not in best:
        raise wrong_winner(names[winner], names[best[0]])
    if sheet.rules.lowest_wins and (lowest or (winner is not None and len(best) > 1)):
        charged = tuple(sums.get(seat, 0) for seat in range(len(names)))
        return Scores(charged, best[0] if len(best) == 1 else winner)
    if lowest == 0 and len(best) > 1:
        level = listing(names[seat] for seat in best)
        message = Message("{names} each have 0, but only one player can go out.", names=level)
        raise InputError("ambiguous-round", message)
    if lowest and not is_blocked:
        message = Message(
            "Nobody has 0 and no score has a minus, so the winner is unclear. Write 0 for "
            "whoever went out or, if nobody did, “blocked” after the last sum."
        )
        raise InputError("ambiguous-round", message)
    seats = list(sums)
    racks = Racks(tuple(map(Rack, sums.values())), None if lowest else seats.index(best[0]))
    if len(seats) == len(names):
        return racks
    # A sheet has racks only for whole tables, so this round is kept as its scores.
    outcome = sheet._replace(players=tuple(names[seat] for seat in seats)).outcome(racks, 0)
    scores = dict(zip(seats, outcome.scores, strict=True))
    won = None if outcome.winner is None else seats[outcome.winner]
    return Scores(tuple(scores.get(seat, 0) for seat in range(len(names))), won)


def _says_blocked(row: Row, columns: Columns) -> bool:
    ticks = (row.cell(each.at).casefold() for each in columns.others if each.kind == "blocked")
    return "blocked" in map(cells.kind_of, row.cells) or any(tick not in _NO for tick in ticks)
