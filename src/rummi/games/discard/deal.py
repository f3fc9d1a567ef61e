"""Dealing a round."""

from __future__ import annotations

from rummi.core.tiles import Box, Tiles
from rummi.games.discard.rules import DiscardRules
from rummi.games.discard.state import State
from rummi.games.shuffle import Shuffler

BOX = Box()


def deal(
    rules: DiscardRules,
    seats: int,
    seed: bytes,
    starter: int | None,
    *,
    hand_size: int,
    turn_up_jokers: bool,
) -> State:
    """A new round. With no `starter`, one is drawn after the shuffle.

    The racks come from the front of the shuffle, seat by seat, whoever starts. Its last tile is
    turned up or, without `turn_up_jokers`, its last numbered one.
    """
    shuffler = Shuffler(seed)
    tiles = list(shuffler.shuffle(BOX.tiles))
    last = -1
    while tiles[last].is_joker and not turn_up_jokers:
        last -= 1
    face_up = tiles.pop(last)
    if starter is None:
        starter = shuffler.below(seats)
    return State(
        rules=rules.for_seats(seats),
        starter=starter,
        racks=tuple(Tiles(tiles[at * hand_size : (at + 1) * hand_size]) for at in range(seats)),
        stock=Tiles(tiles[seats * hand_size :]),
        piles=(Tiles(),) * seats,
        face_up=face_up,
        known=(Tiles(),) * seats,
        opened=(False,) * seats,
        has_taken=(False,) * seats,
        to_move=starter,
    )
