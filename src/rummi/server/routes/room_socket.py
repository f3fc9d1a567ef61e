"""A table's WebSocket: letting a browser in, and carrying messages both ways."""

import asyncio
from contextlib import closing, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from sqlalchemy.exc import SQLAlchemyError

from rummi.core.errors import RummiError
from rummi.core.messages import Message
from rummi.server.http.dependencies import Tables
from rummi.server.http.errors import unavailable
from rummi.server.http.rooms import Visit
from rummi.server.limits import too_many
from rummi.server.live.connection import Connection, encode, refusal
from rummi.server.live.room import LiveRoom
from rummi.server.routes.room_session import Conversation
from rummi.service.rooms.seating import welcome_back
from rummi.service.rooms.updates import Viewer
from rummi.service.wire.outgoing import Close
from rummi.web.i18n import translations_for

router = APIRouter()

_CLOSE = {"no-table": Close.NO_ROOM, "too-many": Close.TOO_MANY, "unavailable": Close.TRY_AGAIN}
_MOST_EXCESS = 100
# The server raises RuntimeError on sending to a socket that it has closed itself.
_GONE = (WebSocketDisconnect, RuntimeError)


@router.websocket("/api/tables/{code}/socket")
async def table_socket(socket: WebSocket, code: str, visit: Tables) -> None:
    await socket.accept()
    try:
        with visit.limits.connection():
            await _attend(socket, visit, await visit.open(code))
    except (RummiError, SQLAlchemyError) as failure:
        error = failure if isinstance(failure, RummiError) else unavailable(failure)
        with suppress(*_GONE):
            await socket.send_text(encode(refusal(error, translations_for(socket), None)))
            await socket.close(_CLOSE.get(error.code, Close.UNREADABLE))


async def _attend(socket: WebSocket, visit: Visit, table: LiveRoom) -> None:
    most_watchers = visit.hub.services.settings.limits.watchers
    if visit.device not in table.room.devices and len(table.audience.connections) >= most_watchers:
        raise too_many(Message("This table has no room for more watchers."))
    viewer = Viewer(visit.device, translations_for(socket), visit.url(table.room.code))
    connection = Connection(viewer)
    table.join(connection)
    tasks = [
        asyncio.create_task(_read(socket, visit, table, connection)),
        asyncio.create_task(_write(socket, connection)),
        asyncio.create_task(connection.dropped.wait()),
    ]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        ended.pop().result()
    finally:
        for task in tasks:
            task.cancel()
        table.leave(connection)


async def _read(socket: WebSocket, visit: Visit, table: LiveRoom, connection: Connection) -> None:
    if any(seat.stand_in and seat.device == visit.device for seat in table.room.seats):
        with suppress(SQLAlchemyError):
            await table.change(lambda room, _: welcome_back(room, visit.device))
    with closing(Conversation(visit, table, connection)) as conversation:
        while conversation.excess < _MOST_EXCESS:
            event = await socket.receive()
            if event["type"] == "websocket.disconnect":
                return
            await conversation.answer(event.get("text") or event.get("bytes") or "")
            await asyncio.sleep(0)  # A full inbox must not keep other tables waiting.
    connection.close(Close.TOO_MANY)
    await asyncio.sleep(1)  # Time to say so, if it listens at all.


async def _write(socket: WebSocket, connection: Connection) -> None:
    with suppress(*_GONE):
        while isinstance(item := await connection.outbox.get(), str):
            await socket.send_text(item)
        await socket.close(item)
