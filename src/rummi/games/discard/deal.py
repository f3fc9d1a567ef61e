"""Dealing a round."""

from __future__ import annotations

from rummi.core.tiles import Box, Tiles
from rummi.games.discard.rules import HAND_SIZE, DiscardRules
from rummi.games.discard.state import State
from rummi.games.shuffle import Shuffler

BOX = Box()


def deal(
    rules: DiscardRules, seats: int, seed: bytes, starter: int | None, *, numbered: bool = False
) -> State:
    """The racks come from the front of the shuffle, seat by seat, whoever starts. Its last tile
    is turned up, or its last `numbered` one. A starter is drawn after the shuffle.
    """
    shuffler = Shuffler(seed)
    tiles = list(shuffler.shuffle(BOX.tiles))
    last = -1
    while numbered and tiles[last].is_joker:
        last -= 1
    face_up = tiles.pop(last)
    if starter is None:
        starter = shuffler.below(seats)
    return State(
        rules=rules.for_seats(seats),
        starter=starter,
        racks=tuple(Tiles(tiles[at * HAND_SIZE : (at + 1) * HAND_SIZE]) for at in range(seats)),
        stock=Tiles(tiles[seats * HAND_SIZE :]),
        piles=(Tiles(),) * seats,
        face_up=face_up,
        known=(Tiles(),) * seats,
        opened=(False,) * seats,
        has_taken=(False,) * seats,
        to_move=starter,
    )
