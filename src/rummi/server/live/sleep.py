"""A slow room spends its days out of memory. Its row says when it next needs a process."""

from collections.abc import Collection

from rummi.service.rooms.calls import calls_due, reminder_time
from rummi.service.rooms.clock import is_slow
from rummi.service.rooms.room import Room
from rummi.service.rooms.turns import Deadline, next_task

_CALL_AT_THE_LATEST = 10  # The room's own process calls sooner, unless it is stopped first.


def slow_deadline(room: Room) -> Deadline | None:
    """The deadline of a slow room that waits for nothing else."""
    task = next_task(room) if is_slow(room.rules) else None
    return task if isinstance(task, Deadline) else None


def alarms(room: Room) -> list[float]:
    """When a slow room's clock calls for a reminder, and when it runs out."""
    if (deadline := slow_deadline(room)) is None:
        return []
    return [at for at in (reminder_time(room), deadline.at) if at is not None]


def wake_time(room: Room, looking: Collection[int], now: float) -> float | None:
    """When to look at a room that has just changed, whatever becomes of this process."""
    times = alarms(room)
    if any(call.seat not in looking for call in calls_due(room, now)):
        times.append(now + _CALL_AT_THE_LATEST)
    return min(times, default=None)
