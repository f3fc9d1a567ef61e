"""The turn check's rule for locked jokers.

A joker may first be swapped for a rack tile; every set that still holds one must then be kept.
Copies of a tile cannot be told apart, so a turn is legal if any choice of swaps explains it.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from rummi.core.errors import IllegalMove
from rummi.core.kept import Slots, blocks, places_of, readings
from rummi.core.messages import Message
from rummi.core.position import Position
from rummi.core.rules import Rules
from rummi.core.sets import SMALLEST_SET, Reading
from rummi.core.tiles import JOKER, Tiles


class Claim(NamedTuple):
    """One way to explain a turn: the table places used so far, and the played tiles still free."""

    slots: Slots
    spare: Tiles

    def take(self, slots: Slots, tiles: Tiles) -> Claim | None:
        """This claim with these places and tiles used too. None if any of them is not free."""
        if slots & self.slots or any(tiles.count(t) > self.spare.count(t) for t in tiles):
            return None
        return Claim(self.slots | slots, self.spare.without(tiles))


class Swap(NamedTuple):
    """The rack tiles put into a locked set, how many jokers that frees, and what stays locked."""

    paid: Tiles
    freed: int
    still_locked: Reading | None


def locked_joker_claims(position: Position, after: list[Reading], played: Tiles) -> list[Claim]:
    """Every explanation of the turn that respects the locked sets, or raise `IllegalMove`."""
    rules = position.rules
    claims = {(Claim(frozenset(), played), 0)}
    for old in readings(position.table, rules.one_after_thirteen):
        if JOKER not in old.tiles:
            continue
        claims = {
            (following, freed + swap.freed)
            for swap in swaps(old, rules)
            for place in _places(swap, after)
            for claim, freed in claims
            if (following := claim.take(place, swap.paid))
        }
        if not claims:
            raise IllegalMove("locked-joker", _locked_reason(old, rules), old.tiles)
    if rules.freed_joker == "any-set":
        return [claim for claim, _ in claims]
    replayed = [each for claim, freed in claims for each in _new_sets(claim, freed, after)]
    if not replayed:
        message = Message("A freed joker (J) must go into a new set with two tiles from your rack.")
        raise IllegalMove("freed-joker", message, [JOKER])
    return replayed


def _places(swap: Swap, after: list[Reading]) -> list[Slots]:
    if swap.still_locked is None:
        return [frozenset()]
    return list(places_of(swap.still_locked, after, same_numbers=True))


def swaps(old: Reading, rules: Rules) -> Iterator[Swap]:
    """Every way to free some of the set's jokers, beginning with none."""
    jokers = [at for at, tile in enumerate(old.tiles) if tile == JOKER]
    yield Swap(Tiles(), 0, old)
    for freed in range(1, len(jokers) + 1):
        for paid, tiles in _exchanges(old, jokers, freed, rules):
            places = old.places if old.kind == "run" else old.places[:1] * len(tiles)
            rest = old._replace(tiles=tiles, places=places)
            yield Swap(paid, freed, rest if JOKER in tiles else None)


def _exchanges(
    old: Reading, jokers: list[int], freed: int, rules: Rules
) -> Iterator[tuple[Tiles, Tiles]]:
    """The rack tiles that free so many jokers, and the set that they leave."""
    if old.kind == "run":
        for chosen in combinations(jokers, freed):
            row = Tiles(
                old.stands_for(at)[0] if at in chosen else tile for at, tile in enumerate(old.tiles)
            )
            yield Tiles(row[at] for at in chosen), row
        return
    extra = rules.group_joker == "both" and len(old.tiles) == SMALLEST_SET
    for paid in combinations(old.stands_for(jokers[0]), freed + extra):
        yield Tiles(paid), Tiles(old.tiles.without([JOKER] * freed) + paid)


def _new_sets(claim: Claim, freed: int, after: list[Reading]) -> Iterator[Claim]:
    """The claims in which each freed joker lies in a set with two rack tiles of its own."""
    if not freed:
        yield claim
        return
    for index, new in enumerate(after):
        for block in blocks(new, SMALLEST_SET) if JOKER in new.tiles else ():
            tiles = Tiles(new.tiles[at] for at in block)
            if JOKER in tiles:
                slots = frozenset((index, at) for at in block)
                if following := claim.take(slots, tiles.without([JOKER])):
                    yield from _new_sets(following, freed - 1, after)


def _locked_reason(old: Reading, rules: Rules) -> Message:
    if old.kind == "group" and len(old.tiles) == SMALLEST_SET and rules.group_joker == "both":
        return Message(
            "The joker locks {tiles}: the set may only grow, unless you free the joker with "
            "both missing colours from your rack.",
            tiles=old.tiles,
        )
    return Message(
        "The joker locks {tiles}: the set may only grow, unless you swap the joker for the tile "
        "it stands for, from your rack.",
        tiles=old.tiles,
    )
