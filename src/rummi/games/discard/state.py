"""A round of a draw-and-discard game, secrets included."""

from __future__ import annotations

from typing import Any, NamedTuple, TypeVar

from rummi.core.tiles import Table, Tile, Tiles
from rummi.games.discard.wire import EventKind
from rummi.games.protocol import Outcome

T = TypeVar("T")


class Event(NamedTuple):
    """One move as everyone saw it. `tile` is the one that changed place, but never one drawn.

    `forced_draw` says that a timeout also drew a tile. `freed` counts the wild tiles taken from
    the table, and `penalised` says that the discard costs points.
    """

    seat: int
    kind: EventKind
    tile: Tile | None = None
    melded: Tiles = Tiles()
    opening: bool = False
    trump: bool = False
    timed_out: bool = False
    forced_draw: bool = False
    freed: int = 0
    penalised: bool = False


class State(NamedTuple):
    """A round. `stock` is drawn from its front, and each seat's pile has its top last.

    - `face_up`: the tile turned up at the deal, until someone takes it.
    - `known`: the tiles that everyone saw go to each rack.
    - `taken`: the tile that the seat to move took in this turn, and None until it has.
    - `idle_turns`: the discards taken since the last draw.
    - `shown_hand`: the sets of a hand that has won as a whole.
    - `rules` and `extras`: of the game's own types. Every seat sees `extras`, so it has no secret.
    """

    rules: Any
    starter: int
    racks: tuple[Tiles, ...]
    stock: Tiles
    piles: tuple[Tiles, ...]
    face_up: Tile | None
    known: tuple[Tiles, ...]
    opened: tuple[bool, ...]
    has_taken: tuple[bool, ...]
    to_move: int
    table: Table = Table()
    taken: Tile | None = None
    turn: int = 0
    idle_turns: int = 0
    last: Event | None = None
    shown_hand: Table | None = None
    extras: Any = None
    outcome: Outcome | None = None

    @property
    def seats(self) -> int:
        return len(self.racks)

    @property
    def rack(self) -> Tiles:
        """The rack of the seat to move."""
        return self.racks[self.to_move]

    @property
    def previous(self) -> int:
        return (self.to_move - 1) % self.seats


def with_seat(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])
