"""Moves by people, by bots and by the clock."""

from dataclasses import replace
from typing import NamedTuple

from rummi.bots.catalog import default_level
from rummi.core.errors import RummiError
from rummi.core.messages import Message
from rummi.games.protocol import TIMEOUT, Json
from rummi.service.rooms.room import Moment, Room, stale
from rummi.service.rooms.rounds import deal


class BotTurn(NamedTuple):
    step: int
    level: str


class Deadline(NamedTuple):
    step: int
    at: float


def next_task(room: Room) -> BotTurn | Deadline | None:
    """What the host must do next even if no page ever speaks again: None if nothing."""
    if room.paused:
        return None
    if room.to_move is not None:
        seat = room.seats[room.to_move]
        if seat.bot or seat.stand_in:
            return BotTurn(room.history.step, seat.bot or default_level(room.game.name))
    if room.clock is None or room.clock.ends_at is None:
        return None
    return Deadline(room.history.step, room.clock.ends_at)


def require_turn(room: Room, device: str, seat: int, step: int) -> None:
    room.require_holder(device, seat)
    if step != room.history.step:
        raise stale()
    if room.to_move != seat:
        raise RummiError("not-your-turn", Message("It is not your turn."))
    if room.paused:
        raise RummiError("paused", Message("The match is paused."))


def move(room: Room, device: str, seat: int, step: int, data: Json, now: float) -> Room:
    require_turn(room, device, seat, step)
    if data.get("do") == TIMEOUT:
        raise RummiError("unknown-move", Message("Only the clock can say that time ran out."))
    moved = _make(room, room.game.read_move(data), now)
    if room.seats[seat].stand_in:  # Making a move is taking over.
        return moved.with_seats((seat,), stand_in=False, chose_stand_in=False)
    return moved


def bot_move(room: Room, turn: BotTurn, chosen: object, now: float) -> Room:
    if next_task(room) != turn:
        return room
    return _make(room, chosen, now, room.seats[room.state.to_move].stand_in)


def time_out(room: Room, deadline: Deadline, draft: Json | None, moment: Moment) -> Room:
    """Does nothing if anything moved the deadline meanwhile, so a turn ends exactly once."""
    if next_task(room) != deadline:
        return room
    if room.to_move is None:
        return deal(room, moment)
    return _make(room, room.game.timeout(room.state, draft), moment.now)


def forgive_outage(room: Room, began: float, now: float) -> Room:
    return replace(room, clock=room.clock and room.clock.forgiving(began, now))


def take_hint(room: Room, device: str, seat: int, step: int, level: int) -> Room:
    require_turn(room, device, seat, step)
    if not room.hints:
        raise RummiError("hints-off", Message("Hints are off at this table."))
    if level <= room.history.hint_level:
        return room
    return room.with_entry({"kind": "hint", "seat": seat, "level": level})


def _make(room: Room, chosen: object, now: float, stand_in: bool = False) -> Room:
    moved = room.with_move(chosen, stand_in)
    if room.clock is None or moved.to_move is None:
        return replace(moved, clock=None)
    if moved.state.turn == room.state.turn:
        return moved
    return replace(moved, clock=room.clock.passed_to(moved.to_move, room.rules, now))
