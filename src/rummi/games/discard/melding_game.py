"""The turn of the draw-and-discard games that have a trump, and lay sets on the table."""

from __future__ import annotations

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence

from rummi.core.errors import IllegalMove
from rummi.core.messages import Message
from rummi.games import drafts
from rummi.games.discard import steps
from rummi.games.discard.game import DiscardGame
from rummi.games.discard.melds import Melding, check_melding
from rummi.games.discard.moves import Discard
from rummi.games.discard.narration import joined
from rummi.games.discard.state import Event, State, with_seat
from rummi.games.discard.view import View, filled_in
from rummi.games.discard.wire import MeldingView
from rummi.games.wire import Objection


class MeldingGame(DiscardGame):
    melds = True
    has_trump = True

    @abstractmethod
    def go_out(self, before: State, after: State, melding: Melding) -> State:
        """The state `after` the last discard, with its outcome, or raise `IllegalMove`."""

    def discard(self, state: State, move: Discard) -> State:
        if move.trump:
            state = take_trump(state)
        steps.require_discardable(state, move.tile)
        seat = state.to_move
        table = state.table if move.table is None else move.table
        melding = check_melding(state.table, state.rack, table)
        kept = state.rack.without(melding.played)
        if not kept:
            raise steps.nothing_to_discard()
        if move.tile not in kept:
            raise steps.melded_and_discarded(move.tile)
        opening = bool(melding.played) and not state.opened[seat]
        event = Event(seat, "discard", move.tile, melding.played, opening, move.trump)
        after = steps.discard(state, event)._replace(
            table=melding.table, opened=with_seat(state.opened, seat, state.opened[seat] or opening)
        )
        if len(kept) == 1:
            return self.go_out(state, after, melding)
        if move.trump:
            message = Message("The trump may be taken only to go out in that turn.")
            raise IllegalMove("trump-kept", message)
        if opening:
            require_opening(state, melding)
        return after if after.stock else after._replace(outcome=self.blocked_outcome(after))

    def describe_move(self, state: State, names: Sequence[str]) -> Message:
        message, event = super().describe_move(state, names), state.last
        if event is None or not event.timed_out or event.forced_draw:
            return message
        return joined([message, Message("Any melds of this turn went back to the rack.")])

    def write_view(self, seen: View) -> MeldingView:
        return {**super().write_view(seen), "opened": list(seen.opened)}

    def judge_draft(self, seen: View, draft: object) -> Objection | None:
        """Tries a discard in a round that fits the view. Any tile still held is as good."""
        if (table := drafts.read_draft(draft)) is None:
            raise drafts.malformed()
        trump = isinstance(draft, dict) and draft.get("trump") is True
        state = filled_in(seen, seen.unseen)
        try:
            rack = (take_trump(state) if trump else state).rack
            held = Counter(rack + state.table.tiles) - Counter(table.tiles)
            tile = next((tile for tile in rack if held[tile]), rack[0])
            self.discard(state, Discard(tile, table, trump))
        except IllegalMove as refusal:
            return drafts.objection(refusal)
        return None


def take_trump(state: State) -> State:
    """The state in which the seat to move has taken the face-up tile, or raise `IllegalMove`."""
    steps.require_untaken(state)
    if state.face_up is None or state.rules.trump == "never":
        raise IllegalMove("no-trump", Message("By these rules the trump is never taken."))
    return steps.add_to_rack(state, state.face_up, seen=True)._replace(face_up=None)


def is_opening(state: State, melding: Melding) -> bool:
    return bool(melding.own_value >= max(state.rules.opening_value, 1))


def require_opening(state: State, melding: Melding) -> None:
    if is_opening(state, melding):
        return
    if melding.own_value:
        message = Message(
            "Your opening is worth {value}, and it needs {needed} in new sets from your rack.",
            value=melding.own_value,
            needed=state.rules.opening_value,
        )
    else:
        message = Message("Open with new sets from your rack before you add to the table.")
    raise IllegalMove("opening-too-low", message, melding.played)
