"""One browser at one table, as the table sees it: sending never waits."""

import asyncio
from dataclasses import dataclass, field

from pydantic_core import to_json

from rummi.core.errors import RummiError
from rummi.core.messages import Translations
from rummi.server.limits import UNSENT_MESSAGES
from rummi.service.rooms.updates import Viewer
from rummi.service.wire.outgoing import Outgoing, Refused


def encode(message: Outgoing) -> str:
    return to_json(message).decode()


def refusal(error: RummiError, translations: Translations, request: int | str | None) -> Refused:
    return Refused(
        type="refused",
        id=request,
        code=error.code,
        reason=error.message.render(translations),
        tiles=[str(tile) for tile in error.tiles],
    )


@dataclass(eq=False, slots=True)
class Connection:
    viewer: Viewer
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
