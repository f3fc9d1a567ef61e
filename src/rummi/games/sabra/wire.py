"""Sabra's views and moves as JSON. Tiles and tables are in the notation."""

from typing import Literal, NotRequired, TypedDict

from rummi.games import wire

EventKind = Literal["play", "draw", "pass", "penalty", "redeal"]


class WrittenEvent(TypedDict):
    seat: int
    kind: EventKind
    played: str
    drew: int
    timed_out: bool


class WrittenView(wire.WrittenView):
    drawn: str  # What this seat drew in its latest turn.
    may_redeal: bool
    pool_size: int
    opened: list[bool]
    starter_draws: list[tuple[int, str]]  # Each a seat and the tile that it drew.
    turns_left: int | None  # None while there is a pool.
    recent: list[WrittenEvent]  # The last circuit of turns, the latest last.


class PlayMove(TypedDict):
    do: Literal["play"]
    table: str


class BareMove(TypedDict):
    do: Literal["draw", "redeal"]


class TimeoutMove(TypedDict):
    do: Literal["timeout"]
    table: NotRequired[str]


WrittenMove = PlayMove | BareMove | TimeoutMove
