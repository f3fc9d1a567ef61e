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
    as_tuple,
    c_class,
    c_function,
    nogil,
    row_of,
    tiles_of,
    zero_fields,
)
from rummi.solver.kernel.search import Search
from rummi.solver.kernel.state import NEVER
from rummi.solver.kernel.strategy import SMALL_RACK, find_heaviest, find_tidiest

HEAVIEST: Final = 1 << 50
UNTIDY: Final = -1
"""As `most_broken`: it does not matter how many blocks are broken."""


@c_class
class Sweep:
    """The heaviest choice of rack tiles that makes sets with all the table's tiles."""

    board: Board
    blocks: Blocks
    search: Search
    layout: Layout
    on_table: Cells
    value: Int  # The face value that an opening needs.
    surely_plays: Int  # Whether the search need not see to it that a rack tile is played.
    has_worthless_tile: Int
    offered: Int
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
        self.search, self.layout = Search(board, self.blocks), Layout()
        board.last = HIGH if high_one else 13
        for row in as_tuple(table):
            for tile in as_tuple(row):
                self.on_table[board.add(tile)] += 1
        for tile in as_tuple(rack):
            self.offer(tile, weights[tile])

    @c_function
    def offer(self, code: Int, weight: Int) -> Int:
        if not -HEAVIEST <= weight <= HEAVIEST:
            raise ValueError("A weight must lie within 2**50 of zero.")
        cell = self.board.add(code)
        self.board.spare[cell] += 1
        self.board.weight[cell] = weight
        self.ideal += max(weight, 0)
        self.offered += 1
        self.has_worthless_tile |= weight <= 0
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
        self.surely_plays = True

    def require(self, tile: Int) -> None:
        """Allow only plays with (one more of) this rack tile."""
        if not 0 <= tile <= JOKER_CODE or not self.board.spare[cell_of(tile)]:
            raise ValueError("A required tile must be on the rack.")
        self.board.spare[cell_of(tile)] -= 1
        self.ideal += min(self.board.weight[cell_of(tile)], 0)
        self.surely_plays = True

    def require_value(self, value: Int) -> None:
        """Allow only plays whose sets have this face value."""
        self.value = max(value, 1)

    def add_block(self, first: Int, colour: Int, row: Sequence[int], hold: Int) -> None:
        """Name a set that must, or should, stay together. Blocks come in the order of `first`."""
        self.blocks.add(colour, first, row, hold)

    def solve(self, budget: Int, least: Int = -NEVER) -> bool:
        """Find the heaviest play that weighs `least` or more. Call it once."""
        if self.surely_plays:
            self.search.debt = 0
        elif self.has_worthless_tile:
            self.search.debt = 1
        else:
            least = max(least, 1)  # Any gain shows that a tile was played.
        self.ideal -= self.board.drop_misfits()
        limit = min(self.ideal - least, NEVER // 2)
        self.complete = True
        if limit < 0 or not self.blocks.take_fixed():
            return False
        # Spare jokers nearly always fit, and a large rack's best play nearly always opens. Only
        # where that hope fails does the search have to place and value every joker itself.
        if not self.value or self.offered > SMALL_RACK:
            laid = self.run(limit, UNTIDY, budget)
            if not self.search.found:
                return False
            if laid and (not self.value or self.layout.face_value() >= self.value):
                return True
        self.board.place_every_joker()
        if self.value:
            self.search.debt = self.value
            self.board.count_face_values()
        return self.run(limit, UNTIDY, budget) != 0

    def tidy(self, budget: Int, least: Int, most_broken: Int) -> bool:
        """Go on to the play of weight `least` or more with fewest breaks, up to `most_broken`."""
        if most_broken < 0:
            return False
        laid = self.run(self.ideal - least, most_broken, budget)
        if self.search.found and not laid:
            self.board.place_every_joker()
            laid = self.run(self.ideal - least, most_broken, budget)
        return laid != 0

    @c_function
    def run(self, limit: Int, most_broken: Int, budget: Int) -> Int:
        """One search, tidy unless `most_broken` is `UNTIDY`. Returns whether a play was laid."""
        search: Search = self.search
        layout: Layout = Layout() if self.layout.count else self.layout
        laid: Int = False
        with nogil:
            if most_broken == UNTIDY:
                proven = find_heaviest(search, limit, self.offered, budget)
            else:
                proven = find_tidiest(search, limit, most_broken, budget)
            if search.found:
                laid = layout.lay(search)
        self.complete &= proven
        if laid:
            self.layout = layout
        return laid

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
        rows = []
        for row in range(layout.count):
            start, stop = row * ROW + layout.start[row], row * ROW + layout.stop[row]
            rows.append(tiles_of(layout.codes, start, stop))
        return row_of(Table, rows)
