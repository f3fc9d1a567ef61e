"""Choosing among a few plans by playing each to the end of the round, on sampled deals."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from rummi.bots.sabra.bags import Bag
from rummi.bots.sabra.expert.beliefs import Beliefs, Style
from rummi.bots.sabra.expert.oracle import Oracle, OutOfNodes
from rummi.bots.sabra.expert.world import World
from rummi.core.tiles import NUMBERED

_BATCH = 8
_MOST_BATCHES = 6
# So many standard errors behind, a plan is dropped; the first plan has its `lead` on top.
_HOPELESS = 1.4

_MOST_TILES = (*(100 + tile.number for tile in NUMBERED), 100)
FEWEST_TILES = (-1,) * len(NUMBERED) + (-5,)


class Plan(NamedTuple):
    """Lay `played` now, or draw if it is empty; then spend `waits` more turns without drawing."""

    played: Bag
    waits: int = 0


def choose(
    plans: Sequence[Plan], lead: float, beliefs: Beliefs, oracle: Oracle, random: Random
) -> Plan:
    """The first plan, unless another is `lead` standard errors better on the same samples."""
    default = plans[0]
    values: dict[Plan, list[float]] = {plan: [] for plan in plans}

    def leader() -> Plan:
        return max(values, key=lambda plan: sum(values[plan]))

    with suppress(OutOfNodes):
        for _ in range(_MOST_BATCHES):
            if len({plan.played for plan in values}) == 1:
                break
            for _ in range(_BATCH):
                world, styles = beliefs.sample(random)
                results = {plan: _play_out(world, plan, styles, oracle) for plan in values}
                for plan, result in results.items():
                    values[plan].append(result)
            best = values[leader()]
            for plan in [plan for plan in values if values[plan] is not best]:
                margin = _HOPELESS + lead * (plan == default)
                if _leads(best, values[plan], margin):
                    del values[plan]
    if default in values and not _leads(values[leader()], values[default], lead):
        return default
    return leader()


def _leads(first: Sequence[float], second: Sequence[float], errors: float) -> bool:
    """Whether `first` beats `second`, sample by sample, by more than so many standard errors."""
    gaps = [one - other for one, other in zip(first, second, strict=True)]
    if len(gaps) < 2:
        return False
    mean = fmean(gaps)
    spread = sum((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1)
    return mean > errors * sqrt(spread / len(gaps))


def is_last_turn(pool_size: int, seats: int, empty_pool: str) -> bool:
    """Whether the rules may end the round before the seat to move has another turn."""
    if empty_pool == "stop":
        return pool_size <= seats
    return empty_pool == "last-turn" and not pool_size


def must_shed(world: World, oracle: Oracle) -> bool:
    """Whether the seat to move may get no other turn, or would end the round and lose by a pass."""
    return is_last_turn(len(world.pool), len(world.racks), world.rules.empty_pool) or (
        world.turns_left == 1
        and oracle.worth(world.racks[world.to_move]) > min(map(oracle.worth, world.racks))
    )


def _play_out(world: World, plan: Plan, styles: Mapping[int, Style], oracle: Oracle) -> float:
    world, waits = world.after(plan.played), plan.waits
    while not world.over:
        oracle.spend()
        seat = world.to_move
        waiting = seat == world.me and waits > 0
        waits -= waiting
        world = world.after(_turn(world, styles.get(seat, Style.SITTING), waiting, oracle))
    return world.value(oracle.points)


def _turn(world: World, style: Style, waiting: bool, oracle: Oracle) -> Bag:
    seat = world.to_move
    table, rack, opened = world.usable_table, world.racks[seat], world.opened[seat]
    if style is Style.EAGER or (style is Style.DUMPING and not world.pool):
        return oracle.most(table, rack, opened, _MOST_TILES)
    if world.can_go_out(oracle):
        return rack
    if must_shed(world, oracle):
        return oracle.most(table, rack, opened, oracle.shedding)
    if not opened or (waiting if world.pool else style is Style.TRICKLING):
        return oracle.play(table, rack, opened, FEWEST_TILES)
    return 0
