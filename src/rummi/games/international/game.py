"""International behind the Game protocol."""

from __future__ import annotations

from collections.abc import Sequence

from rummi.core.errors import IllegalMove
from rummi.core.messages import Message, Plural
from rummi.core.tiles import Tile, Tiles
from rummi.games.discard import steps
from rummi.games.discard.claims import left_over_refusal, spare_tiles
from rummi.games.discard.melding_game import MeldingGame, is_opening, require_opening, take_trump
from rummi.games.discard.melds import Melding, rack_value
from rummi.games.discard.moves import Declare
from rummi.games.discard.narration import WHAT_SETS_ARE, in_turn
from rummi.games.discard.state import Event, State
from rummi.games.discard.view import View
from rummi.games.international.pattern_table import OUR_PATTERNS
from rummi.games.international.patterns import EVERY_NUMBER, HAND_SIZE, Hand, best_hand
from rummi.games.international.rules import InternationalRules
from rummi.games.international.wire import WrittenView
from rummi.games.protocol import Game, Outcome

OPEN = 100
OPEN_ALONE = 200
FOOT = 200
NEVER_MELDED = 100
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
            raise left_over_refusal(tiles) or IllegalMove(
                "no-winning-hand", Message("Your tiles are in sets, but form no listed pattern.")
            )
        event = Event(state.to_move, "declare", move.tile, trump=move.trump)
        return _won(steps.discard(state, event), "hand", hand.score, hand)

    def go_out(self, before: State, after: State, melding: Melding) -> State:
        """Of the ways that this turn amounts to, the one that scores most."""
        assert after.last is not None
        ways: dict[str, int] = {}
        was_open = before.opened[before.to_move]
        hand = None if was_open else _hand(before, melding.played)
        if hand is not None:
            ways["hand"] = hand.score
        if not after.last.trump:
            if not was_open and melding.added and len(after.table) > len(before.table):
                ways["foot"] = FOOT
            if was_open or is_opening(before, melding):
                ways["open"] = OPEN if sum(after.opened) > 1 else OPEN_ALONE
        if not ways:
            if not after.last.trump:
                require_opening(before, melding)
            raise IllegalMove("trump-not-hand", Message("The trump may only complete a Hand."))
        way = max(ways, key=ways.__getitem__)
        return _won(after, way, ways[way], hand if way == "hand" else None)

    def blocked_outcome(self, state: State) -> Outcome:
        return Outcome(tuple(-loss for loss in _losses(state, NEVER_MELDED)), None, "blocked")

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
            "winning_discards": str(_winning_discards(seen)),
        }

    def describe_move(self, state: State, names: Sequence[str]) -> Message:
        told = super().describe_move(state, names)
        event = state.last
        assert event is not None
        left = len(state.racks[event.seat])
        if not event.melded or not 0 < left <= ANNOUNCED_RACK:
            return told
        warning = Plural(
            "{name} has only {n} tile left.",
            "{name} has only {n} tiles left.",
            left,
            name=names[event.seat],
        )
        return in_turn([told, warning])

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


def _winning_discards(seen: View) -> Tiles:
    """The discards that leave the seat to move a Hand, the best first."""
    if seen.taken is None or seen.opened[seen.to_move]:
        return Tiles()
    scores = {
        tile: hand.score * _factor(tile)
        for tile in spare_tiles(seen.rack)
        if (hand := best_hand(seen.rack.without([tile]), seen.rules.patterns.patterns))
    }
    return Tiles(sorted(scores, key=scores.__getitem__, reverse=True))


def _factor(last_discard: Tile) -> int:
    return 2 if last_discard.is_joker else 1


def _losses(state: State, never_melded: int) -> list[int]:
    return [
        rack_value(rack, state.rules.joker_penalty) if opened else never_melded
        for rack, opened in zip(state.racks, state.opened, strict=True)
    ]


def _won(state: State, way: str, score: int, hand: Hand | None) -> State:
    """`state`, in which the last discard has been made, with its outcome."""
    event = state.last
    assert event is not None and event.tile is not None
    scores = [-loss for loss in _losses(state, score if hand else NEVER_MELDED)]
    scores[event.seat] = score
    factor = _factor(event.tile)
    return state._replace(
        outcome=Outcome(tuple(each * factor for each in scores), event.seat, way),
        shown_hand=None if hand is None else hand.sets,
        extras=hand,
    )


INTERNATIONAL: Game[InternationalRules, State, object, View] = International()
