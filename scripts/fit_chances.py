"""Learn how far to trust the playouts, and print `FITTED` for the coach's chances.py.

    python -m scripts.fit_chances [ROUNDS]

It fits a conditional logit, by maximum likelihood, to who won rounds between mixed bots.
"""

from __future__ import annotations

import sys
from collections.abc import Sequence
from multiprocessing import Pool
from random import Random

import numpy as np
from numpy.typing import NDArray

from rummi.bots.catalog import create, names
from rummi.bots.protocol import Bot
from rummi.coach.chances import FITTED, Features, features
from rummi.core.rules import STANDARD
from rummi.games.match import Match
from rummi.games.sabra.game import SABRA
from rummi.games.sabra.state import State

_CAUTION = 0.95  # The plain fit rates clear favourites about three points too high.


def mixed_bots(seed: str) -> list[Bot]:
    """Two to four of Sabra's bots, each of them as likely as any other."""
    random = Random(seed)
    chosen = random.choices(names(SABRA.name), k=random.randint(2, 4))
    return [create(SABRA.name, name) for name in chosen]


def play_round(bots: Sequence[Bot], seed: str) -> list[State]:
    """The states of a round, from the deal on."""
    states = [Match.new(SABRA, STANDARD, len(bots)).deal(seed.encode()).state]
    while (state := states[-1]).outcome is None:
        move = bots[state.to_move].move(SABRA.view(state, state.to_move))
        states.append(SABRA.apply(state, move))
    return states


def fit_logit(cases: Sequence[tuple[Features, int]]) -> NDArray[np.float64]:
    """The weights under which each case's winner is most likely, by Newton's method."""
    weights = np.zeros(len(cases[0][0][0]))
    for _ in range(8):
        slope, curvature = np.zeros_like(weights), np.zeros((len(weights), len(weights)))
        for seats, winner in cases:
            values = np.array(seats)
            odds = np.exp(values @ weights)
            shares = odds / odds.sum()
            centred = values - shares @ values
            slope += centred[winner]
            curvature += centred.T * shares @ centred
        weights += np.linalg.solve(curvature, slope)
    return weights


def _cases(number: int) -> list[tuple[Features, int]]:
    states = play_round(mixed_bots(f"fit {number}"), f"fit {number}")
    outcome, points = states[-1].outcome, features(states) or {}
    assert outcome is not None
    return [] if outcome.winner is None else [(seats, outcome.winner) for seats in points.values()]


def main(rounds: int = 1500) -> None:
    with Pool() as pool:
        cases = [case for each in pool.imap(_cases, range(rounds)) for case in each]
    for name, weight in zip(FITTED, fit_logit(cases), strict=True):
        print(f'    "{name}": {_CAUTION * weight:.3g},')


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
