"""Group commit: changes that arrive during one transaction share the next, and its disk flush."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from rummi.server.store.outages import Outages
from rummi.server.store.rooms import Change, RoomStore

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")

_SPACING = 0.02
"""Seconds between the transactions of different rooms, so that under load each has several."""


class Writer:
    def __init__(self, store: RoomStore) -> None:
        self._store = store
        self.outages = Outages()
        self._loop = asyncio.get_running_loop()
        # A thread of its own, so that moves never queue behind reads.
        self._thread = ThreadPoolExecutor(1, "rummi-writer")
        self._waiting: deque[tuple[Change, asyncio.Future[bool]]] = deque()
        self._last_rooms: set[str] = set()
        self._last_began = 0.0

    def commit(self, change: Change) -> asyncio.Future[bool]:
        """True once the change is on disk; False if another writer got in first.

        A caller that is cancelled cannot take its change back.
        """
        outcome = self._loop.create_future()
        self._waiting.append((change, outcome))
        self._thread.submit(self._commit_waiting)
        return outcome

    async def run(
        self, function: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        """Any other short write. In SQLite, writers on several threads would sleep on its lock."""

        def write() -> _Result:
            with self.outages.writing():
                return function(*arguments)

        return await self._loop.run_in_executor(self._thread, write)

    async def close(self) -> None:
        await asyncio.to_thread(self._thread.shutdown)
        self._store.close()

    def _commit_waiting(self) -> None:
        if not self._waiting:
            return  # An earlier transaction took the change along.
        if self._waiting[0][0].row.code not in self._last_rooms:
            time.sleep(max(0.0, self._last_began + _SPACING - time.monotonic()))
        batch = [self._waiting.popleft() for _ in range(len(self._waiting))]
        changes, outcomes = zip(*batch, strict=True)
        self._last_rooms = {change.row.code for change in changes}
        self._last_began = time.monotonic()
        try:
            with self.outages.writing():
                saved = self._store.commit(changes)
        except Exception as error:
            self._loop.call_soon_threadsafe(_settle, outcomes, [error] * len(outcomes))
        else:
            self._loop.call_soon_threadsafe(_settle, outcomes, saved)


def _settle(outcomes: Sequence[asyncio.Future[bool]], results: Sequence[bool | Exception]) -> None:
    for outcome, result in zip(outcomes, results, strict=True):
        if outcome.cancelled():
            continue
        if isinstance(result, Exception):
            outcome.set_exception(result)
        else:
            outcome.set_result(result)
