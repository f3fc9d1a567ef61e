"""One player who draws against three who lay all that they can: what the expert learns from."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from random import Random

from rummi.bots.sabra import bags
from rummi.bots.sabra.bags import ONE, Bag
from rummi.bots.sabra.expert.oracle import Oracle
from rummi.core.rules import STANDARD
from rummi.core.tiles import TILES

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

    def opening(self, weights: Sequence[int]) -> Bag:
        return ORACLE.play(0, self.racks[0], False, weights)

    def wins_after(self, played: Bag) -> bool:
        while self.circuit(played):
            if ORACLE.fits(self.table + self.racks[0]):
                return True
            played = 0
        return all(self.racks)
