"""Blocks: tiles that the kernel keeps together in one set, each joker at a fixed number."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from rummi.core.sets import HIGH_ONE, SMALLEST_SET, Reading, face, read_set
from rummi.core.tiles import COLOURS, HIGHEST, JOKER, Tile, tile_of

# The values that the kernel's `blocks` module gives to these names.
GROUP = 4
BREAKABLE, FIXED, SEALED = range(3)


class Block(NamedTuple):
    """Tiles that lie together in one set, which may be longer."""

    first: int
    colour: int
    tiles: tuple[Tile, ...]
    hold: int = FIXED

    @property
    def value(self) -> int:
        if self.colour == GROUP:
            return self.first * len(self.tiles)
        return sum(map(face, range(self.first, self.first + len(self.tiles))))


def block_of(reading: Reading, hold: int = FIXED) -> Block:
    colour = GROUP if reading.kind == "group" else min(reading.tiles).colour
    return Block(reading.places[0], colour, reading.tiles, hold)


def is_ambiguous(tiles: tuple[Tile, ...]) -> bool:
    """Whether so few tiles have a number that they fit both a run and a group."""
    return len(tiles) - tiles.count(JOKER) <= 1


def blocks_from(tiles: tuple[Tile, ...], size: int, high_one: bool) -> Iterator[Block]:
    """Every block of this size that can be made from `tiles`."""
    held, jokers = set(tiles), tiles.count(JOKER)
    for number in range(1, HIGHEST + 1) if size <= len(COLOURS) else ():
        present = [tile for colour in COLOURS if (tile := tile_of(colour, number)) in held]
        for wild in range(min(jokers, size) + 1):
            for real in combinations(present, size - wild):
                yield Block(number, GROUP, _as_group(real, wild))
    for colour in COLOURS:
        line = [tile_of(colour, face(place)) for place in range(1, HIGH_ONE + high_one)]
        for start in range(len(line) - size + 1):
            row = line[start : start + size]
            present_at = [at for at, tile in enumerate(row) if tile in held]
            for wild in range(size - len(present_at), min(jokers, size) + 1):
                for real_at in combinations(present_at, size - wild):
                    run = tuple(tile if at in real_at else JOKER for at, tile in enumerate(row))
                    yield Block(start + 1, colour, run)


def _as_group(real: tuple[Tile, ...], wild: int) -> tuple[Tile, ...]:
    """The tiles and `wild` jokers, ordered to read as a group even if a joker is appended."""
    if len(real) != 1:
        return real + (JOKER,) * wild
    before = 1 if real[0].number == 1 else wild
    return (JOKER,) * before + real + (JOKER,) * (wild - before)


def placements(old: Reading, high_one: bool) -> Iterator[Block]:
    """Every way in which an ambiguous set can be kept, the present one first."""
    yield block_of(old)
    if old.kind == "group":
        yield from blocks_from(old.tiles, len(old.tiles), high_one)
    elif len(old.tiles) == SMALLEST_SET:
        real = min(old.tiles)
        for tile in (JOKER, *(tile_of(colour, real.number) for colour in COLOURS)):
            if tile != real:
                yield Block(real.number, GROUP, (*old.tiles, tile))


def keeping_its_numbers(block: Block, jokers: int, high_one: bool) -> Iterator[Block]:
    """The blocks to try in place of `block`, so that its jokers keep their numbers as it grows.

    Mostly that is `block` itself. But with `jokers` to spare, a lone tile needs care, since one
    more joker can turn a run into a group: `J r9 J` is 8 9 10, but `J J r9 J` is four 9s.
    """
    lone_tile = len(block.tiles) == SMALLEST_SET and block.tiles.count(JOKER) == 2
    if block.colour == GROUP or not lone_tile or jokers < 3:
        yield block
        return
    yield block._replace(hold=SEALED)
    for longer in _extensions(block, high_one):
        reading = read_set(longer.tiles, high_one)
        if reading and reading.kind == "run":
            yield longer
        else:
            yield from _extensions(longer, high_one)


def _extensions(run: Block, high_one: bool) -> Iterator[Block]:
    after = run.first + len(run.tiles)
    if run.first > 1:
        for tile in (tile_of(run.colour, run.first - 1), JOKER):
            yield Block(run.first - 1, run.colour, (tile, *run.tiles))
    if after <= HIGHEST + high_one:
        for tile in (tile_of(run.colour, face(after)), JOKER):
            yield Block(run.first, run.colour, (*run.tiles, tile))
