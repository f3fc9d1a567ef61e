"""This process's right to run clocks and bots, which lasts while its heartbeat does.

A lease that has lapsed is never taken up again. So a crash, a database outage and a sleeping
laptop all heal alike: the rooms are found without a runner, and adopted with the gap forgiven.
"""

import asyncio
import secrets
import time

from rummi.server.store.runners import SHARED, RunnerStore
from rummi.server.store.writer import Writer

HEARTBEAT = 0.5
SLOW_HEARTBEAT = 30.0


class Lease:
    _heartbeat = HEARTBEAT
    _lifetime = 3.0

    def __init__(self, store: RunnerStore, writer: Writer) -> None:
        self._writer = writer
        self._store = store
        self._id: str | None = None
        self._renewed_at = 0.0
        self._lock = asyncio.Lock()

    def is_mine(self, runner: str | None) -> bool:
        return runner is not None and runner == self._id

    async def hold(self) -> str:
        """The id of a lease with time to spare, renewed or newly taken if need be."""
        if self._id is not None and self._age() < self._lifetime / 2:
            return self._id
        return await self.renew()

    async def renew(self) -> str:
        async with self._lock:
            if self._id is None or abs(self._age()) >= self._heartbeat / 2:
                self._id, self._renewed_at = await self._writer.run(self._extend, self._id)
            return self._id

    async def gone_since(self, runner: str | None) -> float | None:
        """When a room's runner was last seen, or None if it is alive or there is none."""
        if runner is None or (self.is_mine(runner) and self._age() < self._lifetime):
            return None
        return await asyncio.to_thread(self._store.gone_since, runner, time.time())

    async def release(self) -> None:
        if self._id is not None:
            now = time.time()
            await self._writer.run(self._store.renew, self._id, now, now)

    def _age(self) -> float:
        return time.time() - self._renewed_at

    def _extend(self, runner: str | None) -> tuple[str, float]:
        now = time.time()
        if runner is None or not self._store.renew(runner, now, now + self._lifetime):
            runner = secrets.token_hex(8)
            self._store.enrol(runner, now, now + self._lifetime)
        return runner, now


class SlowLease(Lease):
    """The lease of slow rooms, which any process renews and a quick restart does not end.

    It runs nothing. It lapses only when no server is up, so that the time is given back.
    """

    _heartbeat = SLOW_HEARTBEAT
    _lifetime = 180.0

    async def renew_if_in_use(self) -> None:
        if await asyncio.to_thread(self._store.shared_in_use):
            await self.renew()

    def _extend(self, runner: str | None) -> tuple[str, float]:
        now = time.time()
        if (runner := self._store.renew_shared(now, now + self._lifetime)) is None:
            runner = SHARED + secrets.token_hex(8)
            self._store.enrol(runner, now, now + self._lifetime)
        return runner, now
