"""Okey 101 behind the Game protocol."""

from __future__ import annotations

from rummi.core.errors import IllegalMove
from rummi.core.messages import Message
from rummi.core.tiles import Tile
from rummi.games import drafts
from rummi.games.discard import steps
from rummi.games.discard.indicator import WHAT_OKEYS_ARE, IndicatorGame, Wilds, refuse_indicator
from rummi.games.discard.moves import Declare, Discard, Draw, Timeout
from rummi.games.discard.state import State
from rummi.games.discard.view import View, filled_in
from rummi.games.okey101 import narration, scoring, turn
from rummi.games.okey101.openings import Progress, needed
from rummi.games.okey101.plays import Hand
from rummi.games.okey101.rules import Okey101Rules
from rummi.games.okey101.wire import Help, WrittenView
from rummi.games.protocol import Game, Outcome
from rummi.games.wire import Objection


class Okey101(IndicatorGame):
    name = "okey101"
    title = Message("Okey 101")
    blurb = Message("Okey with 21 tiles and melds: open with 101 or five pairs, and score least.")
    how_to_play: tuple[Message, ...] = (
        Message(
            "Each turn, take a tile, meld if you wish, and discard. You may take the previous "
            "player's discard only to meld it at once."
        ),
        Message(
            "A set is three or more numbers in a row in one colour, or one number in three or four "
            "colours. A 1 is only low."
        ),
        WHAT_OKEYS_ARE,
        Message(
            "Open with sets that reach the opening value, or with enough identical pairs. Then you "
            "may add to any set, and take an okey from the table for the tile that it stands for."
        ),
        Message("Discarding an okey, or a tile that fits a set on the table, is penalised."),
        Message(
            "Discard your last tile to go out. The others are charged their racks, or 202 if they "
            "never opened. The lowest total wins."
        ),
    )
    rules_type = Okey101Rules
    hand_size = 21
    melds = True
    declares = False

    explain_scores = staticmethod(scoring.explain_scores)
    describe_move = staticmethod(narration.describe_move)
    describe_outcome = staticmethod(narration.describe_outcome)

    def start(self, rules: Okey101Rules, seats: int, seed: bytes, starter: int | None) -> State:
        dealt = super().start(rules, seats, seed, starter)
        return dealt._replace(extras=Progress((None,) * seats, (0,) * seats))

    def apply(self, state: State, move: object) -> State:
        """`Draw` after `Take` puts the discard back first, and so does a timeout."""
        tile = turn.borrowed(state)
        if tile is None or move not in (Draw(), Timeout()):
            return super().apply(state, move)
        drawn = turn.put_back_and_draw(state, tile)
        return drawn if move == Draw() else super().apply(drawn, move)

    def discard(self, state: State, move: Discard) -> State:
        refuse_indicator(move)
        steps.require_taken(state)
        melded = turn.meld(state, state.table if move.table is None else move.table)
        if move.tile not in melded.rack:
            steps.require_discardable(state, move.tile)
            raise steps.melded_and_discarded(move.tile)
        after = turn.discard(melded, move.tile)
        ending = scoring.ending_of(after)
        if after.stock and ending.winner is None and not ending.all_pairs:
            return after
        return after._replace(outcome=scoring.outcome(state.rules, ending))

    def declare(self, state: State, move: Declare) -> State:
        message = Message("In Okey 101 you go out by melding all but one tile and discarding that.")
        raise IllegalMove("no-declaring", message)

    def blocked_outcome(self, state: State) -> Outcome:
        return scoring.outcome(state.rules, scoring.ending_of(state))

    def forced_discard(self, state: State) -> Tile:
        """The newest tile that costs no penalty: a slow connection should not cost 101."""
        return min(reversed(state.rack), key=lambda tile: turn.is_costly(state, tile))

    def judge_draft(self, seen: View, draft: object) -> Objection | None:
        if (table := drafts.read_draft(draft)) is None:
            raise drafts.malformed()
        state = filled_in(seen, seen.unseen)
        try:
            steps.require_taken(state)
            turn.meld(state, table)
        except IllegalMove as refusal:
            return drafts.objection(refusal)
        return None

    def write_view(self, seen: View) -> WrittenView:
        openings, penalties = seen.extras
        return {
            **super().write_view(seen),
            "opened": list(seen.opened),
            "okey": str(Wilds.under(seen.face_up).okey),
            "openings": [
                {"kind": each.kind, "size": each.size} if each else None for each in openings
            ],
            "penalties": [count * seen.rules.discard_penalty for count in penalties],
            "help": None if seen.seat is None else _help(seen, seen.seat),
        }


def _help(seen: View, seat: int) -> Help:
    openings = seen.extras.openings
    asks = seen.may_take or (seen.taken is not None and not seen.opened[seat])
    melded = next(Hand.of(seen).first_melds(), None) if asks else None
    borrowed = seen.taken and turn.borrowed(seen)
    return {
        "needed_value": needed(seen.rules, openings, seat, "sets"),
        "needed_pairs": needed(seen.rules, openings, seat, "pairs"),
        "borrowed": str(borrowed) if borrowed else None,
        "offer_melds": seen.may_take and melded is not None,
        "opening": str(melded.table) if melded and seen.taken else None,
    }


OKEY101: Game[Okey101Rules, State, object, View] = Okey101()
