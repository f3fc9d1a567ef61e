"""What a round of Okey costs each player."""

from __future__ import annotations

from collections.abc import Sequence

from rummi.core.messages import Message
from rummi.games.discard.state import State
from rummi.games.okey.rules import OkeyRules
from rummi.games.protocol import Outcome
from rummi.games.score_parts import Explanation, ScorePart, doubled, explanation

WIN = 2
TWIN = 1


def ending_of(*, pairs: bool, okey_discard: bool) -> str:
    """The word for a win of this kind."""
    return (("sets", "okey"), ("pairs", "pairs-and-okey"))[pairs][okey_discard]


def outcome(
    rules: OkeyRules, seats: int, winner: int | None, ending: str, shown_by: int | None
) -> Outcome:
    """`shown_by` is the seat that showed the indicator's twin."""
    cost = 0 if winner is None else WIN * 2 ** len(_doublings(rules, ending))
    scores = (
        -cost * (winner not in team) - TWIN * (shown_by not in (None, *team))
        for team in map(rules.team_of, range(seats))
    )
    return Outcome(tuple(scores), winner, ending)


def explain_scores(state: State, names: Sequence[str]) -> Explanation:
    return explanation(_parts(state, seat, names) for seat in range(state.seats))


def _parts(state: State, seat: int, names: Sequence[str]) -> list[ScorePart]:
    assert state.outcome is not None
    winner, shown_by = state.outcome.winner, state.extras.shown_by
    team = state.rules.team_of(seat)
    if winner is None:
        parts = [ScorePart(Message("No winner"), 0)]
    elif winner in team:
        parts = [ScorePart(Message("Won the round"), 0)]
    else:
        parts = [ScorePart(Message("Lost to {name}", name=names[winner]), -WIN)]
        for reason in _doublings(state.rules, state.outcome.ending):
            parts = doubled(parts, reason)
    if shown_by not in (None, *team):
        reason = Message("The indicator's twin, shown by {name}", name=names[shown_by])
        parts.append(ScorePart(reason, -TWIN))
    return parts


def _doublings(rules: OkeyRules, ending: str) -> list[Message]:
    """The reason for each time that the cost of a win is doubled."""
    pairs = Message("Doubled: seven pairs")
    okey = Message("Doubled: an okey as the last discard")
    both = Message("Doubled once: seven pairs, and an okey as the last discard")
    return {
        "sets": [],
        "pairs": [pairs],
        "okey": [okey],
        "pairs-and-okey": [pairs, okey] if rules.double_bonus else [both],
    }[ending]
