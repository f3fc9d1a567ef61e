"""Pausing a match that all its people have left, and going on when one is back."""

from dataclasses import replace

from rummi.service.rooms.clock import is_slow
from rummi.service.rooms.room import Room
from rummi.service.rooms.rounds import pause
from rummi.service.rooms.turns import next_task

_SECONDS_TO_SETTLE_IN = 30.0


def needs_people(room: Room) -> bool:
    """Whether a clock or a bot is at work that should not go on with nobody there."""
    return next_task(room) is not None and not is_slow(room.rules)


def pause_deserted(room: Room, now: float) -> Room:
    return replace(pause(room, True, now), deserted=True) if needs_people(room) else room


def resume_deserted(room: Room, now: float) -> Room:
    """The interrupted turn begins again, with time to find one's place. A host's pause stays."""
    if not room.deserted:
        return room
    if clock := room.clock:
        clock = replace(clock, spent=0.0, allowed=max(clock.allowed, _SECONDS_TO_SETTLE_IN))
    return pause(replace(room, clock=clock), False, now)
