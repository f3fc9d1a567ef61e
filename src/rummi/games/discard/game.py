"""The turn that American, International and Okey share, behind the Game protocol."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from rummi.core.errors import IllegalMove
from rummi.core.messages import Message, excerpt
from rummi.core.tiles import Table, Tiles
from rummi.games.discard import moves, narration, steps, view
from rummi.games.discard.moves import Declare, Discard, Draw, Move, Show, Take, Timeout
from rummi.games.discard.state import Event, State
from rummi.games.discard.view import View
from rummi.games.discard.wire import WrittenView
from rummi.games.protocol import Outcome, Standing
from rummi.games.standing import planned_rounds, rank
from rummi.games.wire import PublicDraft


class DiscardGame(ABC):
    """A game says how a turn ends and how a round is scored; taking a tile is common ground."""

    name: str
    seat_counts = range(2, 5)

    sample = staticmethod(view.sample)
    read_move = staticmethod(moves.read_move)
    write_move = staticmethod(moves.write_move)

    def apply(self, state: State, move: Move) -> State:
        if state.outcome is not None:
            raise IllegalMove("round-over", Message("The round is over."))
        match move:
            case Draw():
                steps.require_untaken(state)
                if state.stock:
                    return steps.draw(state)
                passed = state._replace(turn=state.turn + 1, last=Event(state.to_move, "pass"))
                return passed._replace(outcome=self.unfinished(passed))
            case Take():
                steps.require_untaken(state)
                if refusal := self.take_refusal(state):
                    raise refusal
                return steps.take(state)
            case Discard():
                return self.discard(state, move)
            case Declare():
                return self.declare(state, move)
            case Show():
                return self.show(state)
            case Timeout():
                return self._time_out(state)
        message = Message("“{move}” is not a move.", move=excerpt(repr(move)))
        raise IllegalMove("unknown-move", message)

    @abstractmethod
    def discard(self, state: State, move: Discard) -> State: ...

    @abstractmethod
    def declare(self, state: State, move: Declare) -> State: ...

    @abstractmethod
    def unfinished(self, state: State) -> Outcome:
        """The outcome when the stock has run out."""

    def take_refusal(self, state: State) -> IllegalMove | None:
        return steps.take_refusal(state)

    def may_show(self, state: State) -> bool:
        return False

    def show(self, state: State) -> State:
        raise IllegalMove("no-indicator", Message("This game has no indicator."))

    def view(self, state: State, seat: int | None) -> View:
        on_turn = seat == state.to_move
        may_take = on_turn and state.taken is None and self.take_refusal(state) is None
        return view.view_for(state, seat, may_take=may_take, may_show=self.may_show(state))

    def write_view(self, seen: View) -> WrittenView:
        return view.write_view(seen)

    def tiles(self, state: State) -> Tiles:
        face_up = Tiles([] if state.face_up is None else [state.face_up])
        return Table([*state.table, *state.racks, *state.piles, state.stock, face_up]).tiles

    def timeout(self, state: State, draft: object) -> Move:
        return Timeout()

    def public_draft(self, state: State, draft: object) -> PublicDraft | None:
        return None

    def standing(
        self, rules: Any, seats: int, outcomes: Sequence[Outcome], stopped: bool = False
    ) -> Standing:
        planned = planned_rounds(rules.for_seats(seats), seats) or rules.most_rounds
        over = stopped or len(outcomes) >= min(planned, rules.most_rounds)
        return rank(rules, seats, outcomes, over, places=self.winning_places(rules, seats))

    def winning_places(self, rules: Any, seats: int) -> int:
        """How many players win the match."""
        return 1

    def describe_move(self, state: State, names: Sequence[str]) -> Message:
        return narration.describe_move(state, names)

    def _time_out(self, state: State) -> State:
        if state.taken is None:
            state = self.apply(state, Draw())
        if state.taken is not None:
            state = self.discard(state, Discard(state.taken))
        assert state.last is not None
        return state._replace(last=state.last._replace(timed_out=True))

    def __reduce__(self) -> str:
        return self.name.upper()
