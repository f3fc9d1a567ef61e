"""Posts notifications from threads of its own, so that no push service can hold anything up."""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from sqlalchemy.exc import SQLAlchemyError

from rummi.server.push.endpoints import push_service
from rummi.server.store.push import Keys, PushStore, Subscription
from rummi.server.store.writer import Writer

_log = logging.getLogger(__name__)

_THREADS = 4
_BACKLOG = 1000
_GONE = (404, 410)


class Sender:
    """Each service has its own threads and backlog, so that a slow one delays no other."""

    def __init__(self, store: PushStore, writer: Writer, named: Collection[str]) -> None:
        self._store = store
        self._writer = writer
        self._named = named
        self._keys: Keys | None = None
        self._threads: defaultdict[str, ThreadPoolExecutor] = defaultdict(
            lambda: ThreadPoolExecutor(_THREADS, "rummi-push")
        )
        self._backlog: Counter[str] = Counter()
        self._tasks: set[asyncio.Task[None]] = set()
        self._failing: set[str] = set()

    async def keys(self) -> Keys:
        """The keys of all servers on this database, made on first use."""
        self._keys = self._keys or await asyncio.to_thread(self._store.keys)
        if self._keys is None:
            made = await asyncio.to_thread(_new_keys)
            self._keys = await self._writer.run(self._store.adopt_keys, made)
        return self._keys

    def send(self, to: Subscription, text: str, keys: Keys, lifetime: int) -> None:
        """Returns at once. The service may hold the message for `lifetime` seconds."""
        service = push_service(to.endpoint, self._named)  # The setting may have changed.
        if service is not None and self._backlog[service] < _BACKLOG:
            self._backlog[service] += 1
            task = asyncio.create_task(self._send(service, to, text, keys, lifetime))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for threads in self._threads.values():
            threads.shutdown(wait=False)

    async def _send(
        self, service: str, to: Subscription, text: str, keys: Keys, lifetime: int
    ) -> None:
        run = asyncio.get_running_loop().run_in_executor
        try:
            status = await run(self._threads[service], _post, to, text, keys, lifetime)
        except Exception as error:
            self._note_failure(service, type(error).__name__)  # Its text quotes the endpoint.
            return
        finally:
            self._backlog[service] -= 1
        if status in _GONE:
            with suppress(SQLAlchemyError):  # The next notification finds it dead again.
                await self._writer.run(self._store.drop, to.endpoint)
        elif status >= 300:
            self._note_failure(service, f"status {status}")
        else:
            self._failing.discard(service)

    def _note_failure(self, service: str, cause: str) -> None:
        if service not in self._failing:
            self._failing.add(service)
            _log.warning("The push service of %s took no notification: %s", service, cause)


def _new_keys() -> Keys:
    from rummi.server.push.protocol import new_keys

    return new_keys()


def _post(to: Subscription, text: str, keys: Keys, lifetime: int) -> int:
    from rummi.server.push.protocol import post

    return post(to, text, keys, lifetime)
