"""American behind the Game protocol."""

from __future__ import annotations

from collections.abc import Sequence

from rummi.core.errors import IllegalMove
from rummi.core.messages import Message
from rummi.games import racks
from rummi.games.american.rules import AmericanRules
from rummi.games.discard.melding_game import MeldingGame, require_opening
from rummi.games.discard.melds import Melding, rack_part, rack_value
from rummi.games.discard.moves import Declare
from rummi.games.discard.narration import WHAT_SETS_ARE
from rummi.games.discard.state import State
from rummi.games.discard.view import View
from rummi.games.protocol import Game, Outcome
from rummi.games.score_parts import Explanation, ScorePart, explanation


class American(MeldingGame):
    name = "american"
    title = Message("American")
    blurb = Message("Take a tile, meld, discard. Sets on the table grow but are never rearranged.")
    how_to_play: tuple[Message, ...] = (
        Message("Each turn, take a tile, lay sets if you wish, and discard one tile."),
        WHAT_SETS_ARE,
        Message(
            "Your first sets must reach the opening value. After that you may add to any set, "
            "and from your next turn take the previous player's discard instead of drawing."
        ),
        Message(
            "The table is never rearranged, but you may swap a joker for its tile and lay it again."
        ),
        Message("Discard your last tile to win. The others lose what is left on their racks."),
    )
    rules_type = AmericanRules
    hand_size = 14
    declares = False
    taking_needs_opening = True

    describe_outcome = staticmethod(racks.describe_outcome)

    def declare(self, state: State, move: Declare) -> State:
        message = Message("In American you go out by melding all but one tile and discarding that.")
        raise IllegalMove("no-declaring", message)

    def go_out(self, before: State, after: State, melding: Melding) -> State:
        if not before.opened[before.to_move]:
            require_opening(before, melding)
        return after._replace(outcome=_score(after, before.to_move))

    def blocked_outcome(self, state: State) -> Outcome:
        return _score(state, None)

    def explain_scores(self, state: State, names: Sequence[str]) -> Explanation:
        assert state.outcome is not None and state.outcome.winner is not None
        losses = [rack_part(rack, state.rules.joker_penalty) for rack in state.racks]
        by_seat = racks.gap_parts(losses, state.outcome.winner)
        if state.rules.scoring == "losses":
            by_seat[state.outcome.winner] = [ScorePart(Message("Won the round"), 0)]
        return explanation(by_seat)


def _score(state: State, went_out: int | None) -> Outcome:
    rules: AmericanRules = state.rules
    losses = [rack_value(rack, rules.joker_penalty) for rack in state.racks]
    winner, ending = went_out, "out"
    if winner is None:
        held = list(zip(losses, map(len, state.racks), strict=True))
        winner, ending = racks.lowest_rack(held, state.starter), "blocked"
    scores = racks.gap_scores(losses, winner)
    if rules.scoring == "losses":
        scores[winner] = 0
    return Outcome(tuple(scores), winner, ending)


AMERICAN: Game[AmericanRules, State, object, View] = American()
