"""The turn check's rule for a player's first play."""

from __future__ import annotations

from collections import Counter
from functools import reduce
from operator import or_

from rummi.core.errors import IllegalMove
from rummi.core.kept import blocks, readings
from rummi.core.locked_jokers import Claim
from rummi.core.messages import Message
from rummi.core.position import Position
from rummi.core.rules import Rules
from rummi.core.sets import SMALLEST_SET, Reading, face
from rummi.core.tiles import Table, Tile, Tiles

# Any longer block splits into blocks of three to five tiles.
_BLOCK_SIZES = range(SMALLEST_SET, 2 * SMALLEST_SET)


def sets_beside_closed_table(position: Position, after: Table) -> list[Reading]:
    """The sets that a turn adds. Raises `IllegalMove` if it changes one that was there."""
    one_after_thirteen = position.rules.one_after_thirteen
    new = readings(after, one_after_thirteen)
    for old in readings(position.table, one_after_thirteen):
        same = [each for each in new if _identity(each) == _identity(old)]
        if not same:
            message = Message(
                "Your opening must be new sets from your rack alone, so {tiles} has to stay as "
                "it is in this turn.",
                tiles=old.tiles,
            )
            raise IllegalMove("table-closed", message, old.tiles)
        new.remove(same[0])
    return new


def check_closed_opening(rules: Rules, new: list[Reading], played: Tiles) -> None:
    """Raise `IllegalMove` unless the new sets reach the opening value."""
    value = sum(each.value for each in new)
    if value < rules.opening_value:
        message = Message(
            "An opening must be worth {needed} or more, and {tiles} comes to {value}.",
            needed=rules.opening_value,
            tiles=Table(each.tiles for each in new),
            value=value,
        )
        raise IllegalMove("opening-too-low", message, played)


def check_open_opening(
    rules: Rules, after: list[Reading], claims: list[Claim], played: Tiles
) -> None:
    """Raise `IllegalMove` unless sets from the rack alone, grown or not, are worth enough."""
    # Even an opening value of 0 asks for one set.
    needed = max(rules.opening_value, 1)
    value = 0
    for claim in claims:
        value = max(value, _best_value(after, claim, needed))
        if value >= needed:
            return
    message = Message(
        "An opening needs sets from your rack alone that are worth {needed} or more and still "
        "lie together. Those among {tiles} come to {value}.",
        needed=rules.opening_value,
        tiles=played,
        value=value,
    )
    raise IllegalMove("opening-too-low", message, played)


def _identity(reading: Reading) -> tuple[object, ...]:
    tiles = sorted(reading.tiles) if reading.kind == "group" else reading.tiles
    return tiles, reading.places


def _best_value(after: list[Reading], start: Claim, enough: int) -> int:
    """The most that blocks of spare rack tiles are worth; the search stops at `enough`.

    It sweeps the table set by set. A state is the spare tiles that later blocks could still use.
    """
    choices = [_choices(index, new, start) for index, new in enumerate(after)]
    wanted = [reduce(or_, map(Counter, each)) for each in choices]
    best = {start.spare: 0}
    for index, here in enumerate(choices):
        later = sum(wanted[index + 1 :], Counter[Tile]())
        following: dict[Tiles, int] = {}
        for spare, value in best.items():
            held = Counter(spare)
            for tiles, worth in here.items():
                used = Counter(tiles)
                if used <= held:
                    if value + worth >= enough:
                        return value + worth
                    rest = Tiles(sorted(((held - used) & later).elements()))
                    following[rest] = max(value + worth, following.get(rest, 0))
        best = following
    return max(best.values())


def _choices(index: int, new: Reading, start: Claim) -> dict[Tiles, int]:
    """The value of each choice of tiles in one set that splits into blocks from the rack."""
    claims = {start: 0}
    for size in _BLOCK_SIZES:
        for block in blocks(new, size):
            slots = frozenset((index, at) for at in block)
            tiles = Tiles(new.tiles[at] for at in block)
            worth = sum(face(new.places[at]) for at in block)
            for claim, value in list(claims.items()):
                if following := claim.take(slots, tiles):
                    claims[following] = value + worth
    by_value = sorted(claims.items(), key=lambda each: each[1])
    return {start.spare.without(claim.spare): value for claim, value in by_value}
