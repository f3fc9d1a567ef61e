"""What all the rooms of one process share."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

import sqlalchemy as sa

from rummi.server.live.guests import GuestBots
from rummi.server.live.lease import Lease, SlowLease
from rummi.server.live.workers import Workers
from rummi.server.push.sender import Sender
from rummi.server.settings import Settings
from rummi.server.store.belongings import new_seat_key
from rummi.server.store.bus import Bus, News
from rummi.server.store.health import Health
from rummi.server.store.push import PushStore
from rummi.server.store.rooms import RoomStore
from rummi.server.store.runners import SHARED, RunnerStore
from rummi.server.store.writer import Writer
from rummi.service.rooms.room import Moment


class Services:
    def __init__(self, store: RoomStore, settings: Settings, hear: Callable[[News], None]) -> None:
        self.settings = settings
        self.store, engine = store, store.engine
        self.writer = Writer(self.store)
        self.outages = self.writer.outages
        self.health = Health(engine, self.writer)
        runners = RunnerStore(engine)
        self.lease = Lease(runners, self.writer)
        self.slow_lease = SlowLease(runners, self.writer)
        self.push = PushStore(engine)
        self.sender = Sender(self.push, self.writer, settings.push_hosts)
        self.bots = Workers()
        self.guests = GuestBots(settings.own_bots)
        self.loader = Workers(1)
        self._bus: Bus | None = None
        if engine.dialect.name == "postgresql":
            loop = asyncio.get_running_loop()
            self._bus = Bus(
                engine, self.outages, lambda news: loop.call_soon_threadsafe(hear, news)
            )
        else:
            # Whoever had this file is almost surely dead. If not, it just takes a new lease.
            with suppress(sa.exc.SQLAlchemyError):
                runners.expire_all()

    def lease_of(self, runner: str | None) -> Lease:
        return self.slow_lease if runner and runner.startswith(SHARED) else self.lease

    def moment(self) -> Moment:
        settings = self.settings
        return Moment(
            time.time(), new_seat_key, settings.new_secret, settings.mix_entropy, settings.guests
        )

    @property
    def has_bus(self) -> bool:
        return self._bus is not None

    def publish(self, news: News) -> None:
        if self._bus is not None:
            self._bus.publish(news)

    async def close(self) -> None:
        self.guests.close()
        await self.health.close()
        await self.sender.close()
        with suppress(sa.exc.SQLAlchemyError):
            await self.lease.release()
        await asyncio.gather(self.writer.close(), self.bots.aclose(), self.loader.aclose())
        if self._bus is not None:
            await asyncio.to_thread(self._bus.close)
