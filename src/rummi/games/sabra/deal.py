"""Choosing the starter and dealing a round."""

from __future__ import annotations

from itertools import count

from rummi.core.rules import Rules
from rummi.core.tiles import Box, Table, Tile, Tiles
from rummi.games.sabra.state import StarterDraws, State
from rummi.games.shuffle import Shuffler


def deal(rules: Rules, seats: int, seed: bytes, starter: int | None = None) -> State:
    """A new round. With no `starter`, the players draw for it.

    The racks come from the first shuffle, seat by seat, so a seed is the same deal whoever starts.
    The starter is drawn from a later shuffle, which tells nothing about the first.
    """
    rules = rules.for_seats(seats)
    shuffler = Shuffler(seed)
    tiles = shuffler.shuffle(rules.box().tiles)
    draws: StarterDraws = ()
    if starter is None:
        starter, draws = _draw_for_start(shuffler, rules.box(), seats)
    size = rules.rack_size
    return State(
        rules=rules,
        seed=seed,
        starter=starter,
        starter_draws=draws,
        racks=tuple(Tiles(tiles[seat * size : (seat + 1) * size]) for seat in range(seats)),
        pool=Tiles(tiles[seats * size :]),
        table=Table(),
        opened=(False,) * seats,
        drawn=(Tiles(),) * seats,
        to_move=starter,
    )


def _draw_for_start(shuffler: Shuffler, box: Box, seats: int) -> tuple[int, StarterDraws]:
    """The starter and the tiles drawn. The highest starts; jokers and ties draw again."""
    supply = (tile for _ in count() for tile in shuffler.shuffle(box.tiles))
    draws: list[tuple[int, Tile]] = []
    contenders = list(range(seats))
    while len(contenders) > 1:
        numbers = {}
        for seat in contenders:
            for tile in supply:
                draws.append((seat, tile))
                if not tile.is_joker:
                    numbers[seat] = tile.number
                    break
        contenders = [seat for seat in contenders if numbers[seat] == max(numbers.values())]
    return contenders[0], tuple(draws)
