"""What Python asks of the page that started it: storage, a second worker, and its attention."""

import json
import pickle
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar, TypeVarTuple

from rummi.core.errors import RummiError
from rummi.core.messages import Message

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")

Ask = Callable[[str, str], Awaitable[str]]
"""Takes a name from `offers` in static/engine.js and its arguments, and answers. Both are JSON."""


class Browser:
    def __init__(self, ask: Ask, send: Callable[[str], None]) -> None:
        """`send` hands the page a message of its room."""
        self._ask = ask
        self.send = send

    async def ask(self, name: str, *arguments: object) -> Any:
        """The page's answer. Raises its refusal, which is translated already, as `RummiError`."""
        answer = json.loads(await self._ask(name, json.dumps(arguments)))
        if refusal := answer.get("refusal"):
            raise RummiError(refusal["code"], Message("{item}", item=refusal["reason"]))
        return answer.get("value")

    async def work(
        self, function: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        """The service's `Work`: a second worker does it, so that this one goes on answering."""
        result: _Result = _unpack(await self.ask("work", _pack((function, arguments))))
        return result


def do_work(job: str) -> str:
    """The second worker's side of `Browser.work`."""
    function, arguments = _unpack(job)
    return _pack(function(*arguments))


def _pack(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()


def _unpack(text: str) -> Any:
    return pickle.loads(b64decode(text))
