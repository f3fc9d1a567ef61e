"""What one seat may see of a round. Fields are copied one by one, so a new one stays secret."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from rummi.core.tiles import Table, Tile, Tiles
from rummi.games.discard.deal import BOX
from rummi.games.discard.state import Event, State
from rummi.games.discard.wire import WrittenView
from rummi.games.protocol import Outcome

if TYPE_CHECKING:
    from rummi.games.discard.game import DiscardGame


class View(NamedTuple):
    """A watcher has `seat` None and an empty rack. `racks` is None until the round is over.

    `piles` has only the top tile of a pile that this seat may not look through. `must_discard`
    says that the seat to move has its tile for the turn; `taken` shows that tile to it alone.
    `free_moves` are moves of the game's own that this seat may make now, and keep its turn.
    The other fields are those of `State`.
    """

    game: DiscardGame
    rules: Any
    seat: int | None
    rack: Tiles
    taken: Tile | None
    must_discard: bool
    may_take: bool
    free_moves: tuple[object, ...]
    table: Table
    face_up: Tile | None
    piles: tuple[Tiles, ...]
    pile_sizes: tuple[int, ...]
    rack_sizes: tuple[int, ...]
    stock_size: int
    known: tuple[Tiles, ...]
    opened: tuple[bool, ...]
    has_taken: tuple[bool, ...]
    starter: int
    to_move: int
    turn: int
    idle_turns: int
    last: Event | None
    shown_hand: Table | None
    extras: Any
    outcome: Outcome | None
    racks: tuple[Tiles, ...] | None

    @property
    def may_show(self) -> bool:
        """Whether there is a free move. Pages and users' bots know it by this name."""
        return bool(self.free_moves)

    @property
    def on_offer(self) -> Tile | None:
        """The discard that this seat may take now, or None."""
        return self.piles[self.to_move - 1][-1] if self.may_take else None

    @property
    def unseen(self) -> Tiles:
        """The tiles whose place this seat does not know, in the box's order."""
        counts = Counter(BOX.tiles)
        counts.subtract(chain(*self.table, *self.piles, *_racks_in_sight(self)))
        counts.subtract([] if self.face_up is None else [self.face_up])
        return Tiles(counts.elements())


def view_for(game: DiscardGame, state: State, seat: int | None) -> View:
    on_turn = seat == state.to_move and state.outcome is None
    return View(
        game=game,
        rules=state.rules,
        seat=seat,
        rack=Tiles() if seat is None else state.racks[seat],
        taken=state.taken if on_turn else None,
        must_discard=state.taken is not None,
        may_take=on_turn and state.taken is None and game.take_refusal(state) is None,
        free_moves=game.free_moves(state) if on_turn else (),
        table=state.table,
        face_up=state.face_up,
        piles=tuple(
            pile if _may_look_through(state, seat, owner) else Tiles(pile[-1:])
            for owner, pile in enumerate(state.piles)
        ),
        pile_sizes=tuple(map(len, state.piles)),
        rack_sizes=tuple(map(len, state.racks)),
        stock_size=len(state.stock),
        known=state.known,
        opened=state.opened,
        has_taken=state.has_taken,
        starter=state.starter,
        to_move=state.to_move,
        turn=state.turn,
        idle_turns=state.idle_turns,
        last=state.last,
        shown_hand=state.shown_hand,
        extras=state.extras,
        outcome=state.outcome,
        racks=None if state.outcome is None else state.racks,
    )


def sample(view: View, random: Random) -> State:
    """A state that fits the view, the unseen tiles being dealt at random."""
    hidden = list(view.unseen)
    random.shuffle(hidden)
    return filled_in(view, hidden)


def filled_in(view: View, unseen: Iterable[Tile]) -> State:
    """A state that fits the view, the unseen tiles being dealt from the last."""
    hidden = list(unseen)

    def filled(seen: Tiles, size: int) -> Tiles:
        return Tiles([*(hidden.pop() for _ in range(size - len(seen))), *seen])

    racks = tuple(map(filled, _racks_in_sight(view), view.rack_sizes))
    piles = tuple(map(filled, view.piles, view.pile_sizes))
    taken = view.taken
    if view.must_discard and taken is None:
        was_seen = view.last is not None and view.last.kind == "take"
        taken = racks[view.to_move][-1 if was_seen else 0]
    return State(
        rules=view.rules,
        starter=view.starter,
        racks=racks,
        stock=Tiles(hidden),
        piles=piles,
        face_up=view.face_up,
        known=view.known,
        opened=view.opened,
        has_taken=view.has_taken,
        to_move=view.to_move,
        table=view.table,
        taken=taken,
        turn=view.turn,
        idle_turns=view.idle_turns,
        last=view.last,
        shown_hand=view.shown_hand,
        extras=view.extras,
        outcome=view.outcome,
    )


def write_view(view: View) -> WrittenView:
    last, hand = view.last, view.shown_hand
    return {
        "seat": view.seat,
        "rack": str(view.rack),
        "taken": _write_tile(view.taken),
        "must_discard": view.must_discard,
        "may_take": view.may_take,
        "may_show": view.may_show,
        "table": str(view.table),
        "face_up": _write_tile(view.face_up),
        "piles": [str(pile) for pile in view.piles],
        "pile_sizes": list(view.pile_sizes),
        "rack_sizes": list(view.rack_sizes),
        "stock_size": view.stock_size,
        "starter": view.starter,
        "to_move": view.to_move,
        "turn": view.turn,
        "last": last and {"seat": last.seat, "kind": last.kind, "tile": _write_tile(last.tile)},
        "shown_hand": None if hand is None else {"sets": str(hand), "pattern": None},
        "winner": view.outcome and view.outcome.winner,
        "racks": _write_racks(view),
    }


def _may_look_through(state: State, seat: int | None, owner: int) -> bool:
    if state.rules.open_piles == "beside":
        return seat in (owner, (owner + 1) % state.seats)
    return bool(state.rules.open_piles == "all")


def _racks_in_sight(view: View) -> tuple[Tiles, ...]:
    return view.racks or tuple(
        view.rack if seat == view.seat else known for seat, known in enumerate(view.known)
    )


def _write_racks(view: View) -> list[str] | None:
    """The racks of a finished round: sorted, except that a winning hand is in its sets."""
    if view.racks is None or view.outcome is None:
        return None
    racks = [Tiles(sorted(rack)) for rack in view.racks]
    if view.shown_hand and view.outcome.winner is not None and racks[view.outcome.winner]:
        racks[view.outcome.winner] = view.shown_hand.tiles
    return [str(rack) for rack in racks]


def _write_tile(tile: Tile | None) -> str | None:
    return None if tile is None else str(tile)
