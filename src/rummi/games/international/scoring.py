"""What a round of International scores, part by part."""

from __future__ import annotations

from rummi.core.messages import Message, Plural
from rummi.core.tiles import JOKER
from rummi.games.discard.melds import rack_part
from rummi.games.discard.state import State
from rummi.games.international.pattern_table import OUR_PATTERNS
from rummi.games.international.patterns import Hand
from rummi.games.protocol import Outcome
from rummi.games.score_parts import ScorePart, doubled, total

OPEN = 100
FOOT = 200
NEVER_MELDED = 100


def outcome(state: State, winner: int | None, ending: str) -> Outcome:
    return Outcome(tuple(map(total, score_parts(state, winner, ending))), winner, ending)


def score_parts(state: State, winner: int | None, ending: str) -> list[list[ScorePart]]:
    """Each seat's parts, in the state after the last discard. A winning Hand is in `extras`."""
    by_seat = [
        _winner_parts(state, ending) if seat == winner else [_loser_part(state, seat)]
        for seat in range(state.seats)
    ]
    if winner is not None and state.piles[winner][-1] == JOKER:
        reason = Message("Doubled: a joker as the last discard")
        return [doubled(parts, reason) for parts in by_seat]
    return by_seat


def _winner_parts(state: State, ending: str) -> list[ScorePart]:
    if ending == "hand":
        return [_hand_part(state)]
    if ending == "foot":
        return [ScorePart(Message("Went out with a Foot"), FOOT)]
    parts = [ScorePart(Message("Went out in the open"), OPEN)]
    alone = sum(state.opened) == 1
    return doubled(parts, Message("Doubled: nobody else melded")) if alone else parts


def _hand_part(state: State) -> ScorePart:
    hand: Hand = state.extras
    # Our own patterns' names are in the catalogue. A host's are shown as they were written.
    name = hand.pattern.name
    pattern = Message(name) if state.rules.patterns == OUR_PATTERNS else name
    jokers = hand.sets.tiles.count(JOKER)
    if not jokers:
        return ScorePart(Message("Hand: {pattern}", pattern=pattern), hand.score)
    reason = Plural(
        "Hand with {n} joker: {pattern}", "Hand with {n} jokers: {pattern}", jokers, pattern=pattern
    )
    return ScorePart(reason, hand.score)


def _loser_part(state: State, seat: int) -> ScorePart:
    hand: Hand | None = state.extras
    if state.opened[seat]:
        return rack_part(state.racks[seat], state.rules.joker_penalty)
    if hand is not None:
        return ScorePart(Message("Never melded: pays what the Hand is worth"), -hand.score)
    return ScorePart(Message("Never melded"), -NEVER_MELDED)
