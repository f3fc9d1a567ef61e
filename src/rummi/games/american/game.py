"""American behind the Game protocol."""

from __future__ import annotations

from rummi.core.errors import IllegalMove
from rummi.core.messages import Message
from rummi.core.rules import STANDARD
from rummi.games.american.rules import AmericanRules
from rummi.games.discard.melding_game import MeldingGame, require_opening
from rummi.games.discard.melds import Melding, rack_value
from rummi.games.discard.moves import Declare, Move
from rummi.games.discard.narration import WHAT_SETS_ARE
from rummi.games.discard.state import State
from rummi.games.discard.view import View
from rummi.games.protocol import Game, Outcome
from rummi.games.sabra.narration import describe_outcome
from rummi.games.sabra.scoring import Leftover, score_round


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

    describe_outcome = staticmethod(describe_outcome)

    def take_refusal(self, state: State) -> IllegalMove | None:
        if not state.opened[state.to_move]:
            message = Message("You may take a discard only from the turn after your opening.")
            return IllegalMove("not-opened", message)
        return super().take_refusal(state)

    def declare(self, state: State, move: Declare) -> State:
        message = Message("In American you go out by melding all but one tile and discarding that.")
        raise IllegalMove("no-declaring", message)

    def go_out(self, before: State, after: State, melding: Melding) -> State:
        if not before.opened[before.to_move]:
            require_opening(before, melding)
        return after._replace(outcome=_score(after, before.to_move))

    def unfinished(self, state: State) -> Outcome:
        return _score(state, None)


def _score(state: State, went_out: int | None) -> Outcome:
    rules: AmericanRules = state.rules
    leftovers = [Leftover(rack_value(rack, rules.joker_penalty), len(rack)) for rack in state.racks]
    outcome = score_round(STANDARD, leftovers, went_out, state.starter)
    if rules.scoring == "losses":
        return outcome._replace(scores=tuple(min(score, 0) for score in outcome.scores))
    return outcome


AMERICAN: Game[AmericanRules, State, Move, View] = American()
