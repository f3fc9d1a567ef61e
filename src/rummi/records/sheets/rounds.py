"""Reading one row of a sheet as a round: signed scores, or leftover sums with the winner at 0."""

from __future__ import annotations

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt, listing
from rummi.core.rules import Rules
from rummi.records.sheets import cells
from rummi.records.sheets.columns import Columns
from rummi.records.sheets.grid import Row
from rummi.records.sheets.sheet import Rack, Racks, Round, Scores, wrong_winner

_NO = ("", "no", "n", "nein", "false", "falsch", "0", "-")


def read_round(row: Row, columns: Columns, rules: Rules) -> Round:
    texts = [row.cell(column) for column in columns.players]
    numbers = tuple(_number(name, text) for name, text in zip(columns.names, texts, strict=True))
    winner = _named_winner(row, columns)
    signed = min(numbers) < 0 or any(map(cells.has_plus, texts))
    if signed or rules.scoring == "melds" or not any(numbers):
        return Scores(numbers, winner)
    racks = tuple(Rack(points) for points in numbers)
    empty = [seat for seat, points in enumerate(numbers) if points == 0]
    if len(empty) > 1:
        message = Message(
            "{names} each have 0, but only one player can go out.",
            names=listing(columns.names[seat] for seat in empty),
        )
        raise InputError("ambiguous-round", message)
    if not empty and not _is_blocked(row, columns):
        message = Message(
            "Nobody has 0 and no score has a minus, so the winner is unclear. Write 0 for "
            "whoever went out or, if nobody did, “blocked” after the last sum."
        )
        raise InputError("ambiguous-round", message)
    if winner is not None and numbers[winner] != min(numbers):
        raise wrong_winner(columns.names[winner], columns.names[numbers.index(min(numbers))])
    return Racks(racks, empty[0] if empty else None)


def _number(name: str, text: str) -> int:
    number = cells.number_in(text)
    if number is not None:
        return number
    if text:
        message = Message(
            "{name} has “{text}”, which is not a plain whole number.", name=name, text=excerpt(text)
        )
        raise InputError("not-a-number", message)
    message = Message("{name} has no number. Write 0 for a player who went out.", name=name)
    raise InputError("missing-score", message)


def _named_winner(row: Row, columns: Columns) -> int | None:
    if columns.winner is None:
        return None
    named = cells.read_name(row.cell(columns.winner)).casefold()
    return next((at for at, name in enumerate(columns.names) if name.casefold() == named), None)


def _is_blocked(row: Row, columns: Columns) -> bool:
    ticked = columns.blocked is not None and row.cell(columns.blocked).casefold() not in _NO
    return ticked or any(map(cells.says_blocked, row.cells))
