"""Reading a row of tiles as a run or a group."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from typing import Literal, NamedTuple

from rummi.core.messages import Message
from rummi.core.tiles import COLOURS, HIGHEST, JOKER, Tile, Tiles, tile_of

SMALLEST_SET = 3
HIGH_ONE = HIGHEST + 1
"""The place of a 1 that follows 13."""


class Reading(NamedTuple):
    """A valid set with its kind and its value.

    `places` has the number that each tile stands for, with `HIGH_ONE` for a 1 after 13.
    """

    kind: Literal["run", "group"]
    tiles: Tiles
    places: tuple[int, ...]
    value: int

    def stands_for(self, index: int) -> Tiles:
        """The tiles that could lie at `index`: several only for a joker in a group."""
        if self.tiles[index] != JOKER:
            return Tiles([self.tiles[index]])
        present = {tile.colour for tile in self.tiles if tile != JOKER}
        colours = present if self.kind == "run" else set(COLOURS) - present
        return Tiles(tile_of(colour, face(self.places[index])) for colour in sorted(colours))


def face(place: int) -> int:
    """The number printed on the tile at a place in a run, which is also what it counts."""
    return 1 if place == HIGH_ONE else place


@lru_cache(maxsize=1 << 15)
def read_set(tiles: tuple[Tile, ...], one_after_thirteen: bool = False) -> Reading | None:
    """The set in the order given or, failing that, in its most valuable order. None if no set."""
    # The first of equal values wins, so a run beats a group on a tie.
    return max(readings(tiles, one_after_thirteen), key=lambda each: each.value, default=None)


def readings(tiles: tuple[Tile, ...], one_after_thirteen: bool = False) -> list[Reading]:
    """The sets that the tiles make in the order given, runs first, or else in any order."""
    if len(tiles) < SMALLEST_SET:
        return []
    runs = _runs(tiles, HIGH_ONE if one_after_thirteen else HIGHEST)
    group = _group(tiles)
    as_they_lie = [run for run in runs if run.tiles == tiles] + ([group] if group else [])
    return as_they_lie or runs


def _group(tiles: tuple[Tile, ...]) -> Reading | None:
    numbered = [tile for tile in tiles if tile != JOKER]
    numbers = {tile.number for tile in numbered} or {HIGHEST}
    if len(tiles) > len(COLOURS) or len(numbers) > 1 or len(set(numbered)) < len(numbered):
        return None
    (number,) = numbers
    return Reading("group", Tiles(tiles), (number,) * len(tiles), number * len(tiles))


def _runs(tiles: tuple[Tile, ...], last_place: int) -> list[Reading]:
    """Every run that these tiles make, in any order."""
    numbered = [tile for tile in tiles if tile != JOKER]
    if len({tile.colour for tile in numbered}) != 1:
        return []
    runs = []
    for start in range(1, last_place - len(tiles) + 2):
        places = tuple(range(start, start + len(tiles)))
        # Only a run of 14 has two places for a 1; try it from both ends.
        for step in (1, -1) if len(tiles) == HIGH_ONE else (1,):
            waiting = {tile.number: tile for tile in numbered}
            spare = Counter(tile.number for tile in numbered)
            row = []
            for number in map(face, places[::step]):
                row.append(waiting[number] if spare[number] > 0 else JOKER)
                spare[number] -= 1
            if row.count(JOKER) == len(tiles) - len(numbered):
                runs.append(Reading("run", Tiles(row[::step]), places, sum(map(face, places))))
    return runs


def flaw(
    tiles: tuple[Tile, ...], one_after_thirteen: bool = False, printed: Tiles | None = None
) -> Message:
    """Why these tiles, which `read_set` refuses, are no set. It names them as `printed`."""
    return Message(
        "{tiles} is not a set: {cause}.",
        tiles=printed or Tiles(tiles),
        cause=_cause(tiles, one_after_thirteen),
    )


def _cause(tiles: tuple[Tile, ...], one_after_thirteen: bool) -> Message:
    numbered = [tile for tile in tiles if tile != JOKER]
    numbers = {tile.number for tile in numbered}
    twice = next((tile for tile, count in Counter(numbered).items() if count > 1), None)
    if len(tiles) < SMALLEST_SET:
        return Message("a set needs at least three tiles")
    if len(numbers) <= 1:
        if twice is not None:
            return Message("a group takes each colour once, and it has {tile} twice", tile=twice)
        return Message("a group has at most four tiles")
    if len({tile.colour for tile in numbered}) > 1:
        return Message("a run has one colour, and a group has one number")
    if twice is not None:
        return Message("a run takes each number once, and it has {tile} twice", tile=twice)
    if len(tiles) > HIGHEST:
        return Message("it is longer than the longest run")
    if {1, HIGHEST} <= numbers and len(tiles) < HIGHEST // 2:
        if not one_after_thirteen:
            return Message("a run ends at 13, and a 1 cannot follow it")
        if 2 in numbers:
            return Message("a run ends with the 1 that follows 13")
    places = {HIGH_ONE if n == 1 and one_after_thirteen and 13 in numbers else n for n in numbers}
    gaps = [place for place in range(min(places), max(places)) if place not in places]
    return Message(
        "a run has no gaps, and it lacks {tiles}",
        tiles=Tiles(tile_of(numbered[0].colour, place) for place in gaps),
    )
