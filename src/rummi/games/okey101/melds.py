"""The sets and pairs on the table, and how they may change. Here `JOKER` stands for an okey."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from rummi.core.errors import IllegalMove
from rummi.core.messages import Message
from rummi.core.sets import Reading, flaw, read_set
from rummi.core.tiles import COLOURS, HIGHEST, JOKER, Table, Tile, Tiles, tile_list
from rummi.games.discard.cover import additions
from rummi.games.discard.indicator import Wilds
from rummi.games.discard.melds import continues, own_value

PAIR = 2


class Melding(NamedTuple):
    """A legal change to the table.

    - `laid`: the tiles that lie where they did not, so also an okey that was moved.
    - `freed`: the okeys that were swapped for their tiles.
    - `sets`, `pairs`: the new ones.
    - `own_value`, `own_pairs`: what these come to as far as they are from the rack alone.
    """

    table: Table
    laid: Tiles
    freed: int
    sets: int
    pairs: int
    own_value: int
    own_pairs: int


def is_pair(row: Tiles) -> bool:
    return len(row) == PAIR and (row[0] == row[1] or JOKER in row)


def fits(tile: Tile, table: Table) -> bool:
    """Whether the numbered tile could be added to a set on the table."""
    return any(tile in fitting(row) for row in table)


@lru_cache(maxsize=1 << 10)
def fitting(row: Tiles) -> set[Tile]:
    return {each.tiles[0] for _, each in additions(Table([row]), read_set, HIGHEST, reach=1)}


def check_melding(before: Table, rack: Tiles, after: Table, reach: int, wilds: Wilds) -> Melding:
    """The change from `before` to `after`, or raise `IllegalMove` with the tiles as printed.

    The first rows of `after` must be those of `before`, in order, grown or not.
    """
    table = Table(_in_order(row, wilds) for row in after)
    freed = sum(
        _freed(old, table[index] if index < len(table) else Tiles(), reach, wilds)
        for index, old in enumerate(before)
    )
    laid = Counter(table.tiles) + Counter({JOKER: freed}) - Counter(before.tiles)
    if lacking := wilds.swap_all(Tiles((laid - Counter(rack + (JOKER,) * freed)).elements())):
        message = Message("You do not hold {tiles}.", tiles=tile_list(t.name for t in lacking))
        raise IllegalMove("tile-not-held", message, lacking)
    new, okeys = table[len(before) :], rack.count(JOKER)
    sets = list(filter(None, map(read_set, new)))
    pairs = sorted(row.count(JOKER) for row in new if len(row) == PAIR)
    return Melding(
        table,
        Tiles(laid.elements()),
        freed,
        len(sets),
        len(pairs),
        own_value(sets, okeys, lambda reading: reading.places),
        sum(sum(pairs[: count + 1]) <= okeys for count in range(len(pairs))),
    )


def _in_order(row: Tiles, wilds: Wilds) -> Tiles:
    if is_pair(row):
        return row
    if reading := read_set(row):
        return reading.tiles
    printed = wilds.swap_all(row)
    if len(row) == PAIR:
        message = Message("{tiles} is not a pair: a pair is the same tile twice.", tiles=printed)
        raise IllegalMove("invalid-set", message, printed)
    raise IllegalMove("invalid-set", flaw(row, printed=printed), printed)


def _freed(old: Tiles, new: Tiles, reach: int, wilds: Wilds) -> int:
    """How many okeys a row has given up, or raise `IllegalMove` if it may not change so."""
    was, now, printed = read_set(old), read_set(new), wilds.swap_all(old)
    if len(old) == len(new) == PAIR:
        if sorted(old) == sorted(new):
            return 0
        if sorted(old) == [new[0], JOKER] and new[0] == new[1]:
            return 1
    elif was and now and continues(was, now):
        if was.kind == "group":
            return _freed_from_group(old, new, printed)
        _check_reach(was, now, reach, printed)
        kept = set(zip(now.places, now.tiles, strict=True))
        return sum(place not in kept for place in zip(was.places, was.tiles, strict=True))
    message = Message(
        "The table is never rearranged: {tiles} may only grow, or give up an okey for the tile "
        "that it stands for.",
        tiles=printed,
    )
    raise IllegalMove("table-rearranged", message, printed)


def _freed_from_group(old: Tiles, new: Tiles, printed: Tiles) -> int:
    freed = max(old.count(JOKER) - new.count(JOKER), 0)
    if freed and len(new) < len(COLOURS):
        message = Message("To take the okey from {tiles}, lay both missing colours.", tiles=printed)
        raise IllegalMove("both-colours", message, printed)
    return freed


def _check_reach(old: Reading, new: Reading, reach: int, printed: Tiles) -> None:
    if max(old.places[0] - new.places[0], new.places[-1] - old.places[-1]) > reach:
        message = Message(
            "In one turn, {tiles} may be given at most two tiles at each end.", tiles=printed
        )
        raise IllegalMove("too-many-added", message, printed)
