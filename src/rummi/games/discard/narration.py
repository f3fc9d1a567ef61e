"""Moves in words that everyone at the table may read."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from rummi.core.messages import Message
from rummi.core.tiles import tile_list
from rummi.games.discard.state import Event, State

WHAT_SETS_ARE = Message(
    "A set is three or more numbers in a row in one colour, or one number in three or four "
    "colours. A 1 may follow 13."
)


def describe_move(state: State, names: Sequence[str]) -> Message:
    event = state.last
    assert event is not None
    name, tile = names[event.seat], state.rules.name_of(event.tile) if event.tile else None
    # A log that named every discard would let everyone look through every pile.
    name_tile = state.rules.open_piles == "all"
    if event.timed_out:
        return _timed_out(event, name, tile if name_tile else None)
    sentences = [Message("{name} took the trump.", name=name)] if event.trump else []
    if event.melded:
        tiles = tile_list(tile.name for tile in event.melded)
        sentences.append(
            Message("{name} opened with {tiles}.", name=name, tiles=tiles)
            if event.opening
            else Message("{name} played {tiles}.", name=name, tiles=tiles)
        )
    return joined([*sentences, _describe(event, name, tile, name_tile=name_tile)])


def joined(sentences: Sequence[Message]) -> Message:
    """The sentences as one message."""
    return reduce(lambda first, then: Message("{first} {then}", first=first, then=then), sentences)


def _timed_out(event: Event, name: str, tile: Message | None) -> Message:
    if event.tile is None:
        return Message("Time ran out with the stock empty, so {name} passed.", name=name)
    if event.forced_draw:
        message = Message("Time ran out, so {name} had to draw a tile and discard it.", name=name)
    else:
        message = Message(
            "Time ran out, so {name} had to discard the tile just received.", name=name
        )
    return joined([message, Message("It was {tile}.", tile=tile)]) if tile else message


def _describe(event: Event, name: str, tile: Message | None, *, name_tile: bool) -> Message:
    match event.kind:
        case "draw":
            return Message("{name} drew a tile.", name=name)
        case "pass":
            return Message("{name} passed.", name=name)
        case "declare":
            return Message("{name} discarded {tile} and showed a hand.", name=name, tile=tile)
        case "take" if name_tile:
            return Message("{name} took the discard, {tile}.", name=name, tile=tile)
        case "take":
            return Message("{name} took the discard.", name=name)
        case "discard" if name_tile:
            return Message("{name} discarded {tile}.", name=name, tile=tile)
    return Message("{name} discarded a tile.", name=name)
