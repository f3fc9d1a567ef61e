"""The calls that static/host.js can make, and what each is handed."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import ConfigDict, InstanceOf, validate_call

from rummi.core.messages import Translations
from rummi.offline.browser import Browser
from rummi.offline.store import Store
from rummi.service.limits import BODY_BYTES
from rummi.service.wire.reading import too_large

if TYPE_CHECKING:
    from rummi.offline.live_room import LiveRoom

_Call = TypeVar("_Call", bound=Callable[..., Any])

CALLS: dict[str, Callable[..., Awaitable[object] | object]] = {}


@dataclass(slots=True)
class Tab:
    """The one page that this engine serves."""

    browser: Browser
    store: Store
    translations: Translations
    time: Callable[[], float] = time.time
    live: "LiveRoom | None" = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class Upload:
    """A file that was chosen on the page."""

    size: int
    _read: Callable[[], bytes]

    def read(self, most_bytes: int = BODY_BYTES) -> bytes:
        if self.size > most_bytes:
            raise too_large(most_bytes)
        return self._read()


Here = InstanceOf[Tab]
File = InstanceOf[Upload]


def call(name: str) -> Callable[[_Call], _Call]:
    """Offers a function of the tab, any file, and JSON arguments that its annotations check."""

    def offer(function: _Call) -> _Call:
        CALLS[name] = validate_call(config=ConfigDict(arbitrary_types_allowed=True))(function)
        return function

    return offer


def download(content: str | bytes, file_name: str, media_type: str) -> dict[str, str]:
    """The answer of a call that makes a file to save."""
    text = content if isinstance(content, str) else content.decode()
    return {"text": text, "name": file_name, "type": media_type}
