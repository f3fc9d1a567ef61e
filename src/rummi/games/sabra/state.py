"""A round of Sabra, secrets included."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from rummi.core.messages import Message
from rummi.core.rules import Rules
from rummi.core.tiles import Table, Tile, Tiles
from rummi.games.protocol import Outcome
from rummi.games.sabra.wire import EventKind
from rummi.solver import Position

StarterDraws = tuple[tuple[int, Tile], ...]
"""The tiles drawn to choose the starter, each with its seat, in the order drawn."""

PAIRS_FOR_A_REDEAL = 3


class Event(NamedTuple):
    """One turn as everyone saw it. `table` is the table afterwards, `drew` a number of tiles.

    `broken_rule` says what a penalty was for.
    """

    seat: int
    kind: EventKind
    table: Table
    played: Tiles = Tiles()
    drew: int = 0
    timed_out: bool = False
    broken_rule: Message | None = None


class State(NamedTuple):
    """A round. `pool` is drawn from its front, and `drawn` is what each seat last drew.

    `turns_left` counts down to the end of the round once the pool is empty, and is None before.
    `history` has the turns since the latest deal, after any requests for a new deal.
    """

    rules: Rules
    seed: bytes
    starter: int
    starter_draws: StarterDraws
    racks: tuple[Tiles, ...]
    pool: Tiles
    table: Table
    opened: tuple[bool, ...]
    drawn: tuple[Tiles, ...]
    to_move: int
    turn: int = 0
    turns_left: int | None = None
    history: tuple[Event, ...] = ()
    outcome: Outcome | None = None

    @property
    def position(self) -> Position:
        """The table and the rack of the seat to move, as the solver takes them."""
        seat = self.to_move
        return Position(self.table, self.racks[seat], self.opened[seat], self.rules)

    @property
    def may_redeal(self) -> bool:
        """Whether the seat to move may ask: once a round, on its first turn, with three pairs."""
        return (
            self.rules.redeal
            and self.outcome is None
            and all(event.seat != self.to_move for event in self.history)
            and sum(n // 2 for n in Counter(self.racks[self.to_move]).values())
            >= PAIRS_FOR_A_REDEAL
        )
