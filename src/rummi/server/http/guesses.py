"""The limit on wrong codes.

Past it, right codes must be refused as well: otherwise guessing could go on without limit, and the
one code that was not refused would be the right one.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from rummi.core.errors import RummiError
from rummi.core.messages import Message
from rummi.server.limits import Allowance, Rate, TooMany, is_missing

_REMEMBERED = 100


class Guesses:
    """Of one address."""

    def __init__(self, rate: Rate) -> None:
        self.misses = Allowance(rate)
        self._wrong: deque[str] = deque(maxlen=_REMEMBERED)
        self._under_way = 0
        self._line = asyncio.Lock()
        self._one_ended = asyncio.Event()

    @asynccontextmanager
    async def look_up(self, code: str | None) -> AsyncIterator[None]:
        """Wraps a look-up, or raises `TooMany`. A wrong `code` counts once, however many try it."""
        async with self._line:
            # Each look-up under way may yet miss, so a burst waits for them and cannot overdraw.
            while self._under_way and self.misses.left - self._under_way < 1:
                self._one_ended.clear()
                await self._one_ended.wait()
            if wait := self.misses.wait():
                raise TooMany(Message("Too many wrong codes were tried on your network."), wait)
            self._under_way += 1
        try:
            yield
        except RummiError as error:
            if is_missing(error) and code not in self._wrong:
                self.misses.charge()
                if code is not None:
                    self._wrong.append(code)
            raise
        finally:
            self._under_way -= 1
            self._one_ended.set()
