"""The expert's questions to the solver, each charged to one move's budget of nodes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from rummi.bots.sabra import bags
from rummi.bots.sabra.bags import Bag
from rummi.core.rules import Rules
from rummi.core.tiles import TILES
from rummi.solver.kernel import COMPILED, Sweep
from rummi.solver.search import NO_WEIGHTS

# The Python around a question takes about as long as this many nodes.
_NODES_PER_QUESTION = 8_000 if COMPILED else 100
_HARDEST_QUESTION = 20_000_000 if COMPILED else 200_000


class OutOfNodes(Exception):
    """The move's budget is spent."""


class Oracle:
    """Asks the solver about bags, ignoring locked jokers. Weights are indexed by tile code.

    Every question raises `OutOfNodes` once the budget is spent.
    """

    def __init__(self, rules: Rules, nodes: int, per_question: int = _NODES_PER_QUESTION) -> None:
        self.rules = rules
        self.nodes = nodes
        self._per_question = per_question
        self.points = tuple(tile.number or rules.joker_penalty for tile in TILES)
        # A tile worth no points must still be worth shedding.
        self.shedding = tuple(1 + 4 * points for points in self.points)

    def spend(self, nodes: int = 0) -> None:
        """Charge one question and these nodes to the budget."""
        self.nodes -= nodes + self._per_question
        if self.nodes < 0:
            raise OutOfNodes

    def fits(self, tiles: Bag) -> bool:
        """Whether these tiles split wholly into sets. Too many to decide count as yes."""
        return not tiles or self._ask(tiles, 0, NO_WEIGHTS) is not None

    def heaviest(self, table: Bag, rack: Bag, weights: tuple[int, ...]) -> Bag:
        """The rack tiles of greatest total weight that fit the table; empty if none is above 0."""
        return self._ask(table, rack, weights) or 0

    def play(self, table: Bag, rack: Bag, opened: bool, weights: Sequence[int]) -> Bag:
        """The rack tiles of the heaviest play, even of negative weight; empty if there is none."""
        rows = [bags.tiles(table)] if opened else []
        sweep = Sweep(rows, bags.tiles(rack), weights, self.rules.one_after_thirteen)
        if not opened:
            sweep.require_value(self.rules.opening_value)
        found = sweep.solve(_HARDEST_QUESTION)
        self.spend(sweep.nodes)
        return bags.from_counts(sweep.played_counts()) if found else 0

    def most(self, table: Bag, rack: Bag, opened: bool, weights: tuple[int, ...]) -> Bag:
        """The same as `play` for weights above zero, and quicker."""
        return self.heaviest(table, rack, weights) if opened else self.play(0, rack, False, weights)

    def worth(self, tiles: Bag) -> int:
        """What these tiles would cost on a rack."""
        return bags.weigh(tiles, self.points)

    def _ask(self, must: Bag, may: Bag, weights: tuple[int, ...]) -> Bag | None:
        # An answer from the cache costs the same, or a move would depend on earlier ones.
        played, nodes = _answer(must, may, weights, self.rules.one_after_thirteen)
        self.spend(nodes)
        return played


@lru_cache(maxsize=1 << 13)
def _answer(must: Bag, may: Bag, weights: tuple[int, ...], wrap: bool) -> tuple[Bag | None, int]:
    sweep = Sweep((), (), (), wrap)
    sweep.add_counts(bags.counts(must), bags.counts(may), weights)
    found = sweep.solve(_HARDEST_QUESTION)
    if found:
        return bags.from_counts(sweep.played_counts()), sweep.nodes
    return None if sweep.proven else 0, sweep.nodes
