"""The base class of the draw-and-discard games: the Game protocol, and the hooks of a variant."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rummi.core.errors import IllegalMove
from rummi.core.messages import Message, excerpt
from rummi.core.tiles import Table, Tile, Tiles
from rummi.games import drafts
from rummi.games.discard import moves, narration, steps, view
from rummi.games.discard.deal import deal
from rummi.games.discard.moves import Declare, Discard, Draw, Move, Take, Timeout
from rummi.games.discard.state import Event, State
from rummi.games.discard.view import View
from rummi.games.discard.wire import WrittenMove, WrittenView
from rummi.games.protocol import Outcome, Standing
from rummi.games.standing import planned_rounds, rank
from rummi.games.wire import Objection, PublicDraft


class DiscardGame(ABC):
    """Deals, and lets a seat take a tile. A subclass says how a turn ends and a round is scored."""

    name: str
    seat_counts = range(2, 5)
    usual_seats: int | None = None

    hand_size: int
    melds = False
    """Whether sets are laid on the table."""
    declares = True
    """Whether a whole hand can be shown to win."""
    has_trump = False
    """Whether the face-up tile can be taken to go out."""
    turns_up_jokers = True
    """Whether the face-up tile can be a joker."""
    taking_needs_opening = False
    """Whether only a player who has opened may take a discard."""

    sample = staticmethod(view.sample)

    def seat_counts_under(self, rules: Any) -> range:
        return range(4, 5) if len(rules.team_of(0)) > 1 else self.seat_counts

    def start(self, rules: Any, seats: int, seed: bytes, starter: int | None) -> State:
        return deal(
            rules,
            seats,
            seed,
            starter,
            hand_size=self.hand_size,
            turn_up_jokers=self.turns_up_jokers,
        )

    def apply(self, state: State, move: object) -> State:
        if state.outcome is not None:
            raise IllegalMove("round-over", Message("The round is over."))
        match move:
            case Draw():
                steps.require_untaken(state)
                if state.stock:
                    return steps.draw(state)
                passed = state._replace(turn=state.turn + 1, last=Event(state.to_move, "pass"))
                return passed._replace(outcome=self.blocked_outcome(passed))
            case Take():
                steps.require_untaken(state)
                if refusal := self.take_refusal(state):
                    raise refusal
                return steps.take(state)
            case Discard():
                return self.discard(state, move)
            case Declare():
                return self.declare(state, move)
            case Timeout():
                return self._time_out(state)
        message = Message("“{move}” is not a move.", move=excerpt(repr(move)))
        raise IllegalMove("unknown-move", message)

    @abstractmethod
    def discard(self, state: State, move: Discard) -> State:
        """The state after the turn has ended with this discard, or raise `IllegalMove`."""

    @abstractmethod
    def declare(self, state: State, move: Declare) -> State:
        """The finished round in which this hand has won, or raise `IllegalMove`."""

    @abstractmethod
    def blocked_outcome(self, state: State) -> Outcome:
        """The outcome when the stock has run out."""

    def take_refusal(self, state: State) -> IllegalMove | None:
        """Why the seat to move may not take the previous player's discard, or None if it may."""
        if self.taking_needs_opening and not state.opened[state.to_move]:
            message = Message("You may take a discard only from the turn after your opening.")
            return IllegalMove("not-opened", message)
        if not state.piles[state.previous]:
            return IllegalMove("no-discard", Message("There is no discard to take yet."))
        if state.idle_turns >= state.rules.idle_circuits * state.seats:
            message = Message("Nobody has drawn from the stock for too long, so you must.")
            return IllegalMove("must-draw", message)
        return None

    def forced_discard(self, state: State) -> Tile:
        """The tile that goes when time runs out, once the seat to move has taken one."""
        assert state.taken is not None
        return state.taken

    def free_moves(self, state: State) -> tuple[object, ...]:
        """The game's own moves that the seat to move may make now, and keep its turn."""
        return ()

    def swap_wilds(self, seen: View, tiles: Tiles) -> Tiles:
        """The tiles as they play, with `JOKER` for whatever is wild. A second call undoes it."""
        return tiles

    def pairs_win(self, seen: View) -> bool:
        """Whether the seat to move could win with any hand that is all identical pairs."""
        return False

    def view(self, state: State, seat: int | None) -> View:
        return view.view_for(self, state, seat)

    def uncovered(self, state: State) -> State:
        return state._replace(rules=replace(state.rules, open_piles="all"))

    def read_move(self, data: Mapping[str, object]) -> object:
        return moves.read_move(data)

    def read_reply(self, seen: View, reply: object) -> object:
        return reply

    def write_move(self, move: object) -> WrittenMove:
        return moves.write_move(move)

    def write_view(self, seen: View) -> WrittenView:
        return view.write_view(seen)

    def tiles(self, state: State) -> Tiles:
        face_up = Tiles([] if state.face_up is None else [state.face_up])
        return Table([*state.table, *state.racks, *state.piles, state.stock, face_up]).tiles

    def timeout(self, state: State, draft: object) -> Move:
        return Timeout()

    def public_draft(self, state: State, draft: object) -> PublicDraft | None:
        return drafts.public_draft(state.table, draft) if self.melds else None

    def judge_draft(self, seen: View, draft: object) -> Objection | None:
        raise drafts.malformed()

    def standing(
        self, rules: Any, seats: int, outcomes: Sequence[Outcome], stopped: bool = False
    ) -> Standing:
        planned = planned_rounds(rules.for_seats(seats), seats) or rules.most_rounds
        over = stopped or len(outcomes) >= min(planned, rules.most_rounds)
        return rank(rules, seats, outcomes, over, places=self.winning_places(rules, seats))

    def winning_places(self, rules: Any, seats: int) -> int:
        """How many players win the match. Partners are level, so they take one place together."""
        return 1

    def describe_move(self, state: State, names: Sequence[str]) -> Message:
        return narration.describe_move(state, names)

    def was_penalised(self, state: State) -> bool:
        return state.last is not None and (state.last.timed_out or state.last.penalised)

    def largest_plays(self, state: State) -> tuple[int, ...]:
        return ()

    def _time_out(self, state: State) -> State:
        forced_draw = state.taken is None
        if forced_draw:
            state = self.apply(state, Draw())
        if state.taken is not None:
            state = self.discard(state, Discard(self.forced_discard(state)))
        assert state.last is not None
        return state._replace(last=state.last._replace(timed_out=True, forced_draw=forced_draw))

    def __reduce__(self) -> str:
        return self.name.upper()
