"""The moves and their JSON form. A turn is `Draw` or `Take`, then `Discard` or `Declare`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt
from rummi.core.notation import parse_rows, parse_tiles
from rummi.core.tiles import Table, Tile
from rummi.games.discard.wire import DiscardMove, WrittenMove
from rummi.games.protocol import TIMEOUT


@dataclass(frozen=True, slots=True)
class Draw:
    """Draw from the stock, or pass if it is empty. In Okey 101 a taken discard goes back first."""


@dataclass(frozen=True, slots=True)
class Take:
    """Take the previous player's latest discard."""


@dataclass(frozen=True, slots=True)
class Discard:
    """End the turn, first melding so as to leave `table`: the old sets in order, then the new.

    With `trump` this is a whole turn, which takes the face-up tile and must go out. It is one move,
    so that nobody can be left holding a trump that they may not keep.
    """

    tile: Tile
    table: Table | None = None
    trump: bool = False


@dataclass(frozen=True, slots=True)
class Declare:
    """Discard `tile` and show the other tiles as a winning hand. `trump` is as in `Discard`."""

    tile: Tile
    trump: bool = False


@dataclass(frozen=True, slots=True)
class Timeout:
    """Time ran out: draw, unless a tile was taken already, and discard that tile."""


Move = Draw | Take | Discard | Declare | Timeout

_BARE: dict[str, Move] = {"draw": Draw(), "take": Take(), TIMEOUT: Timeout()}


def read_move(data: Mapping[str, object]) -> Move:
    match {"table": None, "trump": False, **data}:
        case {"do": str(word)} if word in _BARE:
            return _BARE[word]
        case {"do": "discard", "tile": str(tile), "table": None, "trump": bool(trump)}:
            return Discard(_read_tile(tile), None, trump)
        case {"do": "discard", "tile": str(tile), "table": str(table), "trump": bool(trump)}:
            return Discard(_read_tile(tile), parse_rows(table, one_after_thirteen=True), trump)
        case {"do": "declare", "tile": str(tile), "trump": bool(trump)}:
            return Declare(_read_tile(tile), trump)
    raise _unknown(data)


def write_move(move: object) -> WrittenMove:
    match move:
        case Draw():
            return {"do": "draw"}
        case Take():
            return {"do": "take"}
        case Timeout():
            return {"do": "timeout"}
        case Declare(tile, trump) if trump:
            return {"do": "declare", "tile": str(tile), "trump": True}
        case Declare(tile):
            return {"do": "declare", "tile": str(tile)}
        case Discard(tile, table, trump):
            written: DiscardMove = {"do": "discard", "tile": str(tile)}
            if table is not None:
                written["table"] = str(table)
            if trump:
                written["trump"] = True
            return written
    raise _unknown(repr(move))


def _unknown(move: object) -> InputError:
    return InputError("unknown-move", Message("“{move}” is not a move.", move=excerpt(move, 80)))


def _read_tile(text: str) -> Tile:
    tiles = parse_tiles(text)
    if len(tiles) != 1:
        message = Message("A discard is one tile, and “{text}” is not.", text=excerpt(text))
        raise InputError("not-one-tile", message, tiles)
    return tiles[0]
