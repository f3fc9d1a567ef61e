"""The draw-and-discard games' views and moves as JSON. Tiles and tables are in the notation."""

from typing import Literal, NotRequired, TypedDict

from rummi.games import wire

EventKind = Literal["draw", "take", "put-back", "show", "discard", "declare", "pass"]


class WrittenEvent(TypedDict):
    seat: int
    kind: EventKind
    tile: str | None


class WrittenHand(TypedDict):
    sets: str
    pattern: str | None  # The game's name for such a hand, if it has one.


class WrittenView(wire.WrittenView):
    taken: str | None  # Shown only to the seat that took it.
    must_discard: bool
    may_take: bool
    may_show: bool
    face_up: str | None
    piles: list[str]  # The top tile last, and alone where this seat may not look through.
    pile_sizes: list[int]
    stock_size: int
    last: WrittenEvent | None
    shown_hand: WrittenHand | None
    winner: int | None


class MeldingView(WrittenView):
    opened: list[bool]


class BareMove(TypedDict):
    do: Literal["draw", "take", "show", "timeout"]


class DiscardMove(TypedDict):
    do: Literal["discard"]
    tile: str
    table: NotRequired[str]
    trump: NotRequired[bool]


class DeclareMove(TypedDict):
    do: Literal["declare"]
    tile: str
    trump: NotRequired[bool]


WrittenMove = BareMove | DiscardMove | DeclareMove
