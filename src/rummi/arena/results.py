"""Win rates and points per round, with 95% intervals.

The rounds of one deal share their luck, so the unit of every interval is the deal.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, variance
from typing import NamedTuple

from rummi.arena.contest import Forfeit, Round

Interval = tuple[float, float]

_Z = NormalDist().inv_cdf(0.975)
_T_FOR_FEW_DEALS = (12.706, 4.303, 3.182, 2.776)


class Result(NamedTuple):
    """One bot's figures. A single deal gives no interval for the score."""

    bot: str
    win_rate: float
    win_rate_interval: Interval
    mean_score: float
    mean_score_interval: Interval | None
    forfeits: int


class Tally:
    """Collects the rounds of a contest, deal by deal."""

    def __init__(self, bots: Sequence[str]) -> None:
        self.bots = bots
        self.games = 0
        self.undecided = 0
        self.forfeits: list[Forfeit] = []
        self._wins: list[list[float]] = [[] for _ in bots]
        self._scores: list[list[float]] = [[] for _ in bots]

    def add(self, deal: Sequence[Round]) -> None:
        self.games += len(deal)
        self.undecided += sum(not any(each.wins) for each in deal)
        self.forfeits += [forfeit for each in deal for forfeit in each.forfeits]
        for player in range(len(self.bots)):
            self._wins[player].append(fmean(each.wins[player] for each in deal))
            self._scores[player].append(fmean(each.scores[player] for each in deal))

    def results(self) -> list[Result]:
        return [
            Result(
                bot,
                fmean(self._wins[player]),
                rate_interval(self._wins[player], self.games),
                fmean(self._scores[player]),
                mean_interval(self._scores[player]),
                sum(forfeit.player == player for forfeit in self.forfeits),
            )
            for player, bot in enumerate(self.bots)
        ]


def mean_interval(deals: Sequence[float]) -> Interval | None:
    """Student's 95% interval for the mean over these deals, or None for a single deal."""
    if len(deals) < 2:
        return None
    mean, reach = fmean(deals), _t_quantile(len(deals) - 1) * sqrt(variance(deals) / len(deals))
    return mean - reach, mean + reach


def rate_interval(deals: Sequence[float], games: int) -> Interval:
    """Wilson's interval, on as many independent games as the spread between deals is worth.

    Unlike the normal interval it stays within 0 and 1, and does not vanish when all are won.
    """
    rate = fmean(deals)
    spread = variance(deals) if len(deals) > 1 else 0
    size = min(games, rate * (1 - rate) * len(deals) / spread) if spread else len(deals)
    pull = _Z**2 / size
    centre = (rate + pull / 2) / (1 + pull)
    reach = sqrt(pull * (rate * (1 - rate) + pull / 4)) / (1 + pull)
    return max(0.0, min(rate, centre - reach)), min(1.0, max(rate, centre + reach))


def _t_quantile(freedom: int) -> float:
    if freedom <= len(_T_FOR_FEW_DEALS):
        return _T_FOR_FEW_DEALS[freedom - 1]
    # The Cornish–Fisher series, which is within 0.001 from here on.
    terms = (
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
        (79 * _Z**9 + 776 * _Z**7 + 1482 * _Z**5 - 1920 * _Z**3 - 945 * _Z) / 92160,
    )
    return sum(term / freedom**power for power, term in enumerate(terms))
