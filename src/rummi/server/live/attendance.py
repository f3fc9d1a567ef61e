"""Noting when a room was last visited, and pausing it once its people have been gone for long.

The times are stored notes, renewed by whichever process a visitor is connected to. So they hold
across restarts and processes, and need no word from a process that has died.
"""

import math
import time
from contextlib import suppress

from sqlalchemy.exc import SQLAlchemyError

from rummi.server.live.room import LiveRoom
from rummi.service.rooms.desertion import needs_people, pause_deserted, resume_deserted
from rummi.service.rooms.notes import ABSENCE_SEAT, NoteKind
from rummi.service.rooms.room import Moment, Room

_IN_PLAY = ("playing", "between")
_RENEWALS = 20  # In the time that leads to a pause.
_RENEWAL_AT_REST = 3600  # Only keeps the room from being deleted as abandoned.


async def arrive(live: LiveRoom, device: str) -> None:
    """Call before the page joins, so that a player never sees the pause that they end."""
    note_visit(live, device)
    if live.room.deserted and device in live.room.devices:
        with suppress(SQLAlchemyError):  # `check_attendance` will be back.
            await live.change(_resume)


def note_visit(live: LiveRoom, device: str) -> None:
    if live.room.status in _IN_PLAY:
        live.keep_note(ABSENCE_SEAT, "attended" if device in live.room.devices else "watched", "{}")


async def check_attendance(live: LiveRoom, pause_after: float) -> None:
    """Call often. Renews the notes of those who are here, and pauses or resumes the room."""
    if live.room.status not in _IN_PLAY:
        return
    if _has_player(live):
        period = pause_after / _RENEWALS if needs_people(live.room) else _RENEWAL_AT_REST
        _renew(live, "attended", period)
        if live.room.deserted:
            await live.change(_resume)
        return
    if live.connections:
        _renew(live, "watched", _RENEWAL_AT_REST)
    if live.is_run_here and needs_people(live.room):
        await _pause_if_deserted(live, pause_after)


async def _pause_if_deserted(live: LiveRoom, pause_after: float) -> None:
    def is_deserted() -> bool:
        seen_at = live.notes.written_at(ABSENCE_SEAT, "attended")
        return seen_at is not None and time.time() - seen_at >= pause_after

    _renew(live, "attended", math.inf)  # A room that nobody has opened yet counts from now.
    if is_deserted():
        await live.refresh()  # Another process's news may have been lost.
        await live.change(lambda room, at: pause_deserted(room, at.now) if is_deserted() else room)


def _renew(live: LiveRoom, kind: NoteKind, period: float) -> None:
    written_at = live.notes.written_at(ABSENCE_SEAT, kind)
    if written_at is None or time.time() - written_at > period:
        live.keep_note(ABSENCE_SEAT, kind, "{}")


def _has_player(live: LiveRoom) -> bool:
    return not live.room.devices.isdisjoint(page.viewer.device for page in live.connections)


def _resume(room: Room, moment: Moment) -> Room:
    return resume_deserted(room, moment.now)
