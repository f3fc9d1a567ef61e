"""Rules that the kernel does not know, turned into blocks and required tiles that it does.

A plan is a set of such demands, some perhaps still to be chosen. Choosing only adds demands, so
the kernel's answer for an unfinished plan bounds the answers for all its refinements.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from rummi.core.kept import blocks as stretches
from rummi.core.kept import readings
from rummi.core.position import Position
from rummi.core.rules import Rules
from rummi.core.sets import SMALLEST_SET, Reading
from rummi.core.tiles import JOKER, Table, Tile, Tiles
from rummi.solver.blocks import (
    GROUP,
    Block,
    block_of,
    blocks_from,
    is_ambiguous,
    keeping_its_numbers,
    placements,
)

# Any longer set splits into blocks of these sizes.
_OPENING_SIZES = (3, 4, 5)


class Plan(NamedTuple):
    rack: Tiles
    """The rack tiles that no demand has claimed."""
    claimed: tuple[Tile, ...] = ()
    fixed: tuple[Block, ...] = ()
    breakable: tuple[Reading, ...] = ()
    """The table's sets that a tidy play keeps if it can."""
    broken: int = 0
    # What is still to be chosen.
    locked: tuple[Reading, ...] = ()
    """Sets with a locked joker, to be kept or have the joker swapped."""
    freed: int = 0
    """How many freed jokers still need a new set."""
    homes: tuple[Block, ...] | None = None
    """The new sets that may take those jokers; None until they are listed."""
    owed: int = 0
    """The face value that the opening still lacks."""
    openers: tuple[Block, ...] | None = None
    """The sets from the rack that may supply it; None until they are listed."""
    ambiguous: tuple[Reading, ...] = ()
    """Sets that could be kept as a run or as a group."""

    @property
    def finished(self) -> bool:
        return not (self.locked or self.freed or self.owed > 0 or self.ambiguous)

    def claim(self, tiles: tuple[Tile, ...]) -> Plan | None:
        """The plan that also plays these rack tiles, or None if the rack lacks them."""
        try:
            return self._replace(rack=self.rack.without(tiles), claimed=self.claimed + tiles)
        except ValueError:
            return None

    def fix(self, block: Block) -> Plan:
        return self._replace(fixed=(*self.fixed, block))

    def preferring_to_keep(self, sets: list[Reading]) -> Plan:
        return self._replace(
            breakable=(*self.breakable, *(old for old in sets if not is_ambiguous(old.tiles))),
            ambiguous=(*self.ambiguous, *(old for old in sets if is_ambiguous(old.tiles))),
        )


class Planner:
    """The plans of a turn in which the table may be used."""

    def __init__(self, position: Position, tidy: bool) -> None:
        self._position = position
        self._rules = position.rules
        self._high_one = position.rules.one_after_thirteen
        self._tidy = tidy
        self._jokers = sum(row.count(JOKER) for row in (position.rack, *position.table))

    def root(self) -> Plan:
        position, locks = self._position, self._rules.table_jokers == "locked"
        rows = position.table if self._tidy else Table(r for r in position.table if JOKER in r)
        sets = readings(rows, self._high_one)
        plan = Plan(
            position.rack,
            locked=tuple(old for old in sets if locks and JOKER in old.tiles),
            owed=0 if position.opened else max(self._rules.opening_value, 1),
        )
        free = [old for old in sets if not (locks and JOKER in old.tiles)]
        return plan.preferring_to_keep(free) if self._tidy else plan

    def refine(self, plan: Plan, hint: Table, hopeless: set[Block]) -> Iterator[Plan]:
        """Make the next choice in every way; first in the ways that the table `hint` suggests.

        As it goes, the caller adds to `hopeless` each block whose plan could not beat the best.
        """
        if plan.locked:
            return self._swaps(plan._replace(locked=plan.locked[1:]), plan.locked[0])
        if plan.freed:
            return self._new_sets(plan._replace(freed=plan.freed - 1), hint, hopeless)
        if plan.owed > 0:
            return self._opening_sets(plan, hint)
        return self._placements(plan._replace(ambiguous=plan.ambiguous[1:]), plan.ambiguous[0])

    def _swaps(self, plan: Plan, old: Reading) -> Iterator[Plan]:
        yield from map(plan.fix, keeping_its_numbers(block_of(old), self._jokers, self._high_one))
        for paid, freed, rest in _exchanges(old, plan.rack, self._rules):
            if swapped := plan.claim(paid):
                if self._rules.freed_joker == "new-set":
                    swapped = swapped._replace(freed=swapped.freed + freed)
                if self._tidy:
                    swapped = swapped.preferring_to_keep([old])
                yield swapped.fix(block_of(old)._replace(tiles=rest)) if JOKER in rest else swapped

    def _new_sets(self, plan: Plan, hint: Table, hopeless: set[Block]) -> Iterator[Plan]:
        homes = plan.homes
        if homes is None:
            found = blocks_from((*plan.rack, JOKER), SMALLEST_SET, self._high_one)
            homes = self._by_promise([each for each in found if JOKER in each.tiles], hint)
        for index, block in enumerate(homes):
            if claimed := plan.claim(Tiles(block.tiles).without([JOKER])):
                # Further jokers go only into sets tried so far, less those that failed alone.
                rest = homes[: index + 1] if plan.freed else ()
                rest = tuple(each for each in rest if each not in hopeless)
                yield claimed.fix(block)._replace(homes=rest)

    def _opening_sets(self, plan: Plan, hint: Table) -> Iterator[Plan]:
        openers = plan.openers
        if openers is None:
            sizes = (blocks_from(plan.rack, size, self._high_one) for size in _OPENING_SIZES)
            found = [block for each in sizes for block in each if _is_minimal(block, plan.owed)]
            openers = self._by_promise(found, hint)
        openers = tuple(
            block
            for block in openers
            if all(block.tiles.count(tile) <= plan.rack.count(tile) for tile in block.tiles)
        )
        for index, block in enumerate(openers):
            if _is_minimal(block, plan.owed) and (claimed := plan.claim(block.tiles)):
                # Later blocks come only from this one on, so no choice is tried in two orders.
                claimed = claimed._replace(owed=plan.owed - block.value, openers=openers[index:])
                yield from map(
                    claimed.fix, keeping_its_numbers(block, self._jokers, self._high_one)
                )

    def _placements(self, plan: Plan, old: Reading) -> Iterator[Plan]:
        yield from map(plan.fix, dict.fromkeys(placements(old, self._high_one)))
        yield plan._replace(broken=plan.broken + 1)

    def _by_promise(self, blocks: list[Block], hint: Table) -> tuple[Block, ...]:
        """The blocks that lie on the table `hint` first, then by fewest jokers and most value."""
        lying = {
            (new.places[stretch[0]], frozenset(new.tiles[at] for at in stretch))
            for new in readings(hint, self._high_one)
            for size in _OPENING_SIZES
            for stretch in stretches(new, size)
        }
        return tuple(
            sorted(
                blocks,
                key=lambda block: (
                    (block.first, frozenset(block.tiles)) not in lying,
                    block.tiles.count(JOKER),
                    -block.value,
                ),
            )
        )


def _is_minimal(block: Block, owed: int) -> bool:
    """Whether the block is worth demanding: no shorter one inside it reaches `owed`."""
    if len(block.tiles) == SMALLEST_SET or is_ambiguous(block.tiles[1:]):
        return True
    first = block.first + (block.colour != GROUP)
    return Block(first, block.colour, block.tiles[1:]).value < owed


def _exchanges(
    old: Reading, rack: Tiles, rules: Rules
) -> Iterator[tuple[tuple[Tile, ...], int, tuple[Tile, ...]]]:
    """The rack tiles that would free jokers, how many they free, and the set that they leave."""
    jokers = [at for at, tile in enumerate(old.tiles) if tile == JOKER]
    extra = old.kind == "group" and len(old.tiles) == SMALLEST_SET and rules.group_joker == "both"
    for freed in range(1, len(jokers) + 1):
        if old.kind == "group":
            held = [tile for tile in old.stands_for(jokers[0]) if tile in rack]
            for paid in combinations(held, freed + extra):
                yield paid, freed, old.tiles.without([JOKER] * freed) + paid
        else:
            for chosen in combinations(jokers, freed):
                swaps = {at: old.stands_for(at)[0] for at in chosen}
                row = tuple(swaps.get(at, tile) for at, tile in enumerate(old.tiles))
                yield tuple(swaps.values()), freed, row
