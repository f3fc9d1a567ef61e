"""A device's rooms, as the first page lists them."""

import math
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from rummi.core.errors import RummiError
from rummi.core.match_rules import MatchRules
from rummi.service.rooms.clock import is_slow
from rummi.service.rooms.saved import Saved, read_state
from rummi.service.rooms.waiting import awaited_seats, has_company
from rummi.service.wire.bodies import RoomAddress, RoomSummary
from rummi.service.wire.outgoing import Status

_CLOCK_RULES = ("clock", "turn_seconds", "bank_seconds", "delay_seconds")
_GIVEN_UP = 14 * 86_400  # Or a match that nobody finishes would keep the badge for ever.


class Listed(NamedTuple):
    """A stored room without its journal, so that a list needs no replay."""

    code: str
    state: str
    status: Status
    updated_at: float


def room_address(code: str) -> RoomAddress:
    return RoomAddress(code=code, path=f"/t/{code}")


def list_rooms(rooms: Iterable[Listed], device: str) -> list[RoomSummary]:
    """The rooms in the order given, but with those that wait for this device first.

    Of these, the one whose time runs out first leads.
    """
    summaries = []
    for room in rooms:
        with suppress(RummiError):  # One damaged room must not hide the others.
            summaries.append(_summarise(room, device))
    return sorted(summaries, key=lambda each: (not each.your_turn, _due(each)))


def waiting_rooms(rooms: Iterable[Listed], device: str, now: float) -> list[str]:
    """The codes of the rooms that wait for this device, but for quick games against bots."""
    codes = []
    for room in (room for room in rooms if room.updated_at > now - _GIVEN_UP):
        with suppress(RummiError):
            saved = read_state(room.state)
            timing = MatchRules(**{key: saved.rules[key] for key in _CLOCK_RULES})
            if (has_company(saved) or is_slow(timing)) and _waits_for(device, saved, room.status):
                codes.append(room.code)
    return codes


def _due(summary: RoomSummary) -> float:
    return summary.deadline if summary.your_turn and summary.deadline else math.inf


def _summarise(room: Listed, device: str) -> RoomSummary:
    saved = read_state(room.state)
    mover = None if saved.to_move is None else saved.seats[saved.to_move]
    return RoomSummary(
        code=room.code,
        path=room_address(room.code).path,
        game=saved.game,
        status=room.status,
        names=[seat.name for seat in saved.seats],
        round=saved.round,
        your_turn=_waits_for(device, saved, room.status),
        to_move=mover.name if mover else None,
        updated_at=room.updated_at,
        deadline=saved.clock.ends_at if mover and saved.clock else None,
        paused=saved.paused and not saved.deserted,
        finished_rounds=saved.finished_rounds,
    )


def _waits_for(device: str, saved: Saved, status: Status) -> bool:
    return any(saved.seats[seat].device == device for seat in awaited_seats(saved, status))
