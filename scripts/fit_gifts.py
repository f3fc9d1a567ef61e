"""Learn what each tile of an opening gives away, and print `FITTED` for gifts.py.

    python -m scripts.fit_gifts [DEALS]

At a random moment a race is played on once for each of a few openings, and the differences in who
wins are fitted, by least squares, to the differences in the openings' features.
"""

from __future__ import annotations

import sys
from random import Random

import numpy as np

from rummi.bots.sabra import bags
from rummi.bots.sabra.gifts import FITTED, features
from rummi.core.tiles import NUMBERED
from scripts.race import BOX, Race


def experiment(seed: int) -> tuple[np.ndarray, np.ndarray] | None:
    """Each opening's features and loss, less their means over the openings tried."""
    random, race = Random(seed), Race(seed)
    moment = random.randrange(25, 56)
    if not race.reach(moment):
        return None
    tastes = [
        (*(-random.randrange(4, 24) for _ in NUMBERED), -random.randrange(10, 40)) for _ in range(4)
    ]
    openings = sorted({race.opening(weights) for weights in tastes})
    if len(openings) == 1:
        return None
    by_tile = features(BOX, race.table, race.racks[0])
    rows = np.array([np.sum([by_tile[t] for t in bags.tiles(each)], axis=0) for each in openings])
    losses = np.array([not race.copy().wins_after(each) for each in openings], dtype=float)
    return rows - rows.mean(axis=0), losses - losses.mean()


def main(deals: int = 50_000) -> None:
    rows, losses = zip(*filter(None, map(experiment, range(deals))), strict=True)
    weights = np.linalg.lstsq(np.concatenate(rows), np.concatenate(losses), rcond=None)[0]
    for name, weight in zip(FITTED, weights, strict=True):
        print(f'    "{name}": {round(1000 * weight)},')


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
