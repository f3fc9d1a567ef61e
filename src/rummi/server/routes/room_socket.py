"""A room's WebSocket: letting a page in, and carrying messages both ways."""

import asyncio
import itertools
from contextlib import closing, suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from sqlalchemy.exc import SQLAlchemyError

from rummi.core.errors import RummiError
from rummi.core.messages import Message
from rummi.server.http.dependencies import (
    BaseUrl,
    Browser,
    Limited,
    Person,
    Rooms,
    ServerMetrics,
    ServerSettings,
    SocketWork,
    Translations,
)
from rummi.server.http.errors import unavailable
from rummi.server.limits import Limits, TooMany
from rummi.server.live.attendance import arrive, note_visit
from rummi.server.live.connection import Connection, timed_refusal
from rummi.server.routes.room_session import RoomSession, ServerHost
from rummi.service.rooms.leaving import welcome_back
from rummi.service.rooms.listing import room_address
from rummi.service.rooms.updates import Viewer
from rummi.service.wire.outgoing import Close
from rummi.service.wire.writing import encode

router = APIRouter()

_CLOSE = {"no-table": Close.NO_ROOM, "too-many": Close.TOO_MANY, "unavailable": Close.TRY_AGAIN}
_MOST_EXCESS = 100
_MESSAGES_IN_A_ROW = 8
# The server raises RuntimeError on sending to a socket that it has closed itself.
_GONE = (WebSocketDisconnect, RuntimeError)


@router.websocket("/api/tables/{code}/socket")
async def room_socket(
    socket: WebSocket,
    code: str,
    rooms: Rooms,
    browser: Browser,
    person: Person,
    limits: Limited,
    work: SocketWork,
    translations: Translations,
    base_url: BaseUrl,
    settings: ServerSettings,
    metrics: ServerMetrics,
) -> None:
    await socket.accept()
    try:
        live = await rooms.open(code)
        is_there = any(page.browser == browser for page in live.connections)
        # However many connections its neighbours hold, a seat can have one.
        with limits.connection(needed=person in live.room.devices and not is_there):
            viewer = Viewer(person, translations, base_url + room_address(live.room.code).path)
            connection = Connection(viewer, browser, socket.state.transport)
            host = ServerHost(live, connection, rooms, limits, work, metrics)
            await _serve(socket, host, settings.limits)
    except (RummiError, SQLAlchemyError) as failure:
        error = failure if isinstance(failure, RummiError) else unavailable()
        metrics.refusals.labels(error.code).inc()
        with suppress(*_GONE):
            await socket.send_text(encode(timed_refusal(error, translations, None)))
            await socket.close(_CLOSE.get(error.code, Close.UNREADABLE))


async def _serve(socket: WebSocket, host: ServerHost, limits: Limits) -> None:
    live, connection = host.live, host.page
    is_watcher = connection.viewer.device not in live.room.devices
    if is_watcher and len(live.connections) >= limits.watchers:
        raise TooMany(Message("This table has no room for more watchers."), 5)
    await arrive(live, connection.viewer.device)
    live.join(connection)
    reading = asyncio.create_task(_read(socket, host, limits))
    ends: list[asyncio.Future[Any]] = [reading, connection.close_code]
    try:
        await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        if reading.done():
            reading.result()
    finally:
        reading.cancel()
        live.leave(connection)
        note_visit(live, connection.viewer.device)
    if connection.close_code.done():
        with suppress(*_GONE, TimeoutError):
            async with asyncio.timeout(1):  # It may not be listening.
                await socket.close(connection.close_code.result())


async def _read(socket: WebSocket, host: ServerHost, limits: Limits) -> None:
    device = host.page.viewer.device
    if welcome_back(host.room, device) != host.room:
        with suppress(SQLAlchemyError):
            await host.change(lambda room, _: welcome_back(room, device))
    received = itertools.count(1)
    with closing(RoomSession(host, limits)) as session:
        while session.excess < _MOST_EXCESS:
            event = await socket.receive()
            if event["type"] == "websocket.disconnect":
                return
            await session.receive(event.get("text") or event.get("bytes") or "")
            if next(received) % _MESSAGES_IN_A_ROW == 0:
                await asyncio.sleep(0)  # A full inbox must not keep other rooms waiting.
    host.page.close(Close.TOO_MANY)
