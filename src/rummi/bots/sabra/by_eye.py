"""The plays that a person sees without searching: whole sets on the rack, and tiles that fit."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from rummi.core.errors import IllegalMove
from rummi.core.position import Position
from rummi.core.sets import HIGH_ONE, SMALLEST_SET, Reading, face, read_set
from rummi.core.tiles import COLOURS, HIGHEST, JOKER, Table, Tile, Tiles, tile_of
from rummi.core.turn import check_turn, tiles_played

Tactic = Callable[[Table, Tiles, bool], Iterator[Table]]
"""Takes a table, a rack and whether a 1 may follow 13. Yields tables with more tiles laid."""


def sets_among(tiles: Tiles, wrap: bool) -> list[Reading]:
    """The sets that these tiles hold, those with fewest jokers and then most value first."""
    held = set(tiles)
    jokers = tiles.count(JOKER)
    last_place = HIGH_ONE if wrap else HIGHEST
    rows: list[Tiles] = []
    needed = max(SMALLEST_SET - jokers, 1)
    colours = Counter([tile.colour for tile in held])
    numbers = Counter([tile.number for tile in held])
    for colour in [colour for colour in COLOURS if colours[colour] >= needed]:
        line = [tile_of(colour, face(place)) for place in range(1, last_place + 1)]
        line = [tile if tile in held else JOKER for tile in line]
        for start in range(last_place):
            for end in range(start + SMALLEST_SET, min(last_place, start + HIGHEST) + 1):
                if line[start:end].count(JOKER) > jokers:
                    break
                rows.append(Tiles(line[start:end]))
    for number in [number for number in range(1, HIGHEST + 1) if numbers[number] >= needed]:
        group = [tile for colour in COLOURS if (tile := tile_of(colour, number)) in held]
        for size in range(max(SMALLEST_SET, len(group)), len(COLOURS) + 1):
            if size - len(group) <= jokers:
                rows.append(Tiles(group + [JOKER] * (size - len(group))))
    readings = [reading for row in rows if (reading := read_set(row, wrap))]
    return sorted(readings, key=lambda each: (each.tiles.count(JOKER), -each.value))


def opening(position: Position) -> Table | None:
    """The table after an opening, or None if none is found.

    Sets are taken off the rack one by one: those without jokers first or, if that falls short,
    those worth most first.
    """
    rules = position.rules
    for richest_first in (False, True):
        rack, value = position.rack, 0
        laid: list[Tiles] = []
        while sets := sets_among(rack, rules.one_after_thirteen):
            chosen = max(sets, key=lambda each: each.value) if richest_first else sets[0]
            laid.append(chosen.tiles)
            rack, value = rack.without(chosen.tiles), value + chosen.value
        if laid and value >= rules.opening_value:
            return Table([*position.table, *laid])
    return None


def new_sets(table: Table, rack: Tiles, wrap: bool) -> Iterator[Table]:
    for reading in sets_among(rack, wrap):
        yield Table([*table, reading.tiles])


def additions(table: Table, rack: Tiles, wrap: bool) -> Iterator[Table]:
    """Each table with one rack tile added to a set; high tiles first and a joker last."""
    for tile in sorted(set(rack), key=lambda tile: (-tile.number, tile)):
        for index, row in enumerate(table):
            if could_share_a_set(tile, min(row)) and (grown := read_set(Tiles((*row, tile)), wrap)):
                yield replace_set(table, index, grown.tiles)


def could_share_a_set(one: Tile, other: Tile) -> bool:
    """Whether two tiles have a colour or a number in common, or one is a joker."""
    return JOKER in (one, other) or one.colour == other.colour or one.number == other.number


def replace_set(table: Table, index: int, *rows: Tiles) -> Table:
    """The table with `rows` in place of its set at `index`."""
    return Table([*table[:index], *rows, *table[index + 1 :]])


def extend_play(position: Position, table: Table, tactics: Iterable[Tactic]) -> Table:
    """`table` after applying, again and again, the first tactic that leaves the turn legal."""
    wrap = position.rules.one_after_thirteen
    while rack := position.rack.without(tiles_played(position, table)):
        tables = (each for tactic in tactics for each in tactic(table, rack, wrap))
        following = next((each for each in tables if is_legal(position, each)), None)
        if following is None:
            break
        table = following
    return table


def find_play(position: Position, tactics: Iterable[Tactic]) -> Table | None:
    """The table after all that these tactics find, or None if they find nothing."""
    table = position.table if position.opened else opening(position)
    if table is None:
        return None
    if position.opened or position.rules.opening_table == "open":
        table = extend_play(position, table, tactics)
    return None if table == position.table else table


def is_legal(position: Position, table: Table) -> bool:
    try:
        check_turn(position, table)
    except IllegalMove:
        return False
    return True
