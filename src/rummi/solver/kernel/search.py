"""Branch and bound over the numbers from 1 up. Every step returns a bound on the loss to come."""

from typing import Final

from rummi.solver.kernel.blocks import BREAKABLE, BROKEN, GROUP, GROWN, KEPT, Blocks
from rummi.solver.kernel.board import HIGH, JOKERS, Board
from rummi.solver.kernel.memo import Memo
from rummi.solver.kernel.moves import LOSS, MOVE, OWING, RESULT, Moves
from rummi.solver.kernel.native import Int, Small, c_class, c_nogil, zero_fields
from rummi.solver.kernel.state import ALL, ANY_RUNS, BREAKS, IN_HAND, NEVER, NO_RUNS, ONE, field

# A key has the number in its lowest four bits, then these, then the lanes of the kept runs.
RAISED_ONES: Final = 4
"""Three bits a colour: how many of its 1s were set aside to follow 13."""
RAISED_MASK: Final = 0xFFF0
ANY_ONES: Final = 0x1_0000
SOLVED: Final = 0x2_0000


@c_class
class Search:
    board: Board
    blocks: Blocks
    memo: Memo
    moves: Moves
    debt: Int  # What a play must lay: a face value in an opening, else 1 for any tile, or 0.
    tidy: Int  # Whether breakable blocks count.
    breaks: Int  # How many of them may be broken.
    probing: Int  # Whether this run only measures a floor.
    limit: Int  # The greatest loss that is still of interest.
    enough: Int  # A loss that is known to be unbeatable.
    budget: Int
    stopped: Int
    glimpses: Int  # How often the search has depended on which 1s were raised.
    path: Small
    # The best play so far.
    found: Int
    best_loss: Int
    best_path: Small
    best_state: Int
    best_debt: Int

    def __init__(self, board: Board, blocks: Blocks) -> None:
        zero_fields(self)
        self.board, self.blocks, self.memo, self.moves = board, blocks, Memo(), Moves(board)

    @c_nogil
    def nodes(self) -> Int:
        return self.memo.nodes + self.moves.nodes

    @c_nogil
    def exhausted(self) -> Int:
        return self.nodes() > self.budget or self.moves.failed > 0 or self.memo.chains == 0

    @c_nogil
    def begin(self, tidy: Int, chains: Int) -> Int:
        """Forget all that was found. The floors hold for the tidy search too."""
        self.tidy, self.found, self.breaks = tidy, False, 0
        for at in range(0 if tidy else 128):
            self.moves.floor[at] = 0
        return self.memo.clear(chains)

    @c_nogil
    def run(self, number: Int, jokers: Int, limit: Int, enough: Int) -> Int:
        """Look for ever smaller losses, from `limit` down to `enough`.

        From a number above 1, this is a probe: any runs may arrive, and no play is recorded.
        """
        self.limit, self.enough, self.stopped, self.probing = limit, enough, False, number > 1
        if self.exhausted():
            return 0
        every = self.board.tiles[JOKERS]
        state = (every << IN_HAND) - (every - jokers) * self.board.one_joker
        state += self.breaks << BREAKS
        if not self.probing:
            return self.raise_ones(0 if self.board.last == HIGH else 4, 1, state + NO_RUNS)
        self.board.offer_high_ones(True)
        bound = self.visit(self.any_ones(number), state + ANY_RUNS, 0, 0)
        self.board.offer_high_ones(False)
        return bound

    @c_nogil
    def raise_ones(self, colour: Int, key: Int, state: Int) -> Int:
        """Search once for each count of this colour's 1s that are set aside to follow 13."""
        if colour == 4:
            return self.visit(key, state, self.debt, 0)
        bound = NEVER
        ones = self.board.tiles[4 + colour]
        for raised in range(ones + 1):
            self.board.tiles[4 + colour] = ones - raised
            self.board.tiles[4 * HIGH + colour] = raised
            if not self.stopped:
                with_these = key + (raised << RAISED_ONES + 3 * colour)
                bound = min(bound, self.raise_ones(colour + 1, with_these, state))
        self.board.tiles[4 + colour], self.board.tiles[4 * HIGH + colour] = ones, 0
        return bound

    @c_nogil
    def visit(self, key: Int, state: Int, debt: Int, lost: Int) -> Int:
        number, in_hand = key & 15, field(state, IN_HAND)
        if number > self.board.last:
            return self.finish(state, debt, lost)
        if self.board.opening and debt > self.board.worth[number] + 13 * in_hand:
            return NEVER
        bound = self.recall(key, state, debt, self.limit - lost)
        if bound:
            return bound
        if self.probing:
            # Probes overlap, so they also remember their successes, as bounds turned upside down.
            known = self.memo.bound(key + SOLVED, ALL - state, 0, NEVER - 1 - self.limit + lost)
            if known and self.succeed(lost + NEVER - known):
                return NEVER - known
        if self.exhausted():
            self.stopped = True
            return NEVER
        limit, glimpses = self.limit, self.glimpses
        self.glimpses += number >= HIGH - 2
        bound = self.keep(self.blocks.starting[number], key, state, debt, lost)
        if self.probing and self.limit < limit:
            self.memo.store(key + SOLVED, ALL - state, 0, NEVER - 1 - self.limit + lost)
        if bound and not self.stopped:
            # Number 1 itself depends on the raised 1s, and so does whatever looked beyond 13.
            general: Int = number > 1 and self.glimpses == glimpses
            self.memo.store(self.any_ones(key) if general else key, state, debt, bound)
        return bound

    @c_nogil
    def any_ones(self, key: Int) -> Int:
        """The key for a bound that holds however many 1s were raised."""
        return key & ~RAISED_MASK | ANY_ONES if self.board.last == HIGH else key

    @c_nogil
    def recall(self, key: Int, state: Int, debt: Int, allowed: Int) -> Int:
        bound = self.memo.bound(self.any_ones(key), state, debt, allowed)
        if not bound and key != self.any_ones(key):
            bound = self.memo.bound(key, state, debt, allowed)
            self.glimpses += bound > 0
        return bound

    @c_nogil
    def succeed(self, loss: Int) -> Int:
        """Lower the limit to below `loss`. Returns whether `loss` is unbeatable, so we can stop."""
        self.limit, self.stopped = loss - 1, loss <= self.enough
        return self.stopped

    @c_nogil
    def finish(self, state: Int, debt: Int, lost: Int) -> Int:
        loss = self.board.closing_loss(field(state, IN_HAND), debt)
        if lost + loss <= self.limit:
            self.succeed(lost + loss)
            if not self.probing:
                self.found, self.best_loss = True, lost + loss
                self.best_state, self.best_debt = state, debt
                for number in range(1, self.board.last + 1):
                    self.best_path[number] = self.path[number]
                for index in range(self.blocks.count):
                    self.blocks.final_fate[index] = self.blocks.fate[index]
        return loss

    @c_nogil
    def keep(self, index: Int, key: Int, state: Int, debt: Int, lost: Int) -> Int:
        """Keep or break each block that starts at this number, then lay the other tiles."""
        if index == self.blocks.starting[(key & 15) + 1]:
            return self.lay(key, state, debt, lost)
        if self.blocks.hold[index] != BREAKABLE:
            return self.grow(index, key, state, debt, lost)
        if not self.tidy:
            return self.keep(index + 1, key, state, debt, lost)
        bound = NEVER
        jokers = self.blocks.jokers[index]
        self.glimpses += self.blocks.first[index] + self.blocks.size[index] > HIGH
        if self.blocks.shift(index, 1) and jokers <= field(state, IN_HAND):
            kept = state - jokers * self.board.one_joker
            bound = self.grow(index, key | self.blocks.lane[index], kept, debt, lost)
        self.blocks.shift(index, -1)
        if state >> BREAKS and not self.stopped:
            self.blocks.fate[index] = BROKEN
            bound = min(bound, self.keep(index + 1, key, state - (ONE << BREAKS), debt, lost))
        return bound

    @c_nogil
    def grow(self, index: Int, key: Int, state: Int, debt: Int, lost: Int) -> Int:
        """Try a kept group of three as it is, and with each tile that it could take."""
        self.blocks.fate[index] = KEPT
        bound = self.keep(index + 1, key, state, debt, lost)
        if self.blocks.colour[index] != GROUP or self.blocks.size[index] == 4:
            return bound
        colour: Int
        for colour in range(4):
            cell = self.blocks.cell(index, colour)
            fits: Int = self.board.tiles[cell] > 0 and not self.blocks.present[index] >> colour & 1
            if fits and not self.stopped:
                self.blocks.fate[index] = GROWN + colour
                self.board.take(cell, 1)
                bound = min(bound, self.keep(index + 1, key, state, debt, lost))
                self.board.take(cell, -1)
        if self.board.exact and field(state, IN_HAND) and not self.stopped:
            self.blocks.fate[index] = GROWN + 4
            state -= self.board.one_joker
            bound = min(bound, self.keep(index + 1, key, state, debt, lost))
        return bound

    @c_nogil
    def lay(self, key: Int, state: Int, debt: Int, lost: Int) -> Int:
        number, base = key & 15, self.moves.top
        floors = (number + 1) * 8 + self.blocks.lent[number + 1]
        key = (key & ~self.blocks.ending[number]) + 1
        bound = NEVER
        spent: Int = 0
        while spent <= field(state, IN_HAND) and not self.stopped:
            cut = self.moves.expand(number, state, debt, self.limit - lost, floors, spent)
            bound, spent = min(bound, cut), self.moves.most_spent + 1
            while self.moves.top > base and not self.stopped:
                at = self.moves.most_promising(base)
                self.path[number] = self.moves.stack[at + MOVE]
                result, loss = self.moves.stack[at + RESULT], self.moves.stack[at + LOSS]
                owing = self.moves.stack[at + OWING]
                self.moves.drop(at)
                least = self.moves.floor[floors + field(result, IN_HAND)]
                if lost + loss + least <= self.limit:
                    least = max(least, self.visit(key, result, owing, lost + loss))
                bound = min(bound, loss + least)
        self.moves.top = base
        return bound
