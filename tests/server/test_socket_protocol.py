"""Our changes to uvicorn's WebSockets keep its two guards: against floods, and against silence."""

import asyncio
from unittest.mock import Mock

import uvicorn
from uvicorn.server import ServerState
from websockets.frames import Frame, Opcode

from rummi.server.process.sockets import SocketProtocol

TEXT = Frame(Opcode.TEXT, b"{}")


def open_socket():
    """On a loop that only notes its timers, and whose clock the test sets."""
    loop = Mock(time=Mock(return_value=1000.0))
    config = uvicorn.Config(Mock(), interface="asgi3", log_config=None, ws_ping_interval=20)
    socket = SocketProtocol(config, ServerState(), {}, loop)
    socket.transport = Mock(is_closing=Mock(return_value=False))
    socket.conn = Mock(data_to_send=Mock(return_value=[]))
    return socket


def test_reading_stops_while_a_second_message_waits():
    async def flood():
        socket = open_socket()
        socket.handle_text(TEXT)
        socket.transport.pause_reading.assert_not_called()
        socket.handle_text(TEXT)
        socket.transport.pause_reading.assert_called_once()
        await socket.receive()
        socket.transport.resume_reading.assert_not_called()
        await socket.receive()
        socket.transport.resume_reading.assert_called_once()

    asyncio.run(flood())


def test_a_peer_is_pinged_once_it_has_been_silent_for_the_interval():
    socket = open_socket()
    socket.handle_text(TEXT)
    socket.loop.time.return_value += 5
    socket.send_keepalive_ping()
    socket.conn.send_ping.assert_not_called()
    wait, ping = socket.loop.call_later.call_args.args
    assert wait == 15
    socket.loop.time.return_value += wait
    ping()
    socket.conn.send_ping.assert_called_once()
