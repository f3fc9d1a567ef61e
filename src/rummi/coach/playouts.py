"""Playing a round of Sabra to its end in two simple styles, on which all estimates rest."""

from __future__ import annotations

import sys
from collections.abc import Container
from functools import lru_cache
from random import Random

from rummi.bots.sabra import bags
from rummi.bots.sabra.bags import Bag
from rummi.bots.sabra.expert.oracle import Oracle
from rummi.bots.sabra.expert.playouts import FEWEST_TILES, must_shed
from rummi.bots.sabra.expert.world import World
from rummi.core.rules import Rules
from rummi.solver import COMPILED
from rummi.solver.search import EQUAL_WEIGHTS

IN_A_BROWSER = sys.platform == "emscripten"

SECOND = (100_000_000 if COMPILED else 500_000) // (3 if IN_A_BROWSER else 1)
"""The nodes of about a second's playouts. Budgets count nodes, so an estimate is repeatable."""

# The Python around a question takes about as long as this many nodes.
_NODES_PER_QUESTION = 1500 if COMPILED else 10
_SHED_AT_ONCE = 8


def oracle_for(rules: Rules, nodes: int) -> Oracle:
    oracle = Oracle(rules, nodes, _NODES_PER_QUESTION)
    # Every deal asks again which tiles fit the table. Those answers cost neither time nor nodes.
    oracle.fits = lru_cache(1024)(oracle.fits)  # type: ignore[method-assign]
    return oracle


def winner_of(world: World, eager: Container[int], oracle: Oracle, random: Random) -> int | None:
    """Who wins if the `eager` seats lay all that they can, and the others hold their tiles."""
    while not world.over:
        world = after(world, _turn(world, world.to_move in eager, oracle, random))
    return world.outcome(oracle.points).winner


def after(world: World, played: Bag) -> World:
    """`World.after`, but a play sends the pool's next tile to the bottom.

    A shuffled pool stays as random. Each later turn then draws the same tile whether or not this
    one did, so two moves that are compared share most of their luck.
    """
    if played and world.pool:
        world = world._replace(pool=world.pool[1:] + world.pool[:1])
    return world.after(played)


def _turn(world: World, is_eager: bool, oracle: Oracle, random: Random) -> Bag:
    seat = world.to_move
    table, rack, opened = world.usable_table, world.racks[seat], world.opened[seat]
    if is_eager:
        return oracle.most(table, rack, opened, EQUAL_WEIGHTS)
    if world.can_go_out(oracle):
        return rack
    if must_shed(world, oracle):
        return oracle.most(table, rack, opened, oracle.shedding)
    if not opened:
        return oracle.play(table, rack, False, FEWEST_TILES)
    if world.pool:
        return 0
    # Whoever sheds all at once mostly lets the next player out, which would leave every estimate
    # to the accident of who draws the last tile.
    tiles = bags.tiles(rack)
    some = bags.of(random.sample(tiles, min(len(tiles), _SHED_AT_ONCE)))
    return oracle.heaviest(table, some, EQUAL_WEIGHTS)
