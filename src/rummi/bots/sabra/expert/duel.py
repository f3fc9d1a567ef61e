"""Two players and an empty pool, where nothing is hidden.

The table and the opponent's rack are then all the tiles but one's own, so whether the opponent
can go out depends on one's own rack alone. A *blockade* is a part of the rack without which the
other tiles make no table. Two passes end the round in favour of the lower rack, so each side
tries to shed everything but its cheapest blockade.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from math import inf

from rummi.bots.sabra import bags
from rummi.bots.sabra.bags import ONE, Bag
from rummi.bots.sabra.expert.oracle import Oracle, OutOfNodes
from rummi.bots.sabra.expert.world import World, worth_of_a_win
from rummi.core.tiles import HIGHEST, JOKER

_PLIES = 4
_BLOCKADES = 2
_SMALL_PLAYS = 3
# What it is worth, as a share of a win, to leave a winning opponent the chance to go wrong.
_CHANCE_OF_A_MISTAKE = 0.3


class Duel:
    """Alpha-beta over a few plays a turn: a pass, sheds down to a blockade, and all that fits."""

    def __init__(self, world: World, oracle: Oracle) -> None:
        self._root = world
        self._oracle = oracle
        self._everything = world.table + sum(world.racks)
        self._blockades: dict[int, list[Bag]] = {}

    def best(self, legal_part: Callable[[Bag], Bag], passed_before: bool) -> Bag | None:
        """The tiles to lay, empty for a pass, or None if the nodes ran out too soon.

        `legal_part` trims a play to what the real table allows.
        """
        root = self._root
        chosen, best = 0, -inf
        with suppress(OutOfNodes):
            if root.rules.scoring != "melds" and self._passing_wins(passed_before):
                return 0
            plays = [play and legal_part(play) for play in dict.fromkeys(self._root_plays())]
            if self._must_pass(plays):
                return 0
            for played in plays:
                value = self._root_value(root.after(played))
                if value > best:
                    chosen, best = played, value
            return chosen
        return chosen if chosen or self._is_won(best) else None

    def _passing_wins(self, passed_before: bool) -> bool:
        """Whether a pass wins with the lower rack, or safely leaves the opponent to move."""
        passed = self._root.after(0)
        return self._is_won(passed.value(self._oracle.points)) and (
            passed.over or (passed_before and not passed.can_go_out(self._oracle))
        )

    def _must_pass(self, plays: list[Bag]) -> bool:
        """Whether a pass keeps the round alive, and any play would let the opponent out."""
        root, oracle = self._root, self._oracle
        safe = [each for each in plays if not root.after(each).can_go_out(oracle)]
        return safe == [0] and root.turns_left != 1 and root.rules.empty_pool == "play-on"

    def _is_won(self, value: float) -> bool:
        return value > worth_of_a_win(self._root.rules) * 0.75

    def _root_value(self, world: World) -> float:
        value = self._value(world, _PLIES, -inf, inf)
        if not self._is_won(value) and not world.over and not world.can_go_out(self._oracle):
            return value + _CHANCE_OF_A_MISTAKE * worth_of_a_win(world.rules)
        return value

    def _value(self, world: World, plies: int, alpha: float, beta: float) -> float:
        oracle = self._oracle
        oracle.spend()
        if not world.over and world.can_go_out(oracle):
            world = world.after(world.racks[world.to_move])
        if world.over or not plies:
            return world.value(oracle.points)
        for played in self._plays(world):
            value = self._value(world.after(played), plies - 1, alpha, beta)
            if world.to_move == world.me:
                alpha = max(alpha, value)
            else:
                beta = min(beta, value)
            if alpha >= beta:
                break
        return alpha if world.to_move == world.me else beta

    def _plays(self, world: World) -> Iterator[Bag]:
        yield 0
        rack = world.racks[world.to_move]
        for kept in (*self._blockades_of(world.to_move), 0):
            if bags.holds(rack, kept) and (played := self._shed(world, rack - kept)):
                yield played

    def _root_plays(self) -> Iterator[Bag]:
        """The plays of `_plays`, and a few small ones that keep the opponent from going out."""
        world, oracle = self._root, self._oracle
        yield from self._plays(world)
        rack, opened = world.racks[world.me], world.opened[world.me]
        weights = [points - 2 * max(oracle.points) for points in oracle.points]
        for _ in range(_SMALL_PLAYS if opened else 4 * _SMALL_PLAYS):
            played = oracle.play(world.usable_table, rack, opened, weights)
            if not played:
                return
            if self._blocks(rack - played):
                yield played
            for tile in bags.tiles(played):
                weights[tile] -= max(oracle.points)

    def _shed(self, world: World, spare: Bag) -> Bag:
        opened = world.opened[world.to_move]
        return spare and self._oracle.most(world.usable_table, spare, opened, self._oracle.shedding)

    def _blocks(self, kept: Bag) -> bool:
        """Whether the opponent cannot go out while these tiles are kept from the table."""
        return not self._oracle.fits(self._everything - kept)

    def _blockades_of(self, seat: int) -> list[Bag]:
        """A seat's cheapest blockades, sought among its tiles in narrow ranges of numbers."""
        if seat not in self._blockades:
            bands = sorted(set(self._blocking_bands(seat)), key=self._oracle.worth)
            self._blockades[seat] = [self._minimal_blockade(band) for band in bands[:_BLOCKADES]]
        return self._blockades[seat]

    def _blocking_bands(self, seat: int) -> Iterator[Bag]:
        rack = bags.tiles(self._root.racks[seat])
        jokers = rack.count(JOKER) * ONE[JOKER]

        def band(low: int, high: int) -> Bag:
            return jokers + bags.of(tile for tile in rack if low <= tile.number <= high)

        if not self._blocks(band(1, HIGHEST)):
            return
        low = 1
        for high in range(1, HIGHEST + 1):
            if low <= high and self._blocks(band(low, high)):
                while low < high and self._blocks(band(low + 1, high)):
                    low += 1
                yield band(low, high)
                low += 1

    def _minimal_blockade(self, kept: Bag) -> Bag:
        """The blockade less every tile that it does not need, the most costly first."""
        for tile in sorted(bags.tiles(kept), key=self._oracle.points.__getitem__, reverse=True):
            if self._blocks(kept - ONE[tile]):
                kept -= ONE[tile]
        return kept
