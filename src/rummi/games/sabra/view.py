"""What one seat may see of a round. Fields are copied one by one, so a new one stays secret."""

from __future__ import annotations

from collections import Counter
from random import Random
from typing import NamedTuple

from rummi.core.rules import Rules
from rummi.core.tiles import Table, Tiles
from rummi.games.protocol import Outcome
from rummi.games.sabra.state import Event, StarterDraws, State
from rummi.games.sabra.wire import WrittenView
from rummi.solver import Position


class View(NamedTuple):
    """One seat's view of a `State`. `racks` is None until the round is over.

    A watcher has `seat` None and an empty rack.
    """

    rules: Rules
    seat: int | None
    rack: Tiles
    drawn: Tiles
    may_redeal: bool
    table: Table
    rack_sizes: tuple[int, ...]
    pool_size: int
    opened: tuple[bool, ...]
    starter: int
    starter_draws: StarterDraws
    to_move: int
    turn: int
    turns_left: int | None
    history: tuple[Event, ...]
    outcome: Outcome | None
    racks: tuple[Tiles, ...] | None

    @property
    def position(self) -> Position:
        """The table and this seat's rack, as the solver takes them."""
        opened = self.seat is not None and self.opened[self.seat]
        return Position(self.table, self.rack, opened, self.rules)

    @property
    def unseen(self) -> Tiles:
        """The tiles in the pool and on the other racks, in the box's order."""
        counts = Counter(self.rules.box().tiles)
        counts.subtract(self.table.tiles + self.rack)
        return Tiles(counts.elements())


def view_for(state: State, seat: int | None) -> View:
    return View(
        rules=state.rules,
        seat=seat,
        rack=Tiles() if seat is None else state.racks[seat],
        drawn=Tiles() if seat is None else state.drawn[seat],
        may_redeal=seat == state.to_move and state.may_redeal,
        table=state.table,
        rack_sizes=tuple(map(len, state.racks)),
        pool_size=len(state.pool),
        opened=state.opened,
        starter=state.starter,
        starter_draws=state.starter_draws,
        to_move=state.to_move,
        turn=state.turn,
        turns_left=state.turns_left,
        history=state.history,
        outcome=state.outcome,
        racks=None if state.outcome is None else state.racks,
    )


def sample(view: View, random: Random) -> State:
    """A state that fits the view, the unseen tiles being dealt at random."""
    known = dict(enumerate(view.racks or ()))
    if view.seat is not None:
        known[view.seat] = view.rack
    shown = [tile for seat, rack in known.items() if seat != view.seat for tile in rack]
    hidden = list(view.unseen.without(shown))
    random.shuffle(hidden)
    racks = tuple(
        known[seat] if seat in known else Tiles(hidden.pop() for _ in range(size))
        for seat, size in enumerate(view.rack_sizes)
    )
    drew = {event.seat: event.drew for event in view.history}
    return State(
        rules=view.rules,
        seed=random.randbytes(32),
        starter=view.starter,
        starter_draws=view.starter_draws,
        racks=racks,
        pool=Tiles(hidden),
        table=view.table,
        opened=view.opened,
        drawn=tuple(
            Tiles(rack[len(rack) - drew.get(seat, 0) :]) for seat, rack in enumerate(racks)
        ),
        to_move=view.to_move,
        turn=view.turn,
        turns_left=view.turns_left,
        history=view.history,
        outcome=view.outcome,
    )


def write_view(view: View) -> WrittenView:
    """The view for a browser, with only the last circuit of the history."""
    return {
        "seat": view.seat,
        "rack": str(view.rack),
        "drawn": str(view.drawn),
        "may_redeal": view.may_redeal,
        "table": str(view.table),
        "rack_sizes": list(view.rack_sizes),
        "pool_size": view.pool_size,
        "opened": list(view.opened),
        "starter": view.starter,
        "starter_draws": [(seat, str(tile)) for seat, tile in view.starter_draws],
        "to_move": view.to_move,
        "turn": view.turn,
        "turns_left": view.turns_left,
        "recent": [
            {
                "seat": event.seat,
                "kind": event.kind,
                "played": str(event.played),
                "drew": event.drew,
                "timed_out": event.timed_out,
            }
            for event in view.history[-len(view.rack_sizes) :]
        ],
        "racks": None if view.racks is None else [str(Tiles(sorted(rack))) for rack in view.racks],
    }
