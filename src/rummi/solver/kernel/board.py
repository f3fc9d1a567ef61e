"""The tiles to be laid, counted by cell: `number * 4 + colour`, with a 1 after 13 as number 14."""

from typing import Final

from rummi.solver.kernel.native import Cells, Int, Small, c_class, c_function, c_nogil, zero_fields
from rummi.solver.kernel.state import IN_HAND, NEVER, ONE, SPENT

JOKERS: Final = 0
"""The cell that counts jokers; no tile has the number 0."""
JOKER_CODE: Final = 52
HIGH: Final = 14
MOST_COPIES: Final = 4


@c_nogil
def cell_of(code: Int) -> Int:
    return JOKERS if code == JOKER_CODE else (code % 13 + 1) * 4 + code // 13


@c_nogil
def code_of(number: Int, colour: Int) -> Int:
    return JOKER_CODE if colour == 4 else colour * 13 + (number - 1) % 13


@c_class
class Board:
    """The tiles and their weights. A play's loss is how far its weight falls short of the ideal."""

    tiles: Cells
    spare: Cells  # How many of them may stay on the rack.
    weight: Cells
    entries: Cells  # Kept runs that start here; each can take in a short run.
    exits: Cells  # Kept runs that ended just before; each can go on.
    worth: Small  # The face value of all tiles from each number up.
    last: Int  # The highest number of a run.
    opening: Int  # Whether a play must lay a face value, and not just one tile.
    exact: Int  # Whether the search places every joker. Otherwise it leaves spare ones for later.
    one_joker: Int  # What spending a joker subtracts from a state.

    def __init__(self) -> None:
        zero_fields(self)
        self.one_joker = ONE << IN_HAND

    @c_function
    def add(self, code: Int) -> Int:
        if not 0 <= code <= JOKER_CODE or self.tiles[cell_of(code)] == MOST_COPIES:
            raise ValueError("The solver takes at most four copies of each tile.")
        cell = cell_of(code)
        self.tiles[cell] += 1
        return cell

    @c_nogil
    def take(self, cell: Int, count: Int) -> Int:
        """Take tiles away, or put them back. Returns whether there were enough."""
        self.tiles[cell] -= count
        return self.tiles[cell] >= 0

    @c_nogil
    def mark_run(self, start: Int, after: Int, count: Int) -> Int:
        self.entries[start] += count
        self.exits[after] += count
        return count

    @c_nogil
    def offer_high_ones(self, offered: Int) -> Int:
        """Let a search that starts above 1 use any 1s after 13 for free, or take them back."""
        for colour in range(4 if self.last == HIGH else 0):
            ones = self.tiles[4 + colour] * offered
            self.tiles[4 * HIGH + colour] = self.spare[4 * HIGH + colour] = ones
        return offered

    @c_nogil
    def loss(self, cell: Int, left: Int) -> Int:
        """The cost of leaving so many of a cell's tiles on the rack."""
        weight = self.weight[cell]
        return left * weight if weight >= 0 else (left - self.spare[cell]) * weight

    @c_nogil
    def place_every_joker(self) -> Int:
        self.exact, self.one_joker = True, (ONE << IN_HAND) - (ONE << SPENT)
        return True

    @c_nogil
    def jokers_left(self, in_hand: Int, debt: Int) -> Int:
        """How many of the jokers that no set needed are best left on the rack; -1 if none fits."""
        most: Int = min(in_hand, self.spare[JOKERS] - min(debt, 1))
        if most < 0 or (debt > 0 and self.opening) or (self.exact and most < in_hand):
            return -1
        return most if self.exact or self.weight[JOKERS] < 0 else 0

    @c_nogil
    def closing_loss(self, in_hand: Int, debt: Int) -> Int:
        left = self.jokers_left(in_hand, debt)
        return NEVER if left < 0 else self.loss(JOKERS, left)

    @c_nogil
    def jokers_wanted(self, cell: Int) -> Int:
        """The fewest jokers with which this cell's tile is in some set."""
        number, colour = cell >> 2, cell & 3
        partners: Int = 0
        for other in range(number * 4, number * 4 + 4):
            partners += other != cell and self.tiles[other] > 0
        below: Int = number > 1 and self.tiles[cell - 4] > 0
        above: Int = number < 13 and self.tiles[cell + 4] > 0
        high_one: Int = self.last == HIGH and self.tiles[4 + colour] > 0
        above |= (number == 13) & high_one
        partners = max(partners, below + above)
        if number > 2:
            partners = max(partners, below + (self.tiles[cell - 8] > 0))
        beyond: Int = self.tiles[cell + 8] > 0
        partners = max(partners, above + (high_one if number == 12 else beyond))
        if number == 1 and high_one:
            ends: Int = self.tiles[48 + colour] > 0
            partners = max(partners, ends + (self.tiles[52 + colour] > 0))
        return max(0, 2 - partners)

    @c_nogil
    def drop_misfits(self) -> Int:
        """Take away the tiles that no set can hold, and return the loss of doing so."""
        lost: Int = 0
        cell: Int
        for cell in range(4, 4 * HIGH):
            if (
                self.spare[cell] == self.tiles[cell] > 0
                and self.jokers_wanted(cell) > self.tiles[JOKERS]
            ):
                lost += self.loss(cell, self.spare[cell])
                self.tiles[cell] = self.spare[cell] = 0
        return lost

    @c_nogil
    def count_face_values(self) -> Int:
        number: Int
        self.opening = True
        self.worth[HIGH] = self.tiles[4] + self.tiles[5] + self.tiles[6] + self.tiles[7]
        for number in range(13, 0, -1):
            self.worth[number] = self.worth[number + 1]
            for cell in range(number * 4, number * 4 + 4):
                self.worth[number] += number * self.tiles[cell]
        return self.worth[1]
