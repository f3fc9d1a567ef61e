"""Answering the messages of one page in one room, within its rates."""

import asyncio
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy.exc import SQLAlchemyError

from rummi.core.errors import RummiError
from rummi.core.messages import Message
from rummi.server.http.clients import ClientLimits
from rummi.server.http.errors import server_fault, unavailable
from rummi.server.http.rooms import RoomAccess
from rummi.server.limits import Allowance, Limits, TooMany
from rummi.server.live.connection import Connection
from rummi.server.live.metrics import Metrics
from rummi.server.live.room import LiveRoom
from rummi.service.rooms.audience import Audience
from rummi.service.rooms.commands import handle
from rummi.service.rooms.notes import NoteKind
from rummi.service.rooms.room import Edit, Moment, Room
from rummi.service.wire import incoming as wire
from rummi.service.wire.outgoing import Ok
from rummi.service.wire.reading import id_of, read_json, read_message
from rummi.service.wire.writing import translate
from rummi.service.work import Work

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class ServerHost:
    """The service's `RoomHost`, for one connection to this server."""

    live: LiveRoom
    page: Connection
    rooms: RoomAccess
    limits: ClientLimits
    work: Work
    metrics: Metrics

    @property
    def room(self) -> Room:
        return self.live.room

    @property
    def audience(self) -> Audience:
        return self.live.audience

    async def change(self, edit: Edit) -> None:
        await self.live.change(edit)

    async def create(self, build: Callable[[str, Moment], Room]) -> str:
        self.limits.creation()
        return await self.rooms.create(build)

    def keep_note(self, seat: int, kind: NoteKind, body: str) -> None:
        self.live.keep_note(seat, kind, body)


class RoomSession:
    def __init__(self, host: ServerHost, limits: Limits) -> None:
        self._host = host
        self._connection = host.page
        self._messages = Allowance(limits.messages)
        self._chat = Allowance(limits.chat)
        self._hinting: asyncio.Task[None] | None = None
        self.excess = 0
        """How many more of the recent messages were over the rate than within it."""

    async def receive(self, data: str | bytes) -> None:
        within_rate = self._messages.take()
        self.excess = max(0, self.excess + (-1 if within_rate else 1))
        value = None
        try:
            value = read_json(data)
            if not within_rate:
                raise TooMany(Message("Too many messages at once. Wait a moment."), 1)
            message = read_message(value)
            self._check_rate(message)
        except RummiError as error:
            self._refuse(error, id_of(value))
            return
        if isinstance(message, wire.Ping) and message.hidden is not None:
            self._connection.note_sight(message.hidden)
        if isinstance(message, wire.Hint):
            # Aside, or the player's move would wait behind the solver while the clock runs.
            self._hinting = asyncio.create_task(self._answer(message))
        else:
            await self._answer(message)

    def close(self) -> None:
        if self._hinting is not None:
            self._hinting.cancel()

    def _refuse(self, error: RummiError, request: int | str | None) -> None:
        self._host.metrics.refusals.labels(error.code).inc()
        self._connection.refuse(error, request)

    def _check_rate(self, message: wire.Incoming) -> None:
        if isinstance(message, wire.Chat) and not self._chat.take():
            raise TooMany(Message("You are writing too fast. Wait a moment."), self._chat.wait())
        if isinstance(message, wire.Hint) and self._hinting and not self._hinting.done():
            raise TooMany(Message("Too many requests to the solver. Try again in a moment."), 1)

    async def _answer(self, message: wire.Incoming) -> None:
        connection, viewer = self._connection, self._connection.viewer
        began = time.perf_counter()
        try:
            answer = await handle(message, self._host)
        except RummiError as error:
            self._refuse(error, message.id)
        except SQLAlchemyError:  # The writer or the upkeep logs the outage.
            self._refuse(unavailable(), message.id)
        except Exception:
            _log.exception("A message could not be handled")
            self._refuse(server_fault(), message.id)
        else:
            if isinstance(message, wire.Move):
                self._host.metrics.move_seconds.observe(time.perf_counter() - began)
            if answer is not None:
                connection.send(translate(answer, viewer.translations))
            if message.id is not None:
                connection.send(Ok(type="ok", id=message.id))
