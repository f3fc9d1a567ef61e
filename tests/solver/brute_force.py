"""Every legal turn of a small position, by trying every table. It shares no solver code."""

from collections import Counter
from contextlib import suppress
from itertools import combinations, permutations

from rummi.core.errors import IllegalMove
from rummi.core.kept import count_kept
from rummi.core.sets import read_set
from rummi.core.tiles import JOKER, Table, Tiles
from rummi.core.turn import check_turn


def tidiest_turns(position):
    """For each choice of rack tiles that can be played, the most sets that it can keep."""
    high_one = position.rules.one_after_thirteen
    tiles = Counter(position.table.tiles + position.rack)
    rack = Counter(position.rack)
    best = {}
    for rows, left in _every_table(_every_set(tiles, high_one), tiles, rack):
        played, table = Tiles(sorted(position.rack.without(left))), Table(rows)
        if best.get(played) == len(position.table):
            continue
        kept = count_kept(position.table, table, high_one)
        if kept > best.get(played, -1):
            with suppress(IllegalMove):
                check_turn(position, table)
                best[played] = kept
    return best


def _every_set(tiles, high_one):
    """Every order of tiles that is a set, but one order for groups in which it cannot matter."""
    # Only a run of 14 has a tile twice, and these positions are too small for one.
    numbered = sorted(tile for tile in tiles if tile != JOKER)
    families = [[tile for tile in numbered if tile.colour == colour] for colour in range(4)]
    families += [[tile for tile in numbered if tile.number == number] for number in range(1, 14)]
    rows = set()
    for family in families:
        for size in range(len(family) + 1):
            for real in combinations(family, size):
                for wild in range(tiles[JOKER] + 1):
                    if size + wild >= 3 and read_set(real + (JOKER,) * wild, high_one):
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


def _every_table(rows, tiles, may_stay):
    """Lay the lowest tile in each way, or leave its copies on the rack. Yields both parts."""
    if not tiles:
        yield [], []
        return
    lowest = min(tiles)
    if tiles[lowest] <= may_stay[lowest]:
        rest = Counter({tile: count for tile, count in tiles.items() if tile != lowest})
        for table, left in _every_table([r for r in rows if lowest not in r], rest, may_stay):
            yield table, left + [lowest] * tiles[lowest]
    for index, row in enumerate(rows):
        if lowest in row:
            rest = tiles - Counter(row)
            later = [r for at, r in enumerate(rows) if at >= index or lowest not in r]
            fitting = [r for r in later if r.count(JOKER) <= rest[JOKER] and rest.keys() >= set(r)]
            for table, left in _every_table(fitting, rest, may_stay):
                yield [row, *table], left
