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


def outcome(state: State, winner: int | None, ending: str) -> Outcome:
    cost = 0 if winner is None else WIN * 2 ** len(_doublings(state.rules, ending))
    scores = (
        -cost * (seat != winner) - TWIN * (state.extras.shown_by not in (None, seat))
        for seat in range(state.seats)
    )
    return Outcome(tuple(scores), winner, ending)


def explain_scores(state: State, names: Sequence[str]) -> Explanation:
    return explanation(_parts(state, seat, names) for seat in range(state.seats))


def _parts(state: State, seat: int, names: Sequence[str]) -> list[ScorePart]:
    assert state.outcome is not None
    winner, shown_by = state.outcome.winner, state.extras.shown_by
    if winner is None:
        parts = [ScorePart(Message("No winner"), 0)]
    elif winner == seat:
        parts = [ScorePart(Message("Won the round"), 0)]
    else:
        parts = [ScorePart(Message("Lost to {name}", name=names[winner]), -WIN)]
        for reason in _doublings(state.rules, state.outcome.ending):
            parts = doubled(parts, reason)
    if shown_by not in (None, seat):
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
