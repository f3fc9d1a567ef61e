"""Answers that many ask for, such as the daily puzzle: made once, and compressed once."""

import asyncio
import gzip
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from typing import TypeVar
from weakref import WeakValueDictionary

from pydantic_core import to_json
from starlette.responses import Response

Make = Callable[[], Awaitable[bytes]]
AnyResponse = TypeVar("AnyResponse", bound=Response)

_MOST_BYTES = 32_000_000
_BYTES_OF_A_KEY = 2000  # At a guess, so that tiny answers cannot pile up without end.


class AnswerCache:
    def __init__(self, most_bytes: int = _MOST_BYTES) -> None:
        self._answers: OrderedDict[Hashable, bytes] = OrderedDict()
        self._free = most_bytes
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    async def get(self, key: Hashable, make: Make) -> bytes:
        """The answer for `key`. One asker makes it; if that one fails or leaves, the next does."""
        async with self._locks.setdefault(key, asyncio.Lock()):
            if key in self._answers:
                self._answers.move_to_end(key)
                return self._answers[key]
            answer = await make()
            self.put(key, answer)
            return answer

    def put(self, key: Hashable, answer: bytes) -> None:
        if key not in self._answers:
            self._answers[key] = answer
            self._free -= len(answer) + _BYTES_OF_A_KEY
        while self._free < 0:
            self._free += len(self._answers.popitem(last=False)[1]) + _BYTES_OF_A_KEY


@dataclass(frozen=True, slots=True)
class SharedAnswers:
    """The cache as one request uses it. A key must name all that its answer depends on."""

    cache: AnswerCache
    takes_gzip: bool

    async def send(self, key: Hashable, make: Make, response: AnyResponse) -> AnyResponse:
        """`response`, which has no body yet, with the answer as its body."""

        async def compress() -> bytes:
            return await asyncio.to_thread(gzip.compress, await self.cache.get(key, make), 6)

        response.headers.add_vary_header("Accept-Encoding")
        if self.takes_gzip:
            response.body = await self.cache.get(("gzip", key), compress)
            response.headers["Content-Encoding"] = "gzip"
        else:
            response.body = await self.cache.get(key, make)
        response.headers["Content-Length"] = str(len(response.body))
        return response

    async def send_json(self, key: Hashable, make: Make, **own: Hashable) -> Response:
        """The JSON object that `make` writes, with the reader's `own` fields added."""

        async def add_own() -> bytes:
            return with_fields(await self.cache.get(key, make), **own)

        response = Response(media_type="application/json")
        return await self.send((key, *own.items()), add_own if own else make, response)


def with_fields(json_object: bytes, **fields: object) -> bytes:
    """The object with more fields, without the cost of reading it. Neither may be empty."""
    return to_json(fields)[:-1] + b"," + json_object[1:]
