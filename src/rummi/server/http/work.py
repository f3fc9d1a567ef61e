"""A request's way to the worker processes."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar, TypeVarTuple

from starlette.requests import ClientDisconnect, Request

from rummi.server.http.clients import ClientLimits
from rummi.server.live.work_queue import WorkQueue

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")


@dataclass(frozen=True, slots=True)
class QueuedWork:
    """The service's `Work`, dropped if the visitor leaves. Read the request's body first."""

    _queue: WorkQueue
    _asker: ClientLimits
    _request: Request

    async def __call__(
        self, function: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        job = asyncio.create_task(self._queue.run(self._asker, function, *arguments))
        gone = asyncio.create_task(_until_gone(self._request))
        try:
            await asyncio.wait([job, gone], return_when=asyncio.FIRST_COMPLETED)
            if not job.done():
                raise ClientDisconnect
            return job.result()
        finally:
            job.cancel()
            gone.cancel()


async def _until_gone(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
