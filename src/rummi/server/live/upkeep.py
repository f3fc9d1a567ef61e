"""The periodic jobs by which a process recovers, whatever news it has missed."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

import sqlalchemy as sa

from rummi.core.errors import RummiError
from rummi.server.live import presence
from rummi.server.live.attendance import check_attendance
from rummi.server.live.connection import Connection
from rummi.server.live.counting import count_old_matches
from rummi.server.live.hub import Hub
from rummi.server.live.lease import HEARTBEAT, SLOW_HEARTBEAT
from rummi.server.live.outdated import close_outdated
from rummi.server.live.room import LiveRoom
from rummi.server.live.sleep import alarms, slow_deadline
from rummi.server.settings import Settings
from rummi.server.store import retention
from rummi.server.store.rooms import RoomStore
from rummi.service.rooms.turns import time_out

_log = logging.getLogger(__name__)

Job = Callable[[Hub], Awaitable[None]]

_ADOPTED_AT_ONCE = 8
_ROOMS_IN_A_ROW = 50


@asynccontextmanager
async def running_hub(store: RoomStore, settings: Settings) -> AsyncIterator[Hub]:
    hub = Hub(store, settings)
    call_tick = min(1, settings.call_delay / 2)
    schedule: dict[Job, float] = {
        _renew_lease: HEARTBEAT,
        _await_recovery: 0.1,
        _renew_slow_lease: SLOW_HEARTBEAT,
        _adopt_orphans: 0.5,
        _wake_rooms: call_tick,
        _call_players: call_tick,
        _save_notes: 0.25,  # Often, so that moves never wait behind a large batch.
        _catch_up: 1,
        _check_attendance: 2,
        _unload_idle: 1,
        _check_watchers: 2,
        _renew_presence: presence.LIFETIME / 3,
        count_old_matches: 60,
        _purge: 3600,
    }
    tasks = [asyncio.create_task(_repeat(job, hub, period)) for job, period in schedule.items()]
    try:
        yield hub
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        with suppress(sa.exc.SQLAlchemyError):
            await _save_notes(hub)
        await hub.close()


async def _repeat(job: Job, hub: Hub, period: float) -> None:
    while True:
        try:
            await job(hub)
        except sa.exc.SQLAlchemyError as error:
            hub.services.outages.failed(error)
        except Exception:
            _log.exception("The upkeep failed")
        await asyncio.sleep(period)


async def _each_room(hub: Hub) -> AsyncIterator[LiveRoom]:
    """With breaks, so that no move waits while a job goes through a thousand rooms."""
    for count, code in enumerate(list(hub.rooms), 1):
        if live := hub.rooms.get(code):
            yield live
        if count % _ROOMS_IN_A_ROW == 0:
            await asyncio.sleep(0)


async def _renew_lease(hub: Hub) -> None:
    """This also notices outages, for any quick clock. With none, the disk is left in peace."""
    if any(live.runner and not slow_deadline(live.room) for live in hub.rooms.values()):
        await hub.services.lease.renew()


async def _await_recovery(hub: Hub) -> None:
    if hub.services.outages.is_failing:
        await hub.services.health.is_writable()


async def _renew_slow_lease(hub: Hub) -> None:
    await hub.services.slow_lease.renew_if_in_use()


async def _adopt_orphans(hub: Hub) -> None:
    orphans = set(await asyncio.to_thread(hub.services.store.orphans, time.time()))
    ended = hub.services.outages.last_ended
    owed = {c: live for c, live in hub.rooms.items() if live.runner and live.forgiven_until < ended}
    codes = orphans.union(owed) - hub.unreadable

    async def adopt() -> None:
        while codes:
            with suppress(RummiError, sa.exc.SQLAlchemyError):
                code = codes.pop()
                # One slow write makes every clock owed time, so those rooms are not read again.
                live = await hub.open(code) if code in orphans else owed[code]
                await hub.run_or_unload(live, live.heal)

    await asyncio.gather(*(adopt() for _ in range(min(len(codes), _ADOPTED_AT_ONCE))))


async def _wake_rooms(hub: Hub) -> None:
    """Several processes may wake one room: versions and claims let only one of them act."""
    for code in await asyncio.to_thread(hub.services.store.due, time.time()):
        if code not in hub.unreadable:
            with suppress(RummiError):
                await _wake(hub, await hub.open(code))


async def _wake(hub: Hub, live: LiveRoom) -> None:
    services = hub.services
    await live.heal()
    room, version, now = live.room, live.version, time.time()
    if (deadline := slow_deadline(room)) and deadline.at <= now:
        await live.change(lambda room, at: time_out(room, deadline, live.notes.draft(room), at))
        return
    await hub.caller.call_now(live)
    later = min((at for at in alarms(room) if at > now), default=None)
    await services.writer.run(services.store.set_wake_time, room.code, version, later)


async def _call_players(hub: Hub) -> None:
    async for live in _each_room(hub):
        await hub.caller.watch(live)


async def _save_notes(hub: Hub) -> None:
    unsaved = [live.notes for live in hub.rooms.values() if live.notes.unsaved]
    taken = [(notes, list(notes.unsaved.values())) for notes in unsaved]
    if taken:
        written = [note for _, some in taken for note in some]
        await hub.services.writer.run(hub.services.store.write_notes, written)
        for notes, some in taken:
            notes.saved(some)


async def _catch_up(hub: Hub) -> None:
    known = {live: live.version for live in hub.rooms.values()}
    if known:
        stored = await asyncio.to_thread(hub.services.store.versions, list(hub.rooms))
        astray = [
            t for t, was in known.items() if not was <= stored.get(t.room.code, 0) <= t.version
        ]
        await asyncio.gather(*(hub.run_or_unload(live, live.refresh) for live in astray))


async def _check_attendance(hub: Hub) -> None:
    pause_after = hub.services.settings.pause_after
    async for live in _each_room(hub):
        await hub.run_or_unload(live, partial(check_attendance, live, pause_after))


async def _unload_idle(hub: Hub) -> None:
    long_ago = time.monotonic() - hub.services.settings.idle_seconds
    for live in list(hub.rooms.values()):
        busy = live.is_run_here or live.is_changing or live.notes.unsaved
        if live.used_at < long_ago and not (live.connections or busy):
            hub.unload(live)


async def _check_watchers(hub: Hub) -> None:
    """A player's new id shows in the room's next version. A watcher's shows nowhere."""
    watchers: list[Connection] = []
    async for live in _each_room(hub):
        seated = live.room.devices
        watchers += [each for each in live.connections if each.viewer.device not in seated]
    await close_outdated(hub.services.store.engine, watchers)


async def _renew_presence(hub: Hub) -> None:
    if hub.services.has_bus:
        async for live in _each_room(hub):
            if live.connections:
                live.share_presence()


async def _purge(hub: Hub) -> None:
    settings = hub.services.settings
    for what, delete, days in (
        ("tables", retention.delete_finished_rooms, settings.keep_days),
        ("abandoned matches", retention.delete_abandoned_rooms, settings.keep_abandoned_days),
        ("score sheets", retention.delete_abandoned_sheets, settings.keep_abandoned_days),
    ):
        if days is not None:
            before = time.time() - days * 86_400
            if count := await asyncio.to_thread(delete, hub.services.store.engine, before):
                _log.info("Deleted %d %s that were unused for %g days", count, what, days)
