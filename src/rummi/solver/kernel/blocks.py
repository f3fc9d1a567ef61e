"""Blocks: sets that stay together, though they may grow.

A fixed block must be kept. Any other may be broken, and the tidy search breaks as few as it can.
"""

from collections.abc import Sequence
from typing import Final

from rummi.solver.kernel.board import HIGH, JOKER_CODE, JOKERS, Board
from rummi.solver.kernel.native import Cells, Int, Small, c_class, c_function, c_nogil, zero_fields
from rummi.solver.kernel.state import ONE

GROUP: Final = 4
"""The `colour` of a block that is a group."""
MOST_BLOCKS: Final = 72
FIRST_LANE: Final = 20
"""Kept runs that overlap have different bits in the memo's key, from this one up."""

# How firmly a block is held. Between these two lies a block that is merely fixed.
BREAKABLE: Final = 0
SEALED: Final = 2
"""A run that may not even grow."""

# What became of a block. A group that gained a tile is GROWN plus the colour, or 4 for a joker.
BROKEN: Final = 0
KEPT: Final = 1
GROWN: Final = 2


@c_class
class Blocks:
    """All blocks, as parallel arrays in the order of their first number."""

    board: Board
    count: Int
    colour: Cells
    first: Cells
    size: Cells
    present: Cells  # A bit for each numbered tile: by place in a run, by colour in a group.
    order: Cells  # Of a group: the colours as they lie, four bits each, with 4 for a joker.
    jokers: Cells
    hold: Cells
    lane: Cells
    fate: Cells
    final_fate: Cells  # In the best play so far.
    starting: Small  # The first block that starts at each number or later.
    ending: Small  # The lanes that end at each number.
    lent: Small  # Jokers that breakable, kept runs hold at each number or later.

    def __init__(self, board: Board) -> None:
        zero_fields(self)
        self.board = board

    @c_function
    def add(self, colour: Int, first: Int, row: Sequence[int], hold: Int) -> Int:
        index = self.count
        size: Int = len(row)
        end = first if colour == GROUP else first + size - 1
        if index == MOST_BLOCKS or not (
            0 <= colour <= GROUP and 0 < first <= end <= HIGH and size < 15
        ):
            raise ValueError("This block is no set.")
        self.colour[index], self.first[index] = colour, first
        self.size[index], self.hold[index] = size, hold
        for place in range(size):
            code: Int = row[place]
            self.order[index] |= (code // 13 & 7) << 4 * place
            if code == JOKER_CODE:
                self.jokers[index] += 1
            else:
                self.present[index] |= ONE << (code // 13 & 3 if colour == GROUP else place)
        if colour != GROUP and hold == BREAKABLE:
            busy: Int = 0
            for number in range(first, HIGH + 1):
                busy |= self.ending[number]
            lane = ONE << FIRST_LANE
            while busy & lane:
                lane <<= 1
            self.lane[index] = lane
            self.ending[end] |= lane
        self.count += 1
        for number in range(first + 1, HIGH + 2):
            self.starting[number] = self.count
        return index

    @c_nogil
    def cell(self, index: Int, bit: Int) -> Int:
        if self.colour[index] == GROUP:
            return self.first[index] * 4 + bit
        return (self.first[index] + bit) * 4 + self.colour[index]

    @c_nogil
    def shift(self, index: Int, sign: Int) -> Int:
        """Take a block's numbered tiles off the board (1) or put them back (-1).

        Returns whether the board had them all.
        """
        colour, first, size = self.colour[index], self.first[index], self.size[index]
        enough: Int = True
        for bit in range(4 if colour == GROUP else size):
            if self.present[index] >> bit & 1:
                cell = self.cell(index, bit)
                if self.hold[index] != BREAKABLE and cell >= 4 * HIGH:
                    cell -= 4 * 13
                enough &= self.board.take(cell, sign)
            elif colour != GROUP and self.hold[index] == BREAKABLE:
                for number in range(first, first + bit + 1):
                    self.lent[number] += sign
        if colour != GROUP and self.hold[index] != SEALED:
            self.board.mark_run(first * 4 + colour, (first + size) * 4 + colour, sign)
        return enough

    @c_nogil
    def take_fixed(self) -> Int:
        """Set the fixed blocks' tiles aside for good. Returns whether there were enough."""
        enough: Int = True
        for index in range(self.count):
            if self.hold[index] != BREAKABLE:
                enough &= self.shift(index, 1) & self.board.take(JOKERS, self.jokers[index])
        return enough
