"""One page's connection to a room. Sending never waits."""

import asyncio
import time
from dataclasses import dataclass, field

from rummi.core.errors import RummiError
from rummi.server.limits import UNSENT_MESSAGES
from rummi.service.rooms.updates import Viewer
from rummi.service.wire.outgoing import Outgoing
from rummi.service.wire.writing import encode, refusal

_BELIEVED = 25  # Seconds. A page pings every ten, unless it is frozen or cut off.


@dataclass(eq=False, slots=True)
class Connection:
    viewer: Viewer
    browser: str
    outbox: asyncio.Queue[str | int] = field(default_factory=asyncio.Queue)
    """Messages, and in the end a close code."""
    dropped: asyncio.Event = field(default_factory=asyncio.Event)
    looks_until: float = float("inf")
    """Until when the page counts as being in sight, by `time.monotonic`."""

    def note_sight(self, hidden: bool) -> None:
        self.looks_until = 0.0 if hidden else time.monotonic() + _BELIEVED

    def send(self, message: Outgoing | str) -> None:
        if self.outbox.qsize() >= UNSENT_MESSAGES:
            self.dropped.set()
        elif not self.dropped.is_set():
            self.outbox.put_nowait(message if isinstance(message, str) else encode(message))

    def refuse(self, error: RummiError, request: int | str | None = None) -> None:
        self.send(refusal(error, self.viewer.translations, request))

    def close(self, code: int) -> None:
        self.outbox.put_nowait(code)
