"""Group commit: changes that arrive during one transaction share the next, and its disk flush."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from rummi.server.store.outages import Outages
from rummi.server.store.rooms import Change, RoomStore

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")


class Writer:
    def __init__(self, store: RoomStore) -> None:
        self._store = store
        self.outages = Outages()
        # A thread of its own, so that moves never queue behind reads.
        self._thread = ThreadPoolExecutor(1, "rummi-writer")
        self._waiting: list[tuple[Change, asyncio.Future[bool]]] = []
        self._writing: asyncio.Task[None] | None = None

    async def commit(self, change: Change) -> bool:
        """True once the change is on disk; False if another writer got in first."""
        outcome = asyncio.get_running_loop().create_future()
        self._waiting.append((change, outcome))
        if self._writing is None:
            self._writing = asyncio.create_task(self._write())
        # A caller that is cancelled cannot take its change back.
        return bool(await asyncio.shield(outcome))

    async def run(
        self, function: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        """Any other short write. In SQLite, writers on several threads would sleep on its lock."""

        def write() -> _Result:
            with self.outages.writing():
                return function(*arguments)

        return await asyncio.get_running_loop().run_in_executor(self._thread, write)

    async def _write(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            changes = [change for change, _ in batch]
            try:
                results = await self.run(self._store.commit, changes)
            except Exception as error:
                for _, outcome in batch:
                    outcome.set_exception(error)
            else:
                for (_, outcome), saved in zip(batch, results, strict=True):
                    outcome.set_result(saved)
        self._writing = None

    async def close(self) -> None:
        if self._writing is not None:
            await self._writing
        self._thread.shutdown()
