"""Adding up rounds, and the ends of a match that every game shares."""

from __future__ import annotations

from collections.abc import Sequence

from rummi.core.match_rules import MAX_ROUNDS, MatchRules
from rummi.games.protocol import Outcome, Standing


def planned_rounds(rules: MatchRules, seats: int) -> int | None:
    """How many rounds the match has, where that is known in advance."""
    return {"round-each": seats, "rounds": rules.rounds}.get(rules.match_end)


def rounds_are_up(rules: MatchRules, seats: int, played: int) -> bool:
    if rules.match_end == "host":
        return False
    return played >= (planned_rounds(rules, seats) or MAX_ROUNDS)


def totals(seats: int, outcomes: Sequence[Outcome]) -> tuple[int, ...]:
    return tuple(sum(outcome.scores[seat] for outcome in outcomes) for seat in range(seats))


def rank(
    seats: int, outcomes: Sequence[Outcome], over: bool, *, by_rounds_won: bool = False
) -> Standing:
    """The highest total wins and rounds won break a tie, or the reverse. A full tie is shared."""
    sums = totals(seats, outcomes)
    won = tuple(sum(outcome.winner == seat for outcome in outcomes) for seat in range(seats))
    merits = list(zip(won, sums, strict=True) if by_rounds_won else zip(sums, won, strict=True))
    winners = tuple(seat for seat, merit in enumerate(merits) if merit == max(merits))
    return Standing(sums, won, over, winners if over and outcomes else ())
