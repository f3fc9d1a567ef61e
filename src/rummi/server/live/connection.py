"""One page's connection to a room. Sending never waits."""

import asyncio
from dataclasses import dataclass, field

from rummi.core.errors import RummiError
from rummi.server.limits import UNSENT_MESSAGES
from rummi.service.rooms.updates import Viewer
from rummi.service.wire.outgoing import Outgoing
from rummi.service.wire.writing import encode, refusal


@dataclass(eq=False, slots=True)
class Connection:
    viewer: Viewer
    browser: str
    outbox: asyncio.Queue[str | int] = field(default_factory=asyncio.Queue)
    """Messages, and in the end a close code."""
    dropped: asyncio.Event = field(default_factory=asyncio.Event)

    def send(self, message: Outgoing | str) -> None:
        if self.outbox.qsize() >= UNSENT_MESSAGES:
            self.dropped.set()
        elif not self.dropped.is_set():
            self.outbox.put_nowait(message if isinstance(message, str) else encode(message))

    def refuse(self, error: RummiError, request: int | str | None = None) -> None:
        self.send(refusal(error, self.viewer.translations, request))

    def close(self, code: int) -> None:
        self.outbox.put_nowait(code)
