"""International behind the Game protocol."""

from __future__ import annotations

from collections.abc import Sequence

from rummi.core.errors import IllegalMove
from rummi.core.messages import Message, Plural
from rummi.core.tiles import Tiles
from rummi.games.discard import steps
from rummi.games.discard.declaring import left_over_refusal, spare_tiles
from rummi.games.discard.melding_game import MeldingGame, is_opening, require_opening, take_trump
from rummi.games.discard.melds import Melding
from rummi.games.discard.moves import Declare
from rummi.games.discard.narration import WHAT_SETS_ARE, joined
from rummi.games.discard.state import Event, State
from rummi.games.discard.view import View
from rummi.games.international import scoring
from rummi.games.international.pattern_table import OUR_PATTERNS
from rummi.games.international.patterns import EVERY_NUMBER, HAND_SIZE, Hand, best_hand
from rummi.games.international.rules import InternationalRules
from rummi.games.international.wire import WrittenView
from rummi.games.protocol import Game, Outcome
from rummi.games.score_parts import Explanation, explanation

ANNOUNCED_RACK = 3


class International(MeldingGame):
    """`State.extras` is the `Hand` that has won, or None."""

    name = "international"
    title = Message("International")
    blurb = Message("Meld in the open, or hold back for a rare pattern that scores far more.")
    how_to_play: tuple[Message, ...] = (
        Message("Each turn, draw or take the previous player's discard. Then discard one tile."),
        WHAT_SETS_ARE,
        Message(
            "You may open with sets worth the opening value, add to any set, and discard your last "
            "tile to win. That scores least."
        ),
        Message(
            "Or lay nothing until you can go out in one turn: with a Foot, adding to "
            "another's set, or with a Hand, declaring 14 tiles that form a pattern."
        ),
        Message("Rare patterns score most, and a joker as the last discard doubles every score."),
    )
    rules_type = InternationalRules
    hand_size = HAND_SIZE

    def declare(self, state: State, move: Declare) -> State:
        if move.trump:
            state = take_trump(state)
        steps.require_discardable(state, move.tile)
        if state.opened[state.to_move]:
            message = Message("You have melded, so you can win only by melding the rest.")
            raise IllegalMove("already-opened", message)
        tiles = state.rack.without([move.tile])
        hand = _hand(state, tiles)
        if hand is None:
            raise left_over_refusal(state.rules, tiles) or IllegalMove(
                "no-winning-hand", Message("Your tiles are in sets, but form no listed pattern.")
            )
        event = Event(state.to_move, "declare", move.tile, trump=move.trump)
        return _won(steps.discard(state, event), state.to_move, "hand", hand)

    def go_out(self, before: State, after: State, melding: Melding) -> State:
        """The finished round, by the way of winning that scores most of those this turn fits."""
        assert after.last is not None
        seat = before.to_move
        was_open = before.opened[seat]
        hand = None if was_open else _hand(before, melding.played)
        wins = [] if hand is None else [_won(after, seat, "hand", hand)]
        if not after.last.trump:
            if not was_open and melding.added and len(after.table) > len(before.table):
                wins.append(_won(after, seat, "foot"))
            if was_open or is_opening(before, melding):
                wins.append(_won(after, seat, "open"))
        if not wins:
            if not after.last.trump:
                require_opening(before, melding)
            raise IllegalMove("trump-not-hand", Message("The trump may only complete a Hand."))
        return max(wins, key=lambda won: won.outcome.scores[seat] if won.outcome else 0)

    def blocked_outcome(self, state: State) -> Outcome:
        return scoring.outcome(state, None, "blocked")

    def explain_scores(self, state: State, names: Sequence[str]) -> Explanation:
        assert state.outcome is not None
        return explanation(scoring.score_parts(state, state.outcome.winner, state.outcome.ending))

    def pairs_win(self, seen: View) -> bool:
        return not seen.opened[seen.to_move] and any(
            (each.parts, each.colours, each.numbers) == ("pairs", None, EVERY_NUMBER)
            for each in seen.rules.patterns.patterns
        )

    def write_view(self, seen: View) -> WrittenView:
        hand: Hand | None = seen.extras
        return {
            **super().write_view(seen),
            "shown_hand": hand and {"sets": str(hand.sets), "pattern": hand.pattern.name},
            "our_patterns": seen.rules.patterns == OUR_PATTERNS,
            "winning_discards": str(_winning_discards(seen, seen.rack)) if seen.taken else "",
            "trump_discards": str(_trump_discards(seen)),
        }

    def describe_move(self, state: State, names: Sequence[str]) -> Message:
        message = super().describe_move(state, names)
        event = state.last
        assert event is not None
        left = len(state.racks[event.seat])
        if not event.melded or not 0 < left <= ANNOUNCED_RACK:
            return message
        warning = Plural(
            "{name} has only {n} tile left.",
            "{name} has only {n} tiles left.",
            left,
            name=names[event.seat],
        )
        return joined([message, warning])

    def describe_outcome(self, outcome: Outcome, names: Sequence[str]) -> Message:
        if outcome.winner is None:
            return Message("Nobody went out, so the round has no winner.")
        name = names[outcome.winner]
        return {
            "open": Message("Rummi! {name} went out in the open.", name=name),
            "foot": Message("Rummi! {name} went out with a Foot.", name=name),
            "hand": Message("Rummi! {name} went out with a Hand.", name=name),
        }[outcome.ending]


def _hand(state: State, tiles: Tiles) -> Hand | None:
    return best_hand(tiles, state.rules.patterns.patterns)


def _trump_discards(seen: View) -> Tiles:
    taking = seen.seat == seen.to_move and not seen.must_discard and seen.outcome is None
    if not taking or seen.face_up is None or seen.rules.trump == "never":
        return Tiles()
    return _winning_discards(seen, Tiles((*seen.rack, seen.face_up)))


def _winning_discards(seen: View, rack: Tiles) -> Tiles:
    """The discards from this rack that leave the seat to move a Hand, the best first."""
    if seen.opened[seen.to_move]:
        return Tiles()
    scores = {
        tile: hand.score * (2 if tile.is_joker else 1)
        for tile in spare_tiles(rack)
        if (hand := best_hand(rack.without([tile]), seen.rules.patterns.patterns))
    }
    return Tiles(sorted(scores, key=scores.__getitem__, reverse=True))


def _won(state: State, winner: int, ending: str, hand: Hand | None = None) -> State:
    """The finished round, given the state after the winner's last discard."""
    shown = state._replace(shown_hand=None if hand is None else hand.sets, extras=hand)
    return shown._replace(outcome=scoring.outcome(shown, winner, ending))


INTERNATIONAL: Game[InternationalRules, State, object, View] = International()
