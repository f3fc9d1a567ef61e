"""The turn check. It judges a turn by its result and shares no search with the solver."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from rummi.core.errors import IllegalMove
from rummi.core.kept import readings
from rummi.core.locked_jokers import Claim, locked_joker_claims
from rummi.core.messages import Message
from rummi.core.notation import parse_turn
from rummi.core.opening import check_closed_opening, check_open_opening, sets_beside_closed_table
from rummi.core.position import Position
from rummi.core.sets import flaw, read_set
from rummi.core.tiles import JOKER, Table, Tile, Tiles


class Turn(NamedTuple):
    """A legal turn: the table with each set in its proper order, and the rack tiles played."""

    table: Table
    played: Tiles


def check(position: Position, after: Table | str) -> Tiles:
    """The rack tiles played by a turn that leaves the table as `after`, or raise `IllegalMove`."""
    if isinstance(after, str):
        after = parse_turn(after, position.rules.one_after_thirteen)
    return check_turn(position, after).played


def check_turn(position: Position, after: Table) -> Turn:
    """The turn that leaves the table as `after`. Raises `IllegalMove` with the rule it breaks."""
    rules = position.rules
    one_after_thirteen = rules.one_after_thirteen
    played = tiles_played(position, after)
    table = _valid_sets(after, one_after_thirteen)
    claims = [Claim(frozenset(), played)]
    if not position.opened and (rules.opening_table == "closed" or not played):
        new_sets = sets_beside_closed_table(position, table)
        _require_a_tile(played)
        check_closed_opening(rules, new_sets, played)
        return Turn(table, played)
    if rules.table_jokers == "locked" and any(JOKER in row for row in position.table):
        claims = locked_joker_claims(position, readings(table, one_after_thirteen), played)
    _require_a_tile(played)
    if not position.opened:
        check_open_opening(rules, readings(table, one_after_thirteen), claims, played)
    return Turn(table, played)


def _require_a_tile(played: Tiles) -> None:
    """Refuse a turn with no tile. It is checked last, since other faults cost more at a timeout."""
    if not played:
        message = Message("A turn must lay at least one tile from the rack, or draw.")
        raise IllegalMove("nothing-played", message)


def tiles_played(position: Position, after: Table) -> Tiles:
    """The rack tiles in `after`. Raises `IllegalMove` if a tile is missing or not held."""
    # Most sets come through a turn untouched, and skipping them makes the check quick.
    changed = list(position.table)
    added: list[Tile] = []
    for row in after:
        if row in changed:
            changed.remove(row)
        else:
            added.extend(row)
    gone = []
    for row in changed:
        for tile in row:
            if tile in added:
                added.remove(tile)
            else:
                gone.append(tile)
    if gone:
        message = Message(
            "No tile may leave the table, and it is missing {tiles}.", tiles=Tiles(gone)
        )
        raise IllegalMove("tile-taken", message, gone)
    if any(added.count(tile) > position.rack.count(tile) for tile in added):
        foreign = Tiles((Counter(added) - Counter(position.rack)).elements())
        message = Message(
            "Tiles must come from the table or your rack, and neither has {tiles} to spare.",
            tiles=foreign,
        )
        raise IllegalMove("tile-not-held", message, foreign)
    return Tiles(sorted(added))


def _valid_sets(rows: Table, one_after_thirteen: bool) -> Table:
    sets = []
    for row in rows:
        reading = read_set(row, one_after_thirteen)
        if reading is not None:
            sets.append(reading.tiles)
        elif row:
            raise IllegalMove("invalid-set", flaw(row, one_after_thirteen), row)
    return Table(sets)
