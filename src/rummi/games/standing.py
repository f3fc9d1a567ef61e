"""The totals of a match, when it ends and who wins it."""

from __future__ import annotations

from collections.abc import Sequence

from rummi.core.match_rules import MAX_ROUNDS, MatchRules
from rummi.games.protocol import Outcome, Standing


def planned_rounds(rules: MatchRules, seats: int) -> int | None:
    """How many rounds the match has, or None if that is not known in advance."""
    return {"round-each": seats, "rounds": rules.rounds}.get(rules.match_end)


def all_rounds_played(rules: MatchRules, seats: int, played: int) -> bool:
    if rules.match_end == "host":
        return False
    return played >= (planned_rounds(rules, seats) or MAX_ROUNDS)


def totals(seats: int, outcomes: Sequence[Outcome]) -> tuple[int, ...]:
    return tuple(sum(outcome.scores[seat] for outcome in outcomes) for seat in range(seats))


def teams(rules: MatchRules, seats: int) -> list[tuple[int, ...]]:
    """The seats that play together: each pair of partners, or else each seat by itself."""
    return list(dict.fromkeys(map(rules.team_of, range(seats))))


def gain(rules: MatchRules, score: int) -> int:
    """The score, negated where the lowest total wins, so that more is always better."""
    return -score if rules.lowest_wins else score


def rank(
    rules: MatchRules,
    seats: int,
    outcomes: Sequence[Outcome],
    over: bool,
    *,
    by_rounds_won: bool = False,
    places: int = 1,
) -> Standing:
    """The standing in which the best `places` seats win, and any seat fully tied with them.

    The best total comes first and rounds won break a tie, or the reverse. A seat that is level
    with the last one does not win, unless all are level.
    """
    sums = totals(seats, outcomes)
    won = tuple(
        sum(each.winner in rules.team_of(seat) for each in outcomes) for seat in range(seats)
    )
    if not (over and outcomes):
        return Standing(sums, won, over, ())
    gains = tuple(gain(rules, total) for total in sums)
    first, second = (won, gains) if by_rounds_won else (gains, won)
    merits = list(zip(first, second, strict=True))
    deciding = first if len(set(first)) > 1 else second
    above_last = [seat for seat in range(seats) if deciding[seat] > min(deciding)]
    enough = sorted(merits)[-places]
    winners = tuple(seat for seat in above_last or range(seats) if merits[seat] >= enough)
    return Standing(sums, won, over, winners)
