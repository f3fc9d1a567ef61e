"""The ways to lay all the tiles of one number, and the states that they lead to."""

from typing import Final

from rummi.solver.kernel.board import HIGH, Board
from rummi.solver.kernel.native import (
    Floors,
    Heap,
    Int,
    c_class,
    c_nogil,
    is_missing,
    release,
    resized,
    zero_fields,
)
from rummi.solver.kernel.options import CLAIMED, GROUPED, IN_GROUPS, IN_RUNS, PLAYING, Options
from rummi.solver.kernel.state import (
    ANY_RUNS,
    COLOUR_BITS,
    IN_HAND,
    NEVER,
    ONE,
    dominates,
    field,
    freedom,
)

# In a finished move, these take the place of the options' sums.
GROUPS: Final = 48
GROUP_JOKERS: Final = 52

# The words of a child: a move with what it leads to.
MOVE: Final = 0
RESULT: Final = 1
LOSS: Final = 2
OWING: Final = 3
RANK: Final = 4
CHILD_WORDS: Final = 5

VERY_MANY: Final = 600


@c_class
class Moves:
    board: Board
    options: Options
    floor: Floors  # By number and jokers in hand, a bound on the loss from that number on.
    stack: Heap  # The children of every state on the path.
    capacity: Int
    top: Int
    failed: Int  # Whether the stack ran out of memory.
    nodes: Int

    # The state that is being expanded.
    base: Int
    number: Int
    in_hand: Int
    fewest_spent: Int
    most_spent: Int
    debt: Int
    allowed: Int
    floors: Int  # Where the floors for the next number start.
    least_cut: Int  # The least loss among the moves that were too dear.

    def __init__(self, board: Board) -> None:
        zero_fields(self)
        self.board, self.options = board, Options()

    def __dealloc__(self) -> None:
        release(self.stack)

    @c_nogil
    def grow(self) -> Int:
        stack: Heap = resized(self.stack, 2 * self.top + 120)
        if is_missing(stack):
            self.failed = True
            return False
        self.stack, self.capacity = stack, 2 * self.top + 120
        return True

    @c_nogil
    def expand(
        self, number: Int, state: Int, debt: Int, allowed: Int, floors: Int, fewest: Int
    ) -> Int:
        """Push the children that might lose at most `allowed`. Returns a bound on the others.

        Only moves that spend `fewest` to `self.most_spent` jokers count. Where there are very
        many moves, that leaves the dearer ones to later calls, which are seldom needed.
        """
        in_hand = field(state, IN_HAND)
        present: Int = in_hand
        total: Int = in_hand
        colour: Int
        for cell in range(number * 4, number * 4 + 4):
            present += self.board.tiles[cell] > 0
            total += self.board.tiles[cell]
        groups: Int = 0 if number == HIGH or present < 3 else total // 3
        self.fewest_spent, self.most_spent = fewest, in_hand
        combinations: Int = 1
        for colour in range(4):
            runs = state >> colour * COLOUR_BITS
            combinations *= self.options.add(self.board, number * 4 + colour, runs, in_hand, groups)
            if not combinations:
                return NEVER
        if combinations > VERY_MANY:
            self.most_spent = fewest
        self.nodes += 2 * self.options.ends[4]
        self.base, self.number, self.in_hand, self.debt = self.top, number, in_hand, debt
        self.allowed, self.floors, self.least_cut = allowed, floors, NEVER
        self.combine(state & ~ANY_RUNS)
        return self.least_cut

    @c_nogil
    def combine(self, rest: Int) -> Int:
        """Add up one option of each colour, in every way that can be afforded."""
        for black in range(self.options.ends[1]):
            one_move, one_loss = self.options.part[black], self.options.loss[black]
            one_result = rest + self.options.change[black]
            for blue in range(self.options.ends[1], self.options.ends[2]):
                two_move = one_move + self.options.part[blue]
                two_loss = one_loss + self.options.loss[blue]
                two_result = one_result + self.options.change[blue]
                most = max(field(two_move, IN_GROUPS), field(two_move, COLOUR_BITS + IN_GROUPS))
                if self.affords(two_move, two_result, two_loss, 0):
                    self.combine_rest(two_move, two_result, two_loss, most)
        return 0

    @c_nogil
    def combine_rest(self, move: Int, result: Int, loss: Int, groups: Int) -> Int:
        for orange in range(self.options.ends[2], self.options.ends[3]):
            three_move = move + self.options.part[orange]
            three_loss = loss + self.options.loss[orange]
            three_result = result + self.options.change[orange]
            most = max(groups, field(three_move, 2 * COLOUR_BITS + IN_GROUPS))
            gaps = max(0, 2 * most - (three_move >> GROUPED & 31))
            if not self.affords(three_move, three_result, three_loss, gaps):
                continue
            for red in range(self.options.ends[3], self.options.ends[4]):
                whole_move = three_move + self.options.part[red]
                whole_loss = three_loss + self.options.loss[red]
                whole_result = three_result + self.options.change[red]
                count = max(most, field(whole_move, 3 * COLOUR_BITS + IN_GROUPS))
                gaps = max(0, 3 * count - (whole_move >> GROUPED & 31))
                if self.affords(whole_move, whole_result, whole_loss, gaps):
                    self.fill_groups(whole_move, whole_result, whole_loss, count, gaps)
        return 0

    @c_nogil
    def affords(self, move: Int, result: Int, loss: Int, gaps: Int) -> Int:
        """Whether the jokers and the loss allowed suffice, with so many gaps in groups to fill."""
        self.nodes += 1
        left = field(result, IN_HAND) - gaps
        if field(move, CLAIMED) + gaps > self.in_hand or self.in_hand - left > self.most_spent:
            return False
        least = loss + self.floor[self.floors + left]
        if least > self.allowed:
            self.least_cut = min(self.least_cut, least)
            return False
        return True

    @c_nogil
    def fill_groups(self, move: Int, result: Int, loss: Int, fewest: Int, gaps: Int) -> Int:
        if not self.board.exact or self.number == HIGH:
            return self.push(move, result, loss, fewest, gaps)
        grouped = move >> GROUPED & 31
        for jokers in range(gaps, self.in_hand - field(move, CLAIMED) + 1):
            groups = max(fewest, (grouped + jokers + 3) // 4)
            if 3 * groups <= grouped + jokers:
                self.push(move, result, loss, groups, jokers)
        return 0

    @c_nogil
    def paid(self, move: Int, group_jokers: Int) -> Int:
        if not self.board.opening:
            return move >> PLAYING
        laid = group_jokers + (move >> GROUPED & 31)
        for colour in range(4):
            laid += field(move, colour * COLOUR_BITS + IN_RUNS)
        return laid if self.number == HIGH else laid * self.number

    @c_nogil
    def push(self, move: Int, result: Int, loss: Int, groups: Int, group_jokers: Int) -> Int:
        """Add a child, unless one of its siblings is as good in every way."""
        result -= group_jokers * self.board.one_joker
        if not self.fewest_spent <= self.in_hand - field(result, IN_HAND) <= self.most_spent:
            return False
        owing: Int = max(0, self.debt - self.paid(move, group_jokers)) if self.debt else 0
        stack: Heap = self.stack
        at = self.base
        self.nodes += (self.top - at) >> 2
        while at < self.top:
            other, other_loss = stack[at + RESULT], stack[at + LOSS]
            if dominates(other, result) and other_loss <= loss and stack[at + OWING] <= owing:
                return False
            if dominates(result, other) and loss <= other_loss and owing <= stack[at + OWING]:
                self.drop(at)
            else:
                at += CHILD_WORDS
        if at + CHILD_WORDS > self.capacity and not self.grow():
            return False
        stack, in_hand = self.stack, field(result, IN_HAND)
        move &= (ONE << GROUPS) - 1
        stack[at + MOVE] = move | groups << GROUPS | group_jokers << GROUP_JOKERS
        stack[at + RESULT], stack[at + LOSS], stack[at + OWING] = result, loss, owing
        least = min(loss + self.floor[self.floors + in_hand], NEVER >> 10)
        stack[at + RANK] = (least << 10) - (in_hand << 7) - freedom(result)
        self.top += CHILD_WORDS
        return True

    @c_nogil
    def drop(self, at: Int) -> Int:
        self.top -= CHILD_WORDS
        for word in range(CHILD_WORDS):
            self.stack[at + word] = self.stack[self.top + word]
        return self.top

    @c_nogil
    def most_promising(self, base: Int) -> Int:
        best, at = base, base + CHILD_WORDS
        while at < self.top:
            if self.stack[at + RANK] < self.stack[best + RANK]:
                best = at
            at += CHILD_WORDS
        return best
