"""One page's connection to a room. Sending never waits."""

import asyncio
import time
from dataclasses import dataclass, field
from functools import lru_cache

from websockets.frames import Frame, Opcode

from rummi.core.errors import RummiError
from rummi.core.messages import Translations
from rummi.server.limits import UNSENT_BYTES, TooMany
from rummi.service.rooms.updates import Viewer
from rummi.service.wire.outgoing import Outgoing, Refused
from rummi.service.wire.writing import encode, refusal

_BELIEVED = 25  # Seconds. A page pings every ten, unless it is frozen or cut off.


def timed_refusal(
    error: RummiError, translations: Translations, request: int | str | None
) -> Refused:
    """The refusal, which also says when to ask again if that will help."""
    refused = refusal(error, translations, request)
    if isinstance(error, TooMany):
        refused["retry_after"] = error.retry_after
    return refused


@lru_cache(maxsize=1)  # Most messages go to several pages in a row.
def _frame(text: str) -> bytes:
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=False)


@dataclass(eq=False, slots=True)
class Connection:
    viewer: Viewer
    browser: str
    _transport: asyncio.WriteTransport
    """Of an accepted WebSocket without compression."""
    close_code: asyncio.Future[int] = field(default_factory=asyncio.Future)
    """Set once the socket is to be closed."""
    looks_until: float = float("inf")
    """Until when the page counts as being in sight, by `time.monotonic`."""

    def note_sight(self, hidden: bool) -> None:
        self.looks_until = 0.0 if hidden else time.monotonic() + _BELIEVED

    def send(self, message: Outgoing | str) -> None:
        if self.close_code.done() or self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > UNSENT_BYTES:
            self._transport.abort()
        else:
            text = message if isinstance(message, str) else encode(message)
            self._transport.write(_frame(text))

    def refuse(self, error: RummiError, request: int | str | None = None) -> None:
        self.send(timed_refusal(error, self.viewer.translations, request))

    def close(self, code: int) -> None:
        if not self.close_code.done():
            self.close_code.set_result(code)
