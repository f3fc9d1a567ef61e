"""Learn what each tile of an opening gives away, and print `FITTED` for the expert's gifts.py.

    python -m scripts.fit_gifts [DEALS]

One player draws against three who lay all that they can. At a random moment the round is played
on once for each of a few openings, and the differences in who wins are fitted, by least squares,
to the differences in the openings' features.
"""

from __future__ import annotations

import sys
from copy import copy
from random import Random

import numpy as np

from rummi.bots.sabra import bags
from rummi.bots.sabra.bags import ONE, Bag
from rummi.bots.sabra.expert.gifts import FITTED, features
from rummi.bots.sabra.expert.oracle import Oracle
from rummi.core.rules import STANDARD
from rummi.core.tiles import NUMBERED, TILES

SEATS = 4
BOX = STANDARD.box()
MOST_TILES = tuple(100 + tile.number for tile in TILES)
ORACLE = Oracle(STANDARD, nodes=1 << 62)


class Race:
    """Seat 0 holds its tiles. Each seat has its own pile, so that variants share their luck."""

    def __init__(self, seed: int) -> None:
        tiles = Random(f"gifts {seed}").sample(BOX.tiles, BOX.size)
        hands = [tiles[seat::SEATS] for seat in range(SEATS)]
        self.racks = [bags.of(hand[: STANDARD.rack_size]) for hand in hands]
        self.piles = [hand[STANDARD.rack_size :] for hand in hands]
        self.opened = [False] * SEATS
        self.table = 0

    def copy(self) -> Race:
        twin = copy(self)
        twin.racks, twin.opened = list(self.racks), list(self.opened)
        twin.piles = [list(pile) for pile in self.piles]
        return twin

    def turn(self, seat: int, played: Bag) -> None:
        if played:
            self.table += played
            self.racks[seat] -= played
            self.opened[seat] = True
        elif pile := self.piles[seat] or max(self.piles, key=len):
            self.racks[seat] += ONE[pile.pop()]

    def circuit(self, played: Bag) -> bool:
        """One turn each, from seat 0's play. Whether the round goes on."""
        self.turn(0, played)
        for seat in range(1, SEATS):
            rack, opened = self.racks[seat], self.opened[seat]
            self.turn(seat, ORACLE.most(self.table, rack, opened, MOST_TILES))
        return all(self.racks) and any(self.piles)

    def reach(self, tiles: int) -> bool:
        """Draw until seat 0 can open and has so many tiles within reach. Whether it got there."""
        while bags.size(self.table + self.racks[0]) < tiles or not self.opening(MOST_TILES):
            if not self.circuit(0):
                return False
        return True

    def opening(self, weights: tuple[int, ...]) -> Bag:
        return ORACLE.play(0, self.racks[0], False, weights)

    def wins_after(self, played: Bag) -> bool:
        while self.circuit(played):
            if ORACLE.fits(self.table + self.racks[0]):
                return True
            played = 0
        return all(self.racks)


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
