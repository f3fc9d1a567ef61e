"""The regular rounds that make a process heal by itself, whatever news it has missed."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

import sqlalchemy as sa

from rummi.core.errors import RummiError
from rummi.server.live.hub import Hub
from rummi.server.live.lease import HEARTBEAT
from rummi.server.settings import Settings
from rummi.server.store.engine import cause_of
from rummi.service.rooms.audience import PRESENCE_LIFETIME

_log = logging.getLogger(__name__)

Job = Callable[[Hub], Awaitable[None]]

_ADOPTED_AT_ONCE = 8


@asynccontextmanager
async def running_hub(engine: sa.Engine, settings: Settings) -> AsyncIterator[Hub]:
    hub = Hub(engine, settings)
    schedule: dict[Job, float] = {
        _beat: HEARTBEAT,
        _adopt_orphans: 0.5,
        _save_notes: 0.1,  # Often, so that moves never wait behind a large batch.
        _catch_up: 1,
        _unload_idle: 1,
        _renew_presence: PRESENCE_LIFETIME / 3,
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
    failing = False
    while True:
        try:
            await job(hub)
            failing = False
        except sa.exc.SQLAlchemyError as error:
            if not failing:
                _log.error("The database failed; retrying: %s", cause_of(error))
            failing = True
        except Exception:
            _log.exception("The upkeep failed")
        await asyncio.sleep(period)


async def _beat(hub: Hub) -> None:
    """A server that runs no clock and no bot leaves the disk in peace."""
    if any(table.is_run_here for table in hub.rooms.values()):
        await hub.services.lease.renew()


async def _adopt_orphans(hub: Hub) -> None:
    codes = set(await asyncio.to_thread(hub.services.store.orphans, time.time()))
    codes.update(code for code, table in hub.rooms.items() if table.failing_since is not None)
    codes -= hub.unreadable

    async def adopt() -> None:
        while codes:
            with suppress(RummiError, sa.exc.SQLAlchemyError):
                table = await hub.open(codes.pop())
                await hub.run_or_unload(table, table.heal)

    await asyncio.gather(*(adopt() for _ in range(min(len(codes), _ADOPTED_AT_ONCE))))


async def _save_notes(hub: Hub) -> None:
    pads = [table.notes for table in hub.rooms.values() if table.notes.unsaved]
    taken = [(notes, list(notes.unsaved.values())) for notes in pads]
    if taken:
        written = [note for _, some in taken for note in some]
        await hub.services.writer.run(hub.services.store.write_notes, written)
        for notes, some in taken:
            notes.saved(some)


async def _catch_up(hub: Hub) -> None:
    known = {table: table.version for table in hub.rooms.values()}
    if known:
        stored = await asyncio.to_thread(hub.services.store.versions, list(hub.rooms))
        astray = [
            t for t, was in known.items() if not was <= stored.get(t.room.code, 0) <= t.version
        ]
        await asyncio.gather(*(hub.run_or_unload(table, table.refresh) for table in astray))


async def _unload_idle(hub: Hub) -> None:
    long_ago = time.monotonic() - hub.services.settings.idle_seconds
    for table in list(hub.rooms.values()):
        busy = table.is_run_here or table.is_changing or table.notes.unsaved
        if table.used_at < long_ago and not (table.audience.connections or busy):
            hub.unload(table)


async def _renew_presence(hub: Hub) -> None:
    for table in hub.rooms.values():
        if table.audience.connections:
            table.share_presence()


async def _purge(hub: Hub) -> None:
    if (days := hub.services.settings.keep_days) is not None:
        count = await asyncio.to_thread(hub.services.store.purge, time.time() - days * 86_400)
        if count:
            _log.info("Deleted %d tables that were older than %g days", count, days)
