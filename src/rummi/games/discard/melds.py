"""Sets on a table that is never rearranged: what they are worth, and how they may grow."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from rummi.core.errors import IllegalMove
from rummi.core.messages import Message
from rummi.core.sets import SMALLEST_SET, Reading, flaw, readings
from rummi.core.tiles import JOKER, Table, Tile, Tiles, tile_list
from rummi.games.score_parts import RACK, ScorePart

TOP_VALUE = 10


class Melding(NamedTuple):
    """A legal change to the table.

    `own_value` is the worth of the new sets as far as they came from the rack alone, and `added`
    says whether a set that lay there has had a tile.
    """

    table: Table
    played: Tiles
    own_value: int
    added: bool


def tile_value(tile: Tile, joker: int) -> int:
    """What a tile left on a rack costs."""
    if tile.is_joker:
        return joker
    return TOP_VALUE if tile.number == 1 else min(tile.number, TOP_VALUE)


def rack_value(rack: Tiles, joker: int) -> int:
    return sum(tile_value(tile, joker) for tile in rack)


def rack_part(rack: Tiles, joker: int) -> ScorePart:
    """A rack's value as a negative part of a score, explained where it is not the plain sum."""
    value = rack_value(rack, joker)
    if value == rack.points(joker):
        return ScorePart(RACK, -value)
    return ScorePart(Message("Left on the rack, with 1, 11, 12 and 13 counting 10"), -value)


@lru_cache(maxsize=1 << 14)
def read_meld(tiles: tuple[Tile, ...]) -> Reading | None:
    """The best reading of the tiles as a set, or None. A 1 counts 1 only in a low run."""
    valued = [
        reading._replace(value=sum(_place_values(reading)))
        for reading in readings(tiles, one_after_thirteen=True)
    ]
    return max(valued, key=lambda reading: reading.value, default=None)


def check_melding(before: Table, rack: Tiles, after: Table) -> Melding:
    """The change from `before` to `after`, or raise `IllegalMove`.

    The first sets of `after` must be those of `before`, in order, grown or not.
    """
    sets = [_read(row) for row in after]
    for index, old in enumerate(before):
        if index >= len(sets) or not continues(_read(old), sets[index]):
            message = Message(
                "The table is never rearranged: {tiles} may only grow, or give up a joker for the "
                "tile that it stands for.",
                tiles=old,
            )
            raise IllegalMove("table-rearranged", message, old)
    laid = Counter(after.tiles)
    laid.subtract(before.tiles)
    if laid[JOKER] < 0:
        message = Message("A joker that you swap must be melded again at once.")
        raise IllegalMove("joker-kept", message, [JOKER])
    if lacking := Tiles((laid - Counter(rack)).elements()):
        message = Message("You do not hold {tiles}.", tiles=tile_list(t.name for t in lacking))
        raise IllegalMove("tile-not-held", message, lacking)
    table = Table(reading.tiles for reading in sets)
    return Melding(
        table,
        Tiles(laid.elements()),
        own_value(sets[len(before) :], rack.count(JOKER), _place_values),
        any(Counter(old) != Counter(new) for old, new in zip(before, table, strict=False)),
    )


def _read(row: Tiles) -> Reading:
    reading = read_meld(row)
    if reading is None:
        raise IllegalMove("invalid-set", flaw(row, one_after_thirteen=True), row)
    return reading


def _place_values(reading: Reading) -> list[int]:
    if reading.kind == "group" and reading.places[0] == 1:
        return [TOP_VALUE] * len(reading.places)
    return [min(place, TOP_VALUE) for place in reading.places]


def continues(old: Reading, new: Reading) -> bool:
    """Whether every old place is still filled, and every numbered tile is where it was."""
    now = set(zip(new.places, new.tiles, strict=True))
    return (
        new.kind == old.kind
        and len(new.tiles) >= len(old.tiles)
        and set(new.places) >= set(old.places)
        and all(
            tile == JOKER or (place, tile) in now
            for place, tile in zip(old.places, old.tiles, strict=True)
        )
    )


def own_value(
    sets: Sequence[Reading], jokers: int, values: Callable[[Reading], Sequence[int]]
) -> int:
    """The most that parts of these sets are worth, using at most `jokers` jokers.

    An opening counts only what came from the rack, and not a joker freed from the table.
    `values` gives the worth of each place in a set.
    """
    if sum(each.tiles.count(JOKER) for each in sets) <= jokers:
        return sum(each.value for each in sets)
    return max(
        value + own_value(sets[1:], jokers - used, values)
        for used, value in set(_parts(sets[0], values(sets[0])))
        if used <= jokers
    )


def _parts(reading: Reading, values: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The number of jokers and the value of each part of a set that is a set itself."""
    yield 0, 0
    size = len(reading.tiles)
    if JOKER not in reading.tiles:
        yield 0, reading.value
        return
    for length in range(SMALLEST_SET, size + 1):
        spans = (range(start, start + length) for start in range(size - length + 1))
        for part in spans if reading.kind == "run" else combinations(range(size), length):
            yield sum(reading.tiles[at] == JOKER for at in part), sum(values[at] for at in part)
