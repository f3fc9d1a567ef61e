"""Sabra behind the Game protocol."""

from __future__ import annotations

from rummi.core.errors import IllegalMove
from rummi.core.messages import Message
from rummi.core.rules import Rules
from rummi.core.tiles import Table, Tiles
from rummi.core.turn import check_turn
from rummi.games import drafts, racks
from rummi.games.protocol import Game
from rummi.games.sabra import moves, narration, replies, round_end, scoring, turns
from rummi.games.sabra.deal import deal
from rummi.games.sabra.state import State
from rummi.games.sabra.view import View, sample, view_for, write_view
from rummi.games.wire import Objection, PublicDraft


class Sabra:
    name = "sabra"
    title = Message("Sabra")
    blurb = Message("The game in today's boxes: lay sets, rearrange the table, empty your rack.")
    how_to_play: tuple[Message, ...] = (
        Message(
            "A set is a run (three or more numbers in a row, in one colour) or a group (three or "
            "four of one number, in different colours). A joker stands for any tile."
        ),
        Message("In each turn, lay at least one tile from your rack, or draw one."),
        Message("Your first play must be new sets from your rack that reach the opening value."),
        Message(
            "After that you may add to any set and rearrange the table, as long as every tile "
            "ends up in a set."
        ),
        Message("The first to empty their rack wins the round. Tiles left over count against you."),
    )
    rules_type = Rules
    usual_seats: int | None = None
    seat_counts = range(2, 9)

    start = staticmethod(deal)
    apply = staticmethod(turns.apply)
    view = staticmethod(view_for)
    sample = staticmethod(sample)
    standing = staticmethod(scoring.standing)
    read_move = staticmethod(moves.read_move)
    read_reply = staticmethod(replies.read_reply)
    write_move = staticmethod(moves.write_move)
    write_view = staticmethod(write_view)
    describe_move = staticmethod(narration.describe_move)
    was_penalised = staticmethod(narration.was_penalised)
    explain_scores = staticmethod(round_end.explain_scores)
    describe_outcome = staticmethod(racks.describe_outcome)

    def seat_counts_under(self, rules: Rules) -> range:
        return self.seat_counts

    def uncovered(self, state: State) -> State:
        return state

    def tiles(self, state: State) -> Tiles:
        return Table([*state.table, *state.racks, state.pool]).tiles

    def largest_plays(self, state: State) -> tuple[int, ...]:
        return tuple(
            max((len(event.played) for event in state.history if event.seat == seat), default=0)
            for seat in range(len(state.racks))
        )

    def timeout(self, state: State, draft: object) -> moves.Move:
        table = drafts.read_draft(draft)
        return moves.Timeout(None if table == state.table else table)

    def public_draft(self, state: State, draft: object) -> PublicDraft | None:
        return drafts.public_draft(state.table, draft)

    def judge_draft(self, view: View, draft: object) -> Objection | None:
        if (table := drafts.read_draft(draft)) is None:
            raise drafts.malformed()
        try:
            check_turn(view.position, table)
        except IllegalMove as refusal:
            if not turns.is_penalised(refusal, view.rules):
                return drafts.objection(refusal)
            return drafts.objection(refusal, min(turns.penalty_size(view.rules), view.pool_size))
        return None

    def __reduce__(self) -> str:
        return "SABRA"


SABRA: Game[Rules, State, moves.Move, View] = Sabra()
