"""The kernel's one entry: state a problem, solve it without the GIL, read the answer."""

from collections.abc import Sequence
from typing import Final

from rummi.core.tiles import TILES, Table, Tiles
from rummi.solver.kernel.blocks import BROKEN, Blocks
from rummi.solver.kernel.board import HIGH, JOKER_CODE, Board, cell_of
from rummi.solver.kernel.layout import ROW, Layout
from rummi.solver.kernel.native import (
    Cells,
    Int,
    c_class,
    c_function,
    c_nogil,
    nogil,
    row_of,
    zero_fields,
)
from rummi.solver.kernel.search import Search
from rummi.solver.kernel.state import IN_HAND, MOST_BREAKS, NEVER, field

HEAVIEST: Final = 0x4_0000_0000_0000
FIRST_TRY: Final = 3_000
"""Most positions are solved within so many nodes, before floors would pay for themselves."""


@c_class
class Sweep:
    """The heaviest choice of rack tiles that makes sets with all the table's tiles."""

    board: Board
    blocks: Blocks
    search: Search
    layout: Layout
    on_table: Cells
    debt: Int
    ideal: Int  # The weight of a play with no loss.
    complete: Int

    def __init__(
        self,
        table: Sequence[Sequence[int]],
        rack: Sequence[int],
        weights: Sequence[int],
        high_one: bool,
    ) -> None:
        zero_fields(self)
        board: Board = Board()
        self.board, self.blocks = board, Blocks(board)
        self.search = Search(board, self.blocks)
        board.last = HIGH if high_one else 13
        for row in table:
            for tile in row:
                self.on_table[board.add(tile)] += 1
        for tile in rack:
            self.offer(tile, weights[tile])

    @c_function
    def offer(self, code: Int, weight: Int) -> Int:
        if not -HEAVIEST <= weight <= HEAVIEST:
            raise ValueError("A weight must lie within 2**50 of zero.")
        cell = self.board.add(code)
        self.board.spare[cell] += 1
        self.board.weight[cell] = weight
        self.ideal += max(weight, 0)
        self.debt |= weight <= 0
        return cell

    def add_counts(self, must: Sequence[int], may: Sequence[int], weights: Sequence[int]) -> None:
        """Add table and rack tiles, counted by code. Playing no tile then counts as a play."""
        code: Int
        _: Int
        for code in range(JOKER_CODE + 1):
            count: Int = must[code]
            for _ in range(count):
                self.on_table[self.board.add(code)] += 1
            count = may[code]
            for _ in range(count):
                self.offer(code, weights[code])
        self.debt = -1

    def require(self, tile: Int) -> None:
        """Allow only plays with (one more of) this rack tile."""
        if not 0 <= tile <= JOKER_CODE or not self.board.spare[cell_of(tile)]:
            raise ValueError("A required tile must be on the rack.")
        self.board.spare[cell_of(tile)] -= 1
        self.ideal += min(self.board.weight[cell_of(tile)], 0)
        self.debt = -1

    def require_value(self, value: Int) -> None:
        """Allow only plays whose sets have this face value. Call it after `require`."""
        self.debt = max(value, 1)
        self.board.opening = self.board.exact = True

    def add_block(self, first: Int, colour: Int, row: Sequence[int], hold: Int) -> None:
        """Name a set that must, or should, stay together. Blocks come in the order of `first`."""
        self.blocks.add(colour, first, row, hold)

    def solve(self, budget: Int, least: Int = -NEVER) -> bool:
        """Find the heaviest play that weighs `least` or more."""
        with nogil:
            self.find(budget, least)
        if self.search.found and not self.lay_out():
            # No set has room for the spare jokers, so the search must place them itself.
            self.board.exact = True
            with nogil:
                self.descend(budget)
            if self.search.found:
                self.lay_out()
        return self.search.found != 0

    def tidy(self, budget: Int, most_broken: Int = MOST_BREAKS) -> bool:
        """Among the plays as heavy as the one found, find one that breaks fewest blocks."""
        with nogil:
            self.mend(budget, most_broken)
        if self.search.found and not self.lay_out():
            self.board.exact = True
            with nogil:
                self.mend(budget, most_broken)
            if self.search.found:
                self.lay_out()
        return self.search.found != 0

    @c_nogil
    def mend(self, budget: Int, most_broken: Int) -> Int:
        self.search.tidy, self.search.found = True, False
        self.search.enough = self.search.best_loss
        self.search.memo.clear(4096)
        loss = self.search.best_loss
        for breaks in range(min(most_broken, MOST_BREAKS) + 1):
            if not self.search.run(loss, self.debt, breaks, budget):
                # Out of time to prove anything. A search that tries keeping first is still tidy.
                self.complete = False
                self.search.run(loss, self.debt, MOST_BREAKS, budget + budget // 4)
                break
            if self.search.found:
                break
        return self.search.found

    @c_nogil
    def find(self, budget: Int, least: Int) -> Int:
        # With no debt to pay and every weight positive, any gain shows that a tile was played.
        if self.debt == 0:
            least = max(least, 1)
        self.debt = max(self.debt, 0)
        self.ideal -= self.board.drop_misfits()
        self.board.add_up_worth()
        self.search.limit = min(self.ideal - least, NEVER // 2)
        self.complete = True
        if self.search.limit < 0 or not self.blocks.take_fixed():
            return False
        return self.descend(budget)

    @c_nogil
    def descend(self, budget: Int) -> Int:
        self.search.found = False
        self.search.memo.clear(16 if self.board.last < HIGH else 256)
        for at in range(128):
            self.search.floor[at] = 0
        first_try = min(budget, self.search.nodes() + FIRST_TRY)
        limit = self.search.limit
        self.complete = self.search.run(limit, self.debt, 0, first_try)
        if not self.complete:
            rest = self.search.limit
            self.search.raise_floors(rest, 0, budget)
            self.complete = self.search.run(rest, self.debt, 0, budget)
        self.search.limit = limit
        return self.search.found

    @c_function
    def lay_out(self) -> Int:
        layout: Layout = Layout()
        search: Search = self.search
        self.layout = layout
        colour: Int
        for colour in range(4):
            first = layout.count
            for number in range(1, self.board.last + 1):
                layout.lay_runs(first, number, colour, search.best_path[number], self.blocks)
        for number in range(1, HIGH):
            layout.lay_groups(number, search.best_path[number], self.blocks)
        in_hand = field(search.best_state, IN_HAND)
        placed: Int = True
        _: Int
        for _ in range(in_hand - self.board.jokers_left(in_hand, search.best_debt)):
            placed &= layout.add_joker(self.board.last)
        return placed

    @property
    def proven(self) -> bool:
        return self.complete != 0

    @property
    def nodes(self) -> int:
        return self.search.nodes()

    @property
    def weight(self) -> int:
        return self.ideal - self.search.best_loss

    @property
    def broken(self) -> int:
        """How many blocks the play found does not keep."""
        count: Int = 0
        for index in range(self.blocks.count):
            count += self.blocks.final_fate[index] == BROKEN
        return count

    def played(self) -> Tiles:
        """The rack tiles of the play found, sorted."""
        tiles = []
        code: Int
        _: Int
        for code in range(JOKER_CODE + 1):
            for _ in range(self.layout.used[code] - self.on_table[cell_of(code)]):
                tiles.append(TILES[code])
        return row_of(Tiles, tiles)

    def played_counts(self) -> bytes:
        counts = bytearray(JOKER_CODE + 1)
        code: Int
        for code in range(JOKER_CODE + 1):
            counts[code] = self.layout.used[code] - self.on_table[cell_of(code)]
        return bytes(counts)

    def table(self) -> Table:
        """The sets of the play found."""
        layout: Layout = self.layout
        kinds = TILES
        rows = []
        for row in range(layout.count):
            tiles = []
            for at in range(row * ROW + layout.start[row], row * ROW + layout.stop[row]):
                tiles.append(kinds[layout.codes[at]])
            rows.append(row_of(Tiles, tiles))
        return row_of(Table, rows)
