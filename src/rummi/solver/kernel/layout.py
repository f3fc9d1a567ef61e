"""Turns the moves of the best play into sets."""

from typing import Final

from rummi.solver.kernel.blocks import BROKEN, GROUP, GROWN, SEALED, Blocks
from rummi.solver.kernel.board import HIGH, JOKER_CODE, code_of
from rummi.solver.kernel.moves import GROUP_JOKERS, GROUPS
from rummi.solver.kernel.native import Bytes, Cells, Int, c_class, c_nogil, zero_fields
from rummi.solver.kernel.options import IN_GROUPS, IN_RUNS, RUN_JOKERS
from rummi.solver.kernel.search import Search
from rummi.solver.kernel.state import COLOUR_BITS, IN_HAND, field

ROW: Final = 16


@c_class
class Layout:
    codes: Bytes  # A row for each set: a run's tiles lie at their numbers, a group's from 0.
    start: Cells
    stop: Cells
    is_group: Cells
    sealed: Cells
    count: Int
    used: Cells  # Tiles laid, by code.

    def __init__(self) -> None:
        zero_fields(self)

    @c_nogil
    def begin(self, start: Int) -> Int:
        """Begin a run at a number, or a group at 0."""
        self.start[self.count] = self.stop[self.count] = start
        self.is_group[self.count] = start == 0
        self.count += 1
        return self.count - 1

    @c_nogil
    def append(self, row: Int, code: Int) -> Int:
        self.codes[row * ROW + self.stop[row]] = code
        self.stop[row] += 1
        self.used[code] += 1
        return row

    @c_nogil
    def lay_groups(self, number: Int, move: Int, blocks: Blocks) -> Int:
        colour: Int
        _: Int
        for index in range(blocks.starting[number], blocks.starting[number + 1]):
            fate = blocks.final_fate[index]
            if blocks.colour[index] == GROUP and fate != BROKEN:
                row = self.begin(0)
                for place in range(blocks.size[index]):
                    self.append(row, code_of(number, field(blocks.order[index], 4 * place)))
                if fate >= GROWN:
                    self.append(row, code_of(number, fate - GROWN))
        groups, first = field(move, GROUPS), self.count
        for _ in range(groups):
            self.begin(0)
        # Dealt in turn, no group gets a colour twice and none is two tiles longer than another.
        dealt: Int = 0
        for colour in range(5 if groups else 0):
            shift = GROUP_JOKERS if colour == 4 else colour * COLOUR_BITS + IN_GROUPS
            for _ in range(field(move, shift)):
                self.append(first + dealt % groups, code_of(number, colour))
                dealt += 1
        return groups

    @c_nogil
    def is_open(self, row: Int, number: Int) -> Int:
        return self.stop[row] == number and not self.sealed[row]

    @c_nogil
    def shortest_open(self, first: Int, number: Int) -> Int:
        """The shortest run from row `first` on that lacks this number next, or -1."""
        best: Int = -1
        for row in range(first, self.count):
            if self.is_open(row, number) > 0 and (best < 0 or self.start[row] > self.start[best]):
                best = row
        return best

    @c_nogil
    def lay_runs(self, first: Int, number: Int, colour: Int, move: Int, blocks: Blocks) -> Int:
        """Lay one cell. The runs of this colour are the rows from `first` on."""
        laid = field(move, colour * COLOUR_BITS + IN_RUNS)
        jokers = field(move, colour * COLOUR_BITS + RUN_JOKERS)
        for index in range(blocks.starting[number], blocks.starting[number + 1]):
            if blocks.colour[index] == colour and blocks.final_fate[index] != BROKEN:
                ending: Int = -laid
                for row in range(first, self.count):
                    ending += self.is_open(row, number) > 0
                row = self.shortest_open(first, number)
                if ending <= 0 or number - self.start[row] >= 3 or blocks.hold[index] == SEALED:
                    row = self.begin(number)
                    self.sealed[row] = blocks.hold[index] == SEALED
                for place in range(blocks.size[index]):
                    present = blocks.present[index] >> place & 1
                    self.append(row, code_of(number + place, colour) if present else JOKER_CODE)
        for count in range(laid):
            row = self.shortest_open(first, number)
            code = JOKER_CODE if count < jokers else code_of(number, colour)
            self.append(self.begin(number) if row < 0 else row, code)
        return laid

    @c_nogil
    def lay(self, search: Search) -> Int:
        """Lay the best play. Returns whether the sets had room for all its spare jokers."""
        colour: Int
        _: Int
        for colour in range(4):
            first = self.count
            for number in range(1, search.board.last + 1):
                self.lay_runs(first, number, colour, search.best_path[number], search.blocks)
        for number in range(1, HIGH):
            self.lay_groups(number, search.best_path[number], search.blocks)
        in_hand = field(search.best_state, IN_HAND)
        placed: Int = True
        for _ in range(in_hand - search.board.jokers_left(in_hand, search.best_debt)):
            placed &= self.add_joker(search.board.last)
        return placed

    @c_nogil
    def face_value(self) -> Int:
        """The sum of the numbers laid, with jokers counting nothing."""
        value: Int = 0
        for code in range(JOKER_CODE):
            value += self.used[code] * (code % 13 + 1)
        return value

    @c_nogil
    def add_joker(self, last: Int) -> Int:
        """Put a spare joker on any set with room for it. Returns whether there was one."""
        for row in range(self.count - 1, -1, -1):
            if self.stop[row] <= (3 if self.is_group[row] else last) and not self.sealed[row]:
                self.append(row, JOKER_CODE)
                return True
        for row in range(self.count - 1, -1, -1):
            if self.start[row] > 1 and not self.sealed[row]:
                self.start[row] -= 1
                self.codes[row * ROW + self.start[row]] = JOKER_CODE
                self.used[JOKER_CODE] += 1
                return True
        return False
