"""The expert's questions to the solver, each charged to one move's budget of nodes."""

from __future__ import annotations

from collections.abc import Sequence

from rummi.bots.sabra import bags
from rummi.bots.sabra.bags import Bag
from rummi.core.rules import Rules
from rummi.core.tiles import TILES
from rummi.solver.kernel import COMPILED, Sweep
from rummi.solver.search import NO_WEIGHTS

# The Python around a question takes about as long as this many nodes.
_NODES_PER_QUESTION = 6_000 if COMPILED else 100


class OutOfNodes(Exception):
    """The move's budget is spent."""


class Oracle:
    """Answers as if jokers were free. Weights are by tile code."""

    def __init__(self, rules: Rules, nodes: int) -> None:
        self.rules = rules
        self.nodes = nodes
        self.points = tuple(tile.number or rules.joker_penalty for tile in TILES)
        # A tile worth no points must still be worth shedding.
        self.shedding = tuple(1 + 4 * points for points in self.points)
        self._fits: dict[Bag, bool] = {0: True}

    def spend(self, nodes: int = 0) -> None:
        self.nodes -= nodes + _NODES_PER_QUESTION
        if self.nodes < 0:
            raise OutOfNodes

    def fits(self, tiles: Bag) -> bool:
        """Whether these tiles split wholly into sets."""
        if tiles not in self._fits:
            self._fits[tiles] = self._solve(self._counted(tiles, 0, NO_WEIGHTS))
        return self._fits[tiles]

    def heaviest(self, table: Bag, rack: Bag, weights: Sequence[int]) -> Bag:
        """The heaviest choice of rack tiles for the table; empty if none is worth laying."""
        return self._played(self._counted(table, rack, weights))

    def play(self, table: Bag, rack: Bag, opened: bool, weights: Sequence[int]) -> Bag:
        """The heaviest play, however little it weighs; empty only if there is none."""
        rows = [bags.tiles(table)] if opened else []
        sweep = Sweep(rows, bags.tiles(rack), weights, self.rules.one_after_thirteen)
        if not opened:
            sweep.require_value(self.rules.opening_value)
        self.spend()
        return self._played(sweep)

    def most(self, table: Bag, rack: Bag, opened: bool, weights: Sequence[int]) -> Bag:
        """The same as `play` for weights above zero, and quicker."""
        return self.heaviest(table, rack, weights) if opened else self.play(0, rack, False, weights)

    def worth(self, tiles: Bag) -> int:
        return bags.weigh(tiles, self.points)

    def _counted(self, must: Bag, may: Bag, weights: Sequence[int]) -> Sweep:
        sweep = Sweep((), (), (), self.rules.one_after_thirteen)
        sweep.add_counts(bags.counts(must), bags.counts(may), weights)
        return sweep

    def _played(self, sweep: Sweep) -> Bag:
        return bags.from_counts(sweep.played_counts()) if self._solve(sweep) else 0

    def _solve(self, sweep: Sweep) -> bool:
        found = sweep.solve(max(self.nodes, 0))
        self.spend(sweep.nodes)
        return found
