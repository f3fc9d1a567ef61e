"""Learn when to open, and print `FITTED` for the expert's timing.py.

    python -m scripts.fit_timing [DEALS]

In each turn of a race in which the player could open, it is played on once after opening and once
after drawing, and the difference in who wins is fitted by least squares. Later turns follow the
weights in force, so a run improves on those.
"""

from __future__ import annotations

import sys
from collections.abc import Sequence
from multiprocessing import Pool
from random import Random

import numpy as np

from rummi.bots.sabra import bags
from rummi.bots.sabra.bags import Bag
from rummi.bots.sabra.expert.timing import FITTED, features, opening_pays
from rummi.bots.sabra.gifts import gift_weights
from scripts.race import BOX, ORACLE, Race


def offer(race: Race) -> tuple[Bag, Sequence[float]]:
    """The cheapest opening, which may be none, and the features of the moment."""
    rack, *others = race.racks
    weights = gift_weights(BOX, race.table, rack)
    opening = race.opening(weights)
    gift, sizes = -bags.weigh(opening, weights), [bags.size(each) for each in others]
    return opening, features(ORACLE, race.table, rack, gift, sizes)


def wins_after_drawing(race: Race) -> bool:
    while race.circuit(0):
        opening, values = offer(race)
        if opening and opening_pays(values):
            return race.wins_after(opening)
    return False


def experiment(seed: int) -> list[tuple[Sequence[float], int]]:
    """Each moment's features, and what opening gained over drawing."""
    random, race, moments = Random(seed), Race(seed), []
    while True:
        opening, values = offer(race)
        if opening:
            gain = race.copy().wins_after(opening) - wins_after_drawing(race.copy())
            moments.append((values, gain))
            # Now and then it waits too long, to see those moments too.
            if opening_pays(values) and random.random() < 0.75:
                return moments
        if not race.circuit(0):
            return moments


def main(deals: int = 200_000) -> None:
    with Pool() as pool:
        races = pool.map(experiment, range(deals))
    rows, gains = zip(*(moment for race in races for moment in race), strict=True)
    weights = np.linalg.lstsq(np.array(rows), np.array(gains), rcond=None)[0]
    for name, weight in zip(FITTED, weights, strict=True):
        print(f'    "{name}": {1000 * weight:.3g},')


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
