"""Every legal turn of a small position, by trying every table. It shares no solver code."""

from collections import Counter
from itertools import combinations, permutations

from rummi.core.errors import IllegalMove
from rummi.core.sets import read_set
from rummi.core.tiles import JOKER, Table, Tiles
from rummi.core.turn import check_turn


def legal_turns(position):
    tiles = Counter(position.table.tiles + position.rack)
    rows = _every_set(tiles, position.rules.one_after_thirteen)
    for table in _every_table(rows, tiles, Counter(position.rack), 0):
        try:
            yield check_turn(position, Table(table))
        except IllegalMove:
            continue


def _every_set(tiles, high_one):
    """Every order of tiles that is a set, but one order for groups in which it cannot matter."""
    numbered = sorted(tile for tile in tiles.elements() if tile != JOKER)
    families = [[tile for tile in numbered if tile.colour == colour] for colour in range(4)]
    families += [[tile for tile in numbered if tile.number == number] for number in range(1, 14)]
    rows = set()
    for family in families:
        for size in range(len(family) + 1):
            for real in set(combinations(family, size)):
                for wild in range(tiles[JOKER] + 1):
                    if read_set(real + (JOKER,) * wild, high_one):
                        rows |= _orders(real, wild, high_one)
    return sorted(rows)


def _orders(real, wild, high_one):
    size = len(real) + wild
    if len({tile.colour for tile in real}) > 1:
        return {Tiles(row) for row in permutations(real + (JOKER,) * wild) if wild > 1} or {
            Tiles(real + (JOKER,) * wild)
        }
    orders = set()
    for line in {real, real[1:] + real[:1]}:
        for places in combinations(range(size), wild):
            rest = iter(line)
            row = Tiles(JOKER if at in places else next(rest) for at in range(size))
            if read_set(row, high_one).tiles == row:
                orders.add(row)
    return orders


def _every_table(rows, tiles, may_stay, start):
    """Lay the lowest tile in each way, or leave its copies on the rack."""
    if not +tiles:
        yield []
        return
    lowest = min(+tiles)
    if tiles[lowest] <= may_stay[lowest]:
        yield from _every_table(rows, tiles - Counter({lowest: tiles[lowest]}), may_stay, 0)
    for index in range(start, len(rows)):
        row = rows[index]
        if lowest in row and all(row.count(tile) <= tiles[tile] for tile in row):
            rest = tiles - Counter(row)
            for table in _every_table(rows, rest, may_stay, index if rest[lowest] else 0):
                yield [row, *table]
