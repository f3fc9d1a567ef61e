"""Sabra's moves and their JSON form."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt
from rummi.core.notation import parse_rows, parse_turn
from rummi.core.tiles import Table
from rummi.games.sabra.wire import WrittenMove


@dataclass(frozen=True, slots=True, init=False)
class Lay:
    """Play from the rack, leaving the whole table as `table`."""

    table: Table

    def __init__(self, table: Table | str) -> None:
        object.__setattr__(self, "table", parse_turn(table) if isinstance(table, str) else table)


@dataclass(frozen=True, slots=True)
class Draw:
    """Draw a tile, or pass if the pool is empty."""


@dataclass(frozen=True, slots=True)
class Redeal:
    """Ask for a new deal, where the rules allow it."""


@dataclass(frozen=True, slots=True)
class Timeout:
    """Time ran out with the table as `table`; None if it was not touched."""

    table: Table | None = None


Move = Lay | Draw | Redeal | Timeout


def read_move(data: Mapping[str, object]) -> Move:
    match data:
        case {"do": "play", "table": str(table)}:
            return Lay(parse_rows(table))
        case {"do": "draw"}:
            return Draw()
        case {"do": "redeal"}:
            return Redeal()
        case {"do": "timeout", "table": str(table)}:
            return Timeout(parse_rows(table))
        case {"do": "timeout"} if data.get("table") is None:
            return Timeout()
    raise InputError("unknown-move", Message("“{move}” is not a move.", move=excerpt(data, 80)))


def write_move(move: Move) -> WrittenMove:
    match move:
        case Lay(table):
            return {"do": "play", "table": str(table)}
        case Draw():
            return {"do": "draw"}
        case Redeal():
            return {"do": "redeal"}
        case Timeout(table):
            return {"do": "timeout"} if table is None else {"do": "timeout", "table": str(table)}
