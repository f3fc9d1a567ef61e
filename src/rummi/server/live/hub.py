"""The rooms that this process has in memory."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from random import SystemRandom

import sqlalchemy as sa

from rummi.core.errors import RummiError
from rummi.server.live.caller import Caller
from rummi.server.live.driver import Driver
from rummi.server.live.loading import load
from rummi.server.live.room import LiveRoom, change_to
from rummi.server.live.services import Services
from rummi.server.live.shielding import shielded
from rummi.server.settings import Settings
from rummi.server.store.bus import News
from rummi.server.store.rooms import RoomStore
from rummi.service.codes import new_code
from rummi.service.rooms.notes import Note
from rummi.service.rooms.room import Moment, Room
from rummi.service.wire.outgoing import Close

_log = logging.getLogger(__name__)


class Hub:
    def __init__(self, store: RoomStore, settings: Settings) -> None:
        self.services = Services(store, settings, self._hear)
        self.caller = Caller(self.services)
        self.rooms: dict[str, LiveRoom] = {}
        self.unreadable: set[str] = set()
        self._drivers: dict[str, Driver] = {}
        self._loading: dict[str, asyncio.Task[LiveRoom]] = {}
        self._refreshes: set[asyncio.Task[None]] = set()

    async def create(self, build: Callable[[str, Moment], Room]) -> str:
        """Store the room that `build` makes for a free code, and return the code."""
        while True:
            room = build(new_code(SystemRandom()), self.services.moment())
            if await self.services.writer.commit(change_to(room, None, 1, None)):
                return room.code

    async def open(self, code: str) -> LiveRoom:
        """The room as the database has it, or as last known while the database is away."""
        if live := self.rooms.get(code):
            live.used_at = time.monotonic()
            await self.run_or_unload(live, live.refresh)
        if code in self.rooms:
            return self.rooms[code]
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await shielded(self._loading[code])

    async def run_or_unload(self, live: LiveRoom, job: Callable[[], Awaitable[None]]) -> None:
        """Run a job that no client waits on. A room that was deleted or damaged is closed."""
        try:
            with suppress(sa.exc.SQLAlchemyError):  # The upkeep will be back.
                await job()
        except RummiError:
            self.unload(live)

    def unload(self, live: LiveRoom) -> None:
        code = live.room.code
        if self.rooms.get(code) is live:
            del self.rooms[code]
            self._drivers.pop(code).stop()
        for connection in live.connections:
            connection.close(Close.TRY_AGAIN)

    async def close(self) -> None:
        for live in list(self.rooms.values()):
            self.unload(live)
        await asyncio.gather(*self._refreshes, return_exceptions=True)
        await self.services.close()

    async def _load(self, code: str) -> LiveRoom:
        try:
            room, stored = await load(self.services, code)
            live = LiveRoom(self.services, room, stored, self._plan)
            with suppress(sa.exc.SQLAlchemyError):
                await live.heal()
        except RummiError as error:
            if error.code != "no-table" and code not in self.unreadable:
                self.unreadable.add(code)
                _log.error("Table %s was left untouched: %s", code, error.reason)
            raise
        finally:
            del self._loading[code]
        self.unreadable.discard(code)
        self.rooms[code] = live
        self._drivers[code] = Driver(live, self.services)
        self._plan(code)
        return live

    def _plan(self, code: str) -> None:
        if driver := self._drivers.get(code):
            driver.plan()

    def _hear(self, news: News) -> None:
        if (live := self.rooms.get(news.get("code", ""))) is None:
            return
        match news:
            case {"version": int(version)} if version > live.version:
                task = asyncio.create_task(self.run_or_unload(live, live.refresh))
                self._refreshes.add(task)
                task.add_done_callback(self._refreshes.discard)
            case {"note": list(note)} if live.notes.learn([Note(*note)]):
                live.audience.show_kept_draft(live.room)
            case {"presence": presence, "ask": ask, "sender": sender}:
                live.hear_presence(sender, presence, news.get("looking", []))
                if ask and live.connections:
                    live.share_presence()
