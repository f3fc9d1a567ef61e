"""Rounds for the bots' tests."""

from rummi import Rules
from rummi.bots.catalog import create
from rummi.core.notation import parse_table, parse_tiles
from rummi.core.turn import check_turn
from rummi.games.sabra.game import SABRA
from rummi.games.sabra.moves import Draw


def view_of(rack, table="", opened=True, pool=40, others=(14,), **changes):
    state = SABRA.start(Rules(**changes), 1 + len(others), b"seed", 0)
    rack = parse_tiles(rack)
    return SABRA.view(state, 0)._replace(
        rack=rack,
        table=parse_table(table),
        opened=(opened, *[True] * len(others)),
        rack_sizes=(len(rack), *others),
        pool_size=pool,
        turns_left=None if pool else 1 + len(others),
    )


def played_by(name, view):
    """The tiles that a bot lays, in the order of their codes; empty for a draw."""
    move = create("sabra", name).move(view)
    return "" if move == Draw() else str(check_turn(view.position, move.table).played)


def states(names, seed, rules=None):
    """Every state of a round among these bots, the last one included."""
    bots = [create("sabra", name) for name in names]
    state = SABRA.start(rules or Rules(), len(names), str(seed).encode(), 0)
    while state.outcome is None:
        yield state
        state = SABRA.apply(state, bots[state.to_move].move(SABRA.view(state, state.to_move)))
    yield state
