"""Answering the messages of one browser at one table."""

import asyncio
import logging
import time
from dataclasses import replace

from sqlalchemy.exc import SQLAlchemyError

from rummi.coach import hints
from rummi.core.errors import InputError, RummiError
from rummi.core.messages import Message
from rummi.server.http.dependencies import LimitedWork
from rummi.server.http.errors import server_fault, unavailable
from rummi.server.http.rooms import Visit
from rummi.server.limits import Allowance, too_many
from rummi.server.live.connection import Connection
from rummi.server.live.room import LiveRoom
from rummi.service.rooms.commands import configure, obey
from rummi.service.rooms.creation import rematch_of
from rummi.service.rooms.drafts import shown_draft
from rummi.service.rooms.notes import note_body
from rummi.service.rooms.turns import take_hint
from rummi.service.wire import incoming as wire
from rummi.service.wire.outgoing import HintAnswer, Ok
from rummi.service.wire.reading import id_of, read_json, read_message
from rummi.service.wire.writing import translate

_log = logging.getLogger(__name__)


class Conversation:
    def __init__(self, visit: Visit, table: LiveRoom, connection: Connection) -> None:
        self._visit = visit
        self._device = visit.device
        self._services = visit.hub.services
        self._table = table
        self._connection = connection
        self._messages = Allowance(self._services.settings.limits.messages)
        self._chat = Allowance(self._services.settings.limits.chat)
        self._work = LimitedWork(self._services.solvers, visit.limits)
        self._hinting: asyncio.Task[None] | None = None
        self.excess = 0
        """How many more messages were over the rate than within it, of late."""

    async def answer(self, data: str | bytes) -> None:
        within_rate = self._messages.take()
        self.excess = max(0, self.excess + (-1 if within_rate else 1))
        request = None
        try:
            value = read_json(data)
            request = id_of(value)
            if not within_rate:
                raise too_many(Message("Too many messages at once. Wait a moment."))
            message = read_message(value)
        except RummiError as error:
            self._connection.refuse(error, request)
            return
        if not isinstance(message, wire.Hint):
            await self._reply(message)
        elif self._hinting is None or self._hinting.done():
            # Aside, or the player's move would wait behind the solver while the clock runs.
            self._hinting = asyncio.create_task(self._reply(message))
        else:
            reason = Message("Too many requests to the solver. Try again in a moment.")
            self._connection.refuse(too_many(reason), request)

    def close(self) -> None:
        if self._hinting is not None:
            self._hinting.cancel()

    async def _reply(self, message: wire.Incoming) -> None:
        try:
            await self._obey(message)
        except RummiError as error:
            if error.code == "stale":
                self._table.audience.show_all(self._connection, self._table.room)
            self._connection.refuse(error, message.id)
        except SQLAlchemyError as error:
            self._connection.refuse(unavailable(error), message.id)
        except Exception:
            _log.exception("A message could not be handled")
            self._connection.refuse(server_fault(), message.id)
        else:
            if message.id is not None:
                self._connection.send(Ok(type="ok", id=message.id))

    async def _obey(self, message: wire.Incoming) -> None:
        match message:
            case wire.Ping():
                pass
            case wire.Draft():
                self._keep_draft(message)
            case wire.RackLayout():
                self._keep_desk(message)
            case wire.Hint():
                await self._hint(message)
            case wire.Configure():
                await self._configure(message)
            case wire.Rematch():
                await self._rematch()
            case wire.StandIn(on=True) if self._is_someone_else_at(message.seat):
                self._table.room.require_host(self._device)
                reason = Message("A bot can stand in only for someone who is away.")
                raise RummiError("cannot-stand-in", reason)
            case wire.Chat() if not self._chat.take():
                raise too_many(Message("You are writing too fast. Wait a moment."))
            case command:
                await self._table.change(lambda room, now: obey(room, self._device, command, now))

    def _is_someone_else_at(self, seat: int) -> bool:
        mine = self._table.room.seats_of(self._device)
        return seat not in mine and self._table.audience.is_online(seat)

    async def _configure(self, message: wire.Configure) -> None:
        self._table.room.require_host(self._device)
        rules = None
        if message.rules is not None:
            rules = await self._work.read_rules(self._table.room.game, message.rules)
        await self._table.change(
            lambda room, _: configure(room, self._device, rules, message.hints)
        )

    def _keep_draft(self, message: wire.Draft) -> None:
        table, room = self._table, self._table.room
        room.require_holder(self._device, message.seat)
        if (message.step, message.seat) != (room.history.step, room.to_move):
            return  # Drafts that cross the end of a turn are nobody's mistake.
        body = note_body({"step": message.step, "draft": message.draft})
        shown = shown_draft(room, message.draft)
        if message.draft is not None and shown.whole is None:
            raise InputError("malformed", Message("That is not a half-made turn of this game."))
        note = table.notes.write(message.seat, "draft", body, time.time())
        table.audience.show_draft(shown, sender=self._connection)
        self._services.publish({"code": room.code, "note": note})

    def _keep_desk(self, message: wire.RackLayout) -> None:
        room = self._table.room
        room.require_holder(self._device, message.seat)
        if room.match is not None:  # Until then, seats change places.
            note = self._table.notes.write(
                message.seat, "desk", note_body(message.desk), time.time()
            )
            self._services.publish({"code": room.code, "note": note})

    async def _hint(self, message: wire.Hint) -> None:
        room, seat, step, level = self._table.room, message.seat, message.step, message.level
        if room.game.name not in hints.GAMES:
            raise RummiError("hints-off", Message("This game has no hints."))
        take_hint(room, self._device, seat, step, level)  # Refuses before any work is done.
        found = await self._work(hints.hint, room.game.view(room.state, seat), level)
        await self._table.change(lambda room, _: take_hint(room, self._device, seat, step, level))
        hint = translate(found, self._connection.viewer.translations)
        self._connection.send(HintAnswer(type="hint", seat=seat, step=step, level=level, hint=hint))

    async def _rematch(self) -> None:
        old = self._table.room
        old.require_host(self._device)
        if old.rematch is None:
            self._visit.limits.creation()
            new = await self._visit.hub.create(
                lambda code, at: rematch_of(old, code, self._device, at)
            )
            await self._table.change(lambda room, _: replace(room, rematch=room.rematch or new))
