"""Applying a move to a round."""

from __future__ import annotations

from hashlib import sha256
from typing import TypeVar

from rummi.core.errors import IllegalMove
from rummi.core.messages import Message, excerpt
from rummi.core.rules import Rules
from rummi.core.tiles import Table, Tiles
from rummi.core.turn import Turn, check_turn
from rummi.games.sabra.deal import deal
from rummi.games.sabra.moves import Draw, Lay, Move, Redeal, Timeout
from rummi.games.sabra.narration import broken_rule
from rummi.games.sabra.round_end import outcome
from rummi.games.sabra.state import Event, State

T = TypeVar("T")

# Nobody can end a turn so with real tiles, so these are refused even where mistakes cost tiles.
_NEVER_PENALISED = ("nothing-played", "tile-not-held")


def apply(state: State, move: Move) -> State:
    """The state after the seat to move has made `move`, or raise `IllegalMove`."""
    if state.outcome is not None:
        raise IllegalMove("round-over", Message("The round is over."))
    match move:
        case Draw():
            return _draw(state)
        case Lay(table):
            try:
                return _lay(state, check_turn(state.position, table))
            except IllegalMove as refusal:
                if not is_penalised(refusal, state.rules):
                    raise
                return _draw(state, penalty_for=broken_rule(refusal, state.rules))
        case Timeout(table):
            return _time_out(state, table)
        case Redeal():
            return _redeal(state)
    raise IllegalMove("unknown-move", Message("“{move}” is not a move.", move=excerpt(repr(move))))


def is_penalised(refusal: IllegalMove, rules: Rules) -> bool:
    """Whether ending a turn with this fault costs the penalty, instead of being refused."""
    return rules.illegal_table == "penalty" and refusal.code not in _NEVER_PENALISED


def penalty_size(rules: Rules) -> int:
    """How many tiles an illegal table costs, if the pool has them."""
    return max(rules.penalty_tiles, 1)


def _time_out(state: State, table: Table | None) -> State:
    if table is None:
        return _draw(state, timed_out=True)
    try:
        return _lay(state, check_turn(state.position, table), timed_out=True)
    except IllegalMove as refusal:
        rule = None if refusal.code == "nothing-played" else broken_rule(refusal, state.rules)
        return _draw(state, penalty_for=rule, timed_out=True)


def _lay(state: State, turn: Turn, *, timed_out: bool = False) -> State:
    seat = state.to_move
    event = Event(seat, "play", turn.table, turn.played, 0, timed_out)
    return _end_turn(state, event, state.racks[seat].without(turn.played), Tiles())


def _draw(state: State, *, penalty_for: Message | None = None, timed_out: bool = False) -> State:
    seat = state.to_move
    drawn = Tiles(state.pool[: penalty_size(state.rules) if penalty_for else 1])
    event = Event(
        seat,
        "penalty" if penalty_for else "draw" if drawn else "pass",
        state.table,
        drew=len(drawn),
        timed_out=timed_out,
        broken_rule=penalty_for,
    )
    return _end_turn(state, event, Tiles(state.racks[seat] + drawn), drawn)


def _end_turn(state: State, event: Event, rack: Tiles, drawn: Tiles) -> State:
    seat = event.seat
    pool = Tiles(state.pool[len(drawn) :]) if drawn else state.pool
    following = state._replace(
        racks=_with(state.racks, seat, rack),
        pool=pool,
        table=event.table,
        opened=_with(state.opened, seat, True) if event.played else state.opened,
        drawn=_with(state.drawn, seat, drawn),
        to_move=(seat + 1) % len(state.racks),
        turn=state.turn + 1,
        turns_left=None if pool else _turns_left(state, event),
        history=(*state.history, event),
    )
    if not rack or following.turns_left == 0:
        return following._replace(outcome=outcome(following, None if rack else seat))
    return following


def _turns_left(state: State, event: Event) -> int:
    """How many turns the round has left after this one, now that the pool is empty."""
    seats = len(state.racks)
    if state.turns_left is None:
        return 0 if state.rules.empty_pool == "stop" else seats
    if event.played and state.rules.empty_pool == "play-on":
        return seats
    return state.turns_left - 1


def _redeal(state: State) -> State:
    if not state.may_redeal:
        message = Message(
            "A new deal needs the house rule for it and three pairs of identical tiles, and can "
            "be asked for once a round, on your first turn."
        )
        raise IllegalMove("no-redeal", message)
    requests = [event for event in state.history if event.kind == "redeal"]
    fresh = deal(state.rules, len(state.racks), sha256(state.seed).digest(), state.starter)
    return fresh._replace(
        starter_draws=state.starter_draws,
        turn=state.turn + 1,
        history=(*requests, Event(state.to_move, "redeal", Table())),
    )


def _with(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])
