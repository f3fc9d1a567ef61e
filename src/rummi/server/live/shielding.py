"""Work that must finish even if whoever waits for it has gone."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

_Result = TypeVar("_Result")


async def shielded(work: Awaitable[_Result]) -> _Result:
    future = asyncio.ensure_future(work)
    # A refusal that nobody is left to hear is no fault, and its text must not reach the log.
    future.add_done_callback(lambda done: done.cancelled() or done.exception())
    try:
        return await asyncio.shield(future)
    finally:
        del future  # It holds its error, which holds this frame: a cycle, with a whole room in it.
