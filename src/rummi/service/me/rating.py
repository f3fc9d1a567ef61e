"""My rating in each game, worked out anew from my results. The bots' ratings stay fixed."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from rummi.bots.catalog import default_level, levels
from rummi.service.me.results import Played, Result

_FIRST_DEVIATION = 400

# This beta makes a lead of 400 odds of 10 to 1. Tau lets a rating follow a player who improves. The
# default gamma slows the fall of the deviation, which suits matches of many teams and not pairs.
_MODEL = BradleyTerryFull(beta=400 / math.log(10) / math.sqrt(2), tau=6, gamma=lambda *_: 1.0)


class Rating(NamedTuple):
    value: float
    deviation: float


def first_rating(game: str) -> Rating:
    return Rating(_anchors(game)[default_level(game)].value, _FIRST_DEVIATION)


def ratings_after(matches: Iterable[Played]) -> dict[str, tuple[Rating, Rating]]:
    """My rating before and after each match that had a rated round, by the match's id.

    A friend starts as a newcomer, and is rated by our rounds together alone.
    """
    known: dict[tuple[str, object], Rating] = {}
    changes = {}
    for played in matches:
        result, game = played.result, played.result.game
        anchors, newcomer = _anchors(game), first_rating(game)
        before = mine = known.get((game, "me"), newcomer)
        for seat, won in _duels(result):
            level, other = result.players[seat].bot, (game, played.who(seat))
            if level is None:
                mine, known[other] = _rate(mine, known.get(other, newcomer), won)
            elif level in anchors:
                mine, _ = _rate(mine, anchors[level], won)
        if mine is not before:
            known[game, "me"] = mine
            changes[result.match] = before, mine
    return changes


def suggested_level(game: str, rating: Rating) -> str:
    """The nearest opponent to what I have shown for sure, so that early luck leads to no cliff."""
    shown = rating.value - rating.deviation
    return min(levels(game), key=lambda level: abs(level.rating - shown)).name


def _duels(result: Result) -> Iterator[tuple[int, bool]]:
    """Each opponent, and whether I won: a round's winner beats each of the others.

    Partners win together, and so does whoever else scored as much as the winner. A seat that had
    help is in no duel.
    """
    if result.shared:
        return
    for each in result.rounds:
        if each.winner is None or result.seat in each.helped:
            continue
        best = each.scores[each.winner]
        won = [score == best for score in each.scores]
        if result.partner is not None:
            won = [
                (seat in result.team) == (each.winner in result.team) for seat in range(len(won))
            ]
        for seat, has_won in enumerate(won):
            if has_won != won[result.seat] and seat not in each.helped:
                yield seat, not has_won


def _rate(mine: Rating, theirs: Rating, won: bool) -> tuple[Rating, Rating]:
    teams = [[_MODEL.rating(*rating)] for rating in (mine, theirs)]
    [me], [them] = _MODEL.rate(teams, ranks=[1, 2] if won else [2, 1])
    return Rating(me.mu, me.sigma), Rating(them.mu, them.sigma)


def _anchors(game: str) -> dict[str, Rating]:
    return {level.name: Rating(level.rating, 0) for level in levels(game)}
