"""The heaviest legal play under any rules: one call of the kernel, or a search over plans."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from rummi.core.errors import InputError
from rummi.core.messages import Message
from rummi.core.position import Position
from rummi.core.rules import Rules
from rummi.core.tiles import JOKER, TILES, Table, Tile, Tiles
from rummi.solver.blocks import BREAKABLE, Block, block_of
from rummi.solver.kernel import Sweep
from rummi.solver.plans import Plan, Planner

BUDGET = 250_000_000
"""The nodes that one search may take: about a second on the compiled kernel."""
EQUAL_WEIGHTS = (1,) * len(TILES)
NO_WEIGHTS = (0,) * len(TILES)
ANY_WEIGHT = -(1 << 59)

# Preparing a plan, and each opening set that it may choose, takes Python about so many nodes.
_NODES_PER_PLAN = 30_000
_NODES_PER_BLOCK = 200
_ANY_BREAKS = 99


def heaviest(
    position: Position,
    weights: Sequence[int],
    *,
    required: Sequence[Tile] = (),
    tidy: bool = False,
    budget: int,
) -> tuple[Sweep | None, bool]:
    """Search for the play of greatest weight that includes the `required` rack tiles.

    Returns the solved `Sweep` to read the play from, or None if no play was found, and whether
    the search finished within `budget`.
    """
    rules = position.rules
    if not position.opened:
        if rules.opening_table == "closed":
            sweep = opening_sweep(position.rack, weights, required, rules, rules.opening_value)
            return sweep if sweep.solve(budget) else None, sweep.proven
    elif not tidy and (rules.table_jokers == "free" or not _has_joker(position.table)):
        sweep = Sweep(position.table, position.rack, weights, rules.one_after_thirteen)
        for tile in required:
            sweep.require(tile)
        return sweep if sweep.solve(budget) else None, sweep.proven
    search = _PlanSearch(position, weights, required, budget)
    search.run(tidy)
    return search.best, search.proven


def out_of_budget() -> InputError:
    """The error for a search that ran out of budget, where the result has no `proven` flag."""
    message = Message("The search ran out of budget before it could answer for so many tiles.")
    return InputError("out-of-budget", message)


def table_after(position: Position, sweep: Sweep) -> Table:
    """The whole table after the sweep's play, with the old sets that an opening may not touch."""
    if position.opened or position.rules.opening_table == "open":
        return sweep.table()
    return Table(position.table + sweep.table())


def opening_sweep(
    rack: Sequence[Tile], weights: Sequence[int], required: Sequence[Tile], rules: Rules, value: int
) -> Sweep:
    """An unsolved sweep for sets from the rack alone whose face value is `value` or more."""
    sweep = Sweep((), rack, weights, rules.one_after_thirteen)
    for tile in required:
        sweep.require(tile)
    sweep.require_value(value)
    return sweep


def _has_joker(table: Table) -> bool:
    return any(JOKER in row for row in table)


class _PlanSearch:
    """Branch and bound over plans: first for the weight, then at that weight for tidiness."""

    def __init__(
        self, position: Position, weights: Sequence[int], required: Sequence[Tile], budget: int
    ) -> None:
        self._position = position
        self._weights = weights
        self._required = required
        self._budget = budget
        self._tidying = False
        self._broken = _ANY_BREAKS
        self.best: Sweep | None = None
        self.proven = True

    def run(self, tidy: bool) -> None:
        if tidy:
            planner = Planner(self._position, tidy=True)
            root = planner.root()
            if root.finished:
                self._tidying = True
                self._explore(planner, root)
                return
        plain = Planner(self._position, tidy=False)
        reserve = self._budget // 3 if tidy else 0
        self._budget -= reserve
        self._explore(plain, plain.root())
        if tidy and self.best is not None:
            self._tidying = True
            self._budget = max(self._budget, 0) + reserve
            self._explore(planner, root)

    def _explore(self, planner: Planner, plan: Plan) -> bool:
        """Search the plan and its refinements. Returns whether its bound beat the best so far."""
        if plan.locked:
            # There are few swaps, and ignoring a lock would bound them poorly.
            for following in planner.refine(plan, Table(), set()):
                self._explore(planner, following)
            return True
        if self._out_of_budget() or (sweep := self._attempt(plan)) is None:
            return False
        broken = plan.broken + sweep.broken
        if plan.finished:
            self.best, self._broken = sweep, broken if self._tidying else _ANY_BREAKS
            return True
        hopeless: set[Block] = set()
        for following in planner.refine(plan, sweep.table(), hopeless):
            if not self._explore(planner, following):
                hopeless.update(following.fixed[-1:])
            best = self.best
            if best and (self._broken <= broken if self._tidying else best.weight >= sweep.weight):
                break
            if self._out_of_budget():
                break
        return True

    def _out_of_budget(self) -> bool:
        self.proven &= self._budget >= 0
        return self._budget < 0

    def _attempt(self, plan: Plan) -> Sweep | None:
        """The best play for the plan as far as it goes, if that beats the best so far."""
        self._budget -= _NODES_PER_PLAN + _NODES_PER_BLOCK * len(plan.openers or ())
        position, rules = self._position, self._position.rules
        if plan.owed > 0:
            opening = opening_sweep(plan.rack, NO_WEIGHTS, (), rules, plan.owed)
            if not self._spend(opening, opening.solve(self._budget_left())):
                return None
        sweep = Sweep(position.table, position.rack, self._weights, rules.one_after_thirteen)
        for tile in _union(plan.claimed, self._required):
            sweep.require(tile)
        blocks = [*plan.fixed, *(block_of(old, BREAKABLE) for old in plan.breakable)]
        for block in sorted(blocks):
            sweep.add_block(*block)
        least = self.best.weight + (not self._tidying) if self.best else ANY_WEIGHT
        found = sweep.solve(self._budget_left(), least)
        if found and self._tidying:
            allowed = self._broken - plan.broken - 1
            # An unfinished plan may outweigh all legal plays, and break more sets in doing so.
            weight = sweep.weight if plan.finished else least
            tidied = sweep.tidy(self._budget_left(), weight, allowed)
            # When tidying runs out of budget, an untidy play is still better than none.
            found = sweep.broken <= allowed if tidied else self.best is None
        return sweep if self._spend(sweep, found) else None

    def _budget_left(self) -> int:
        return max(self._budget, _NODES_PER_PLAN)

    def _spend(self, sweep: Sweep, found: bool) -> bool:
        """Charge the sweep's nodes to the budget, and return `found` unchanged."""
        self._budget -= sweep.nodes
        self.proven &= sweep.proven
        return found


def _union(some: Sequence[Tile], others: Sequence[Tile]) -> Sequence[Tile]:
    """The fewest tiles that include both."""
    if some and others:
        return Tiles((Counter(some) | Counter(others)).elements())
    return some or others
