"""The expert's turn."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from math import ceil
from random import Random

from rummi.bots.sabra import bags
from rummi.bots.sabra.bags import Bag
from rummi.bots.sabra.expert import timing
from rummi.bots.sabra.expert.beliefs import Beliefs, chance_of_eager, is_trickling
from rummi.bots.sabra.expert.duel import Duel
from rummi.bots.sabra.expert.oracle import Oracle, OutOfNodes
from rummi.bots.sabra.expert.playouts import Plan, choose, is_last_turn
from rummi.bots.sabra.expert.world import World
from rummi.bots.sabra.gifts import gift_weights
from rummi.core.tiles import Tiles
from rummi.games.sabra.moves import Draw, Lay, Move
from rummi.games.sabra.view import View
from rummi.solver import COMPILED, best_tiles, lay_exactly

NODES = 80_000_000 if COMPILED else 600_000
"""The budget of a move's search. Finding and tidying the play itself may each take a share more."""
_NODES_TO_FIND = NODES // 2
_NODES_TO_TIDY = NODES // 10

_PROBABLY_HOLDING = 0.3
_MOST_WAITS = 3
_TURNS_FOR_TIMING = 2
_NEARLY_OUT = 2
_LOW_NUMBERS = 6

# In standard errors. Shedding is on offer turn after turn and is for good, so luck must not decide.
_CLEAR_LEAD = 1.5
_SLIGHT_LEAD = 0.5


class Expert:
    """Plays to win. The same view always gets the same move."""

    def move(self, view: View) -> Move:
        position = view.position
        play = lay_exactly(position, view.rack, budget=_NODES_TO_FIND)
        if play is None and (tiles := bags.tiles(_Turn(view).choose())):
            play = lay_exactly(position, tiles, budget=2 * _NODES_TO_FIND)
        if play is None:
            return Draw()
        return Lay((lay_exactly(position, play.tiles, True, _NODES_TO_TIDY) or play).table)


class _Turn:
    """Chooses the tiles to lay when the expert cannot go out. An empty bag is a draw or a pass."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._seats = len(view.rack_sizes)
        self._others = [seat for seat in range(self._seats) if seat != view.to_move]
        self._opened = view.opened[view.to_move]
        self._table, self._rack = bags.of(view.table.tiles), bags.of(view.rack)
        self._oracle = Oracle(view.rules, NODES)
        self._turns_with_a_pool = ceil(view.pool_size / self._seats)
        # Two players who play on can both pass, so it is all one to them who draws last.
        self._order_matters = self._seats > 2 or view.rules.empty_pool != "play-on"
        self._random = Random(f"{self._rack:x} {view.turn}")

    def choose(self) -> Bag:
        view = self._view
        if not view.pool_size and self._seats == 2:
            return self._duel()
        if not view.pool_size or is_last_turn(view.pool_size, self._seats, view.rules.empty_pool):
            return (
                0
                if self._can_pass_safely()
                else self._best_by_playouts(self._closing_plans(), _CLEAR_LEAD)
            )
        if not self._opened:
            return self._smallest if self._smallest and self._must_open() else 0
        if self._order_matters and self._turns_with_a_pool <= _TURNS_FOR_TIMING:
            return self._time_the_pool()
        # Where only racks score, shedding at this point throws away wins for very few points.
        nearly_out = min(view.rack_sizes[seat] for seat in self._others) <= _NEARLY_OUT
        if nearly_out and view.rules.scoring == "melds":
            return self._best_by_playouts([Plan(0), Plan(self._largest)], _CLEAR_LEAD)
        return 0

    def _duel(self) -> Bag:
        view = self._view
        world = World.seen(view)
        racks = tuple(rack or bags.of(view.unseen) for rack in world.racks)
        passed = len(view.history) > 1 and view.history[-2].kind == "pass"
        best = Duel(world._replace(racks=racks), self._oracle).best(self._legal_part, passed)
        if best is not None:
            return best
        last_chance = view.turns_left == 1 or view.rules.empty_pool != "play-on"
        if last_chance:
            return self._largest
        return 0 if self._can_pass_safely() else self._smallest

    def _must_open(self) -> bool:
        """Whether to open now. A later opening has more choice and helps the others less."""
        view = self._view
        if self._order_matters and self._turns_with_a_pool <= _TURNS_FOR_TIMING + 1:
            return True
        # With more copies the opponent's first large play leaves no opening that keeps them in.
        if view.rules.box().copies > 2 and self._turns_with_a_pool <= 1:
            return True
        table, rack = self._table, self._rack
        with suppress(OutOfNodes):
            if all(chance_of_eager(view, seat) < _PROBABLY_HOLDING for seat in self._others):
                return self._oracle.fits(table + rack)
            gift = -bags.weigh(self._smallest, self._gift_weights)
            sizes = [view.rack_sizes[seat] for seat in self._others]
            return timing.opening_pays(timing.features(self._oracle, table, rack, gift, sizes))
        return True

    def _time_the_pool(self) -> Bag:
        """The tiles to lay, or none, so that the right seat draws the last tile.

        Each turn without a draw moves the end of the pool on by one seat.
        """
        if not self._smallest:
            return 0
        waits = range(min(self._seats - 1, _MOST_WAITS))
        plans = [Plan(0), *(Plan(self._smallest, more) for more in waits)]
        return self._best_by_playouts(plans, _SLIGHT_LEAD)

    def _can_pass_safely(self) -> bool:
        """Whether another player keeps the round alive, so that passes cost nothing."""
        view = self._view
        waiting_pays = view.rules.scoring != "melds" and view.rules.empty_pool == "play-on"
        return (
            waiting_pays and self._opened and any(is_trickling(view, seat) for seat in self._others)
        )

    def _closing_plans(self) -> list[Plan]:
        """The plans for the last turns, the default first.

        They lay nothing, as little as can be, all but the low tiles, or as much as can be.
        """
        view = self._view
        high = bags.of(tile for tile in view.rack if tile.number > _LOW_NUMBERS)
        plays = [0, self._smallest, self._legal_part(high), self._largest]
        if view.turns_left == 1 or is_last_turn(view.pool_size, self._seats, view.rules.empty_pool):
            plays.reverse()
        elif not self._opened:
            plays.insert(0, self._smallest)
        return [Plan(played) for played in plays]

    def _best_by_playouts(self, plans: Sequence[Plan], lead: float) -> Bag:
        beliefs = Beliefs(self._view, self._oracle)
        return choose(plans, lead, beliefs, self._oracle, self._random).played

    @cached_property
    def _gift_weights(self) -> list[int]:
        return gift_weights(self._view.rules.box(), self._table, self._rack)

    @cached_property
    def _smallest(self) -> Bag:
        return self._best(self._view.rack, self._gift_weights)

    @cached_property
    def _largest(self) -> Bag:
        return self._best(self._view.rack, self._oracle.shedding)

    def _legal_part(self, tiles: Bag) -> Bag:
        return self._best(bags.tiles(tiles), self._oracle.shedding)

    def _best(self, among: Tiles, weights: Sequence[int]) -> Bag:
        position = replace(self._view.position, rack=among)
        return bags.of(best_tiles(position, weights, budget=_NODES_TO_FIND // 2) or ())
