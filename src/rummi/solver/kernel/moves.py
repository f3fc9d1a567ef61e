"""The ways to lay the tiles of one number, less those that another way makes needless.

A move is packed like a state. Each colour has the tiles that it puts into runs (jokers included),
how many of those are jokers, and the tiles that it gives to groups. Above the colours lie the
number of groups and the jokers in them.
"""

from typing import Final

from rummi.solver.kernel.board import HIGH, Board
from rummi.solver.kernel.native import (
    Heap,
    Int,
    Large,
    Small,
    c_class,
    c_nogil,
    is_missing,
    release,
    resized,
    zero_fields,
)
from rummi.solver.kernel.state import (
    ANY_RUNS,
    COLOUR_BITS,
    FULL,
    IN_HAND,
    NEVER,
    dominates,
    field,
    freedom,
    runs_of,
)

IN_RUNS: Final = 0
RUN_JOKERS: Final = 4
IN_GROUPS: Final = 8
GROUPS: Final = 48
GROUP_JOKERS: Final = 52

# The words of a child: a move with what it leads to.
MOVE: Final = 0
RESULT: Final = 1
LOSS: Final = 2
OWING: Final = 3
RANK: Final = 4
CHILD_WORDS: Final = 5
OPTIONS_PER_COLOUR: Final = 128


@c_class
class Moves:
    board: Board
    children: Heap  # A stack, with the children of every state on the search's path.
    capacity: Int
    top: Int
    failed: Int  # Whether the stack ran out of memory.
    nodes: Int

    # The state that is being expanded.
    base: Int
    number: Int
    in_hand: Int
    debt: Int
    allowed: Int
    floor: Small  # By jokers in hand, a bound on the loss at later numbers.
    least_cut: Int  # The least loss among the moves that were too dear.

    # What each colour could do by itself, in the order of the tiles given to groups.
    options_end: Small
    option_move: Large
    option_result: Large
    option_loss: Large
    option_claim: Large  # Jokers spent now, or certain to be spent on the runs left open.
    option_paid: Large

    def __init__(self, board: Board) -> None:
        zero_fields(self)
        self.board = board

    def __dealloc__(self) -> None:
        release(self.children)

    @c_nogil
    def expand(self, number: Int, state: Int, debt: Int, allowed: Int) -> Int:
        """Push the children that might lose at most `allowed`. Returns a bound on the others."""
        self.base, self.number, self.debt, self.allowed = self.top, number, debt, allowed
        self.in_hand = field(state, IN_HAND)
        self.least_cut = NEVER
        total: Int = self.in_hand
        most: Int = 0
        colour: Int
        for colour in range(4):
            total += self.board.tiles[number * 4 + colour]
            most = max(most, self.board.tiles[number * 4 + colour])
        groups: Int = 0 if number == HIGH else total // 3
        if not self.board.exact:
            groups = min(groups, most)
        for colour in range(4):
            if not self.list_options(colour, state >> colour * COLOUR_BITS, groups):
                return self.least_cut
        for count in range(groups + 1):
            self.combine(count, state & ~ANY_RUNS)
        return self.least_cut

    @c_nogil
    def list_options(self, colour: Int, runs: Int, groups: Int) -> Int:
        cell = self.number * 4 + colour
        tiles, spare = self.board.tiles[cell], self.board.spare[cell]
        entries = self.board.entries[cell]
        lazy: Int = not self.board.exact
        open_runs = field(runs, 0)
        owed, new_runs = FULL - field(runs, 4), FULL - field(runs, 8)
        room_next = self.board.tiles[cell + 4] + self.board.entries[cell + 4]
        room_after = self.board.tiles[cell + 8] + self.board.entries[cell + 8]
        room_after += self.board.entries[cell + 4]
        ahead = self.board.last - self.number
        wanted: Int = self.board.weight[cell] >= 0
        at = colour * OPTIONS_PER_COLOUR
        for grouped in range(min(tiles, groups) + 1):
            for left in range(min(spare, tiles - grouped) + 1):
                loss = self.board.loss(cell, left)
                real = tiles - grouped - left
                if left and wanted and real + entries < open_runs and not self.board.exact:
                    break  # A run that ends here could take the tile.
                for jokers in range(max(0, owed - entries - real), self.in_hand + 1):
                    laid = real + jokers
                    started = max(0, laid - open_runs)
                    # A joker need not replace a tile in hand, nor lead a run that it could trail.
                    if jokers and lazy and ((left and wanted) or (started and ahead != 2)):
                        break
                    taken_in = min(new_runs, entries, open_runs + started - laid)
                    owed_next = started + new_runs - taken_in
                    if lazy and not started:
                        # A joker on the end of a whole run is of use only as a bridge.
                        owed_next += max(0, min(jokers, laid - owed))
                    claim = jokers + max(0, owed_next - room_next) + max(0, started - room_after)
                    if claim > self.in_hand or (started and ahead < 2) or (owed_next and not ahead):
                        break
                    if loss + self.floor[self.in_hand - jokers] > self.allowed:
                        self.cut(loss + self.floor[self.in_hand - jokers])
                        continue
                    going_on = laid + self.board.exits[cell + 4]
                    going_on = min(going_on, room_next + self.in_hand - jokers) if ahead else 0
                    move = laid << IN_RUNS | jokers << RUN_JOKERS | grouped << IN_GROUPS
                    self.option_move[at] = move << colour * COLOUR_BITS
                    self.option_result[at] = (
                        runs_of(colour, going_on, owed_next, started)
                        - jokers * self.board.one_joker()
                    )
                    self.option_loss[at], self.option_claim[at] = loss, claim
                    self.option_paid[at] = (
                        (laid + grouped) * self.face() if self.board.opening else spare - left
                    )
                    at += 1
        self.options_end[colour] = at
        self.nodes += at - colour * OPTIONS_PER_COLOUR
        return at > colour * OPTIONS_PER_COLOUR

    @c_nogil
    def face(self) -> Int:
        return 1 if self.number == HIGH else self.number

    @c_nogil
    def cut(self, loss: Int) -> Int:
        self.least_cut = min(self.least_cut, loss)
        return self.least_cut

    @c_nogil
    def combine(self, groups: Int, result: Int) -> Int:
        return self.choose(0, groups, groups << GROUPS, result, 0, 0, 0, 0)

    @c_nogil
    def choose(
        self,
        colour: Int,
        groups: Int,
        move: Int,
        result: Int,
        loss: Int,
        claim: Int,
        gaps: Int,
        paid: Int,
    ) -> Int:
        """Take each option of this colour and go on to the next. Each group may have one gap."""
        for at in range(colour * OPTIONS_PER_COLOUR, self.options_end[colour]):
            missing = groups - field(self.option_move[at], colour * COLOUR_BITS + IN_GROUPS)
            if missing < 0:
                break
            self.nodes += 1
            claimed = claim + self.option_claim[at]
            filled = max(0, gaps + missing - groups)
            if claimed + filled > self.in_hand:
                continue
            lost, after = loss + self.option_loss[at], result + self.option_result[at]
            least = lost + self.floor[field(after, IN_HAND) - filled]
            both, total = move + self.option_move[at], paid + self.option_paid[at]
            if least > self.allowed:
                self.cut(least)
            elif colour < 3:
                self.choose(colour + 1, groups, both, after, lost, claimed, gaps + missing, total)
            elif self.board.exact:
                for jokers in range(filled, min(gaps + missing, self.in_hand - claimed) + 1):
                    self.push(both, after, lost, total, jokers)
            else:
                self.push(both, after, lost, total, filled)
        return 0

    @c_nogil
    def push(self, move: Int, result: Int, loss: Int, paid: Int, group_jokers: Int) -> Int:
        """Add a child, unless one of its siblings is as good in every way."""
        result -= group_jokers * self.board.one_joker()
        owing = max(0, self.debt - paid - group_jokers * self.face() * self.board.opening)
        children: Heap = self.children
        at = self.base
        while at < self.top:
            self.nodes += 1
            other, other_loss = children[at + RESULT], children[at + LOSS]
            if dominates(other, result) and other_loss <= loss and children[at + OWING] <= owing:
                return False
            if dominates(result, other) and loss <= other_loss and owing <= children[at + OWING]:
                self.drop(at)
            else:
                at += CHILD_WORDS
        if at + CHILD_WORDS > self.capacity:
            children = resized(children, 2 * at + 1024)
            if is_missing(children):
                self.failed = True
                return False
            self.children, self.capacity = children, 2 * at + 1024
        in_hand = field(result, IN_HAND)
        children[at + MOVE] = move + (group_jokers << GROUP_JOKERS)
        children[at + RESULT], children[at + LOSS], children[at + OWING] = result, loss, owing
        least = min(loss + self.floor[in_hand], NEVER >> 10)
        children[at + RANK] = (least << 10) - (in_hand << 7) - freedom(result)
        self.top += CHILD_WORDS
        return True

    @c_nogil
    def drop(self, at: Int) -> Int:
        self.top -= CHILD_WORDS
        for word in range(CHILD_WORDS):
            self.children[at + word] = self.children[self.top + word]
        return self.top

    @c_nogil
    def most_promising(self, base: Int) -> Int:
        best, at = base, base + CHILD_WORDS
        while at < self.top:
            if self.children[at + RANK] < self.children[best + RANK]:
                best = at
            at += CHILD_WORDS
        return best
