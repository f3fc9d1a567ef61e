"""What people ask of the solver: the best play, and which draws would let them go out."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from functools import cache
from typing import Literal

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt
from rummi.core.notation import parse_tiles
from rummi.core.position import Position
from rummi.core.tiles import JOKER, TILES, Tile, Tiles
from rummi.solver.origins import in_old_order
from rummi.solver.play import Play
from rummi.solver.search import BUDGET, EQUAL_WEIGHTS, heaviest, out_of_budget, table_after

Goal = Literal["tiles", "points"]

# Most of the 53 draws are settled at once, so each may take more than a 53rd of the budget.
_DRAW_SHARES = 16


def solve(
    position: Position,
    goal: Goal = "tiles",
    tidy: bool = True,
    *,
    keep: Tiles | str = "",
    keep_jokers: bool = False,
    must_play: Tile | str = "",
    budget: int = BUDGET,
) -> Play | None:
    """The play that lays the most `"tiles"` or sheds the most `"points"`; None if there is none.

    With `tidy`, it keeps as many table sets as any such play can. The tiles in `keep` stay on the
    rack, as do all jokers with `keep_jokers`. The tile `must_play` is played if any play has it.
    `budget` bounds the search, in nodes. If it runs out, the play is not `proven`, and has no
    tiles if none was found in time.
    """
    weights = EQUAL_WEIGHTS
    if goal != "tiles" and read_goal(goal) == "points":
        weights = _point_weights(position.rules.joker_penalty)
    offered = _without_kept(position, keep, keep_jokers) if keep or keep_jokers else position
    sweep, proven = None, True
    if must_play != "":
        required = _required_tile(position, offered, must_play)
        sweep, proven = heaviest(offered, weights, required=required, tidy=tidy, budget=budget)
    if sweep is None:
        sweep, finished = heaviest(offered, weights, tidy=tidy, budget=budget)
        proven &= finished
    if sweep is None:
        return None if proven else Play.nothing(position, proven=False)
    table = table_after(position, sweep)
    return Play(position, sweep.played(), in_old_order(position, table) if tidy else table, proven)


def winning_draws(position: Position, *, budget: int = BUDGET) -> Tiles:
    """The unseen tiles with which the whole rack could go down on the table as it lies.

    Raises `InputError` if the budget does not suffice to tell.
    """
    box = position.rules.box()
    seen = Counter(position.table.tiles + position.rack)
    share = budget // _DRAW_SHARES
    draws = []
    for tile in TILES:
        rack = Tiles((*position.rack, tile))
        if seen[tile] < box.holds(tile):
            drawn = replace(position, rack=rack)
            sweep, proven = heaviest(drawn, EQUAL_WEIGHTS, required=rack, budget=share)
            if sweep:
                draws.append(tile)
            elif not proven:
                raise out_of_budget()
    return Tiles(draws)


def read_goal(text: str) -> Goal:
    match str(text).strip().lower():
        case "tiles" | "points" as goal:
            return goal
    message = Message("The goal is “tiles” or “points”, not “{goal}”.", goal=excerpt(text))
    raise InputError("unknown-goal", message)


@cache
def _point_weights(joker_penalty: int) -> tuple[int, ...]:
    return tuple(tile.number or joker_penalty for tile in TILES)


def _without_kept(position: Position, keep: Tiles | str, keep_jokers: bool) -> Position:
    rack = position.rack.without(_from_rack(position, keep))
    return replace(position, rack=Tiles(t for t in rack if not (keep_jokers and t == JOKER)))


def _required_tile(position: Position, offered: Position, must_play: Tile | str) -> Tiles:
    tiles = _from_rack(position, must_play if isinstance(must_play, str) else Tiles([must_play]))
    if len(tiles) > 1:
        message = Message("Name one tile to play, not {tiles}.", tiles=tiles)
        raise InputError("one-tile", message, tiles)
    if any(tile not in offered.rack for tile in tiles):
        message = Message("You cannot both keep and play {tile}.", tile=tiles)
        raise InputError("keep-and-play", message, tiles)
    return tiles


def _from_rack(position: Position, named: Tiles | str) -> Tiles:
    high_one = position.rules.one_after_thirteen
    tiles = parse_tiles(named, high_one) if isinstance(named, str) else Tiles(named)
    if missing := Tiles((Counter(tiles) - Counter(position.rack)).elements()):
        message = Message("Your rack lacks {tiles}.", tiles=missing)
        raise InputError("tile-not-held", message, missing)
    return tiles
