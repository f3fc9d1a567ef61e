"""A WebSocket client without tasks or queues, since it shares its cores with the server."""

import asyncio
from collections.abc import Callable

from websockets.client import ClientProtocol
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.uri import parse_uri


class Socket(asyncio.Protocol):
    """Calls `on_text` with each message, and `on_close` at the end."""

    _transport: asyncio.Transport

    def __init__(self, on_text: Callable[[bytes], None], on_close: Callable[[], None]) -> None:
        self._on_text, self._on_close = on_text, on_close
        self.closed = asyncio.Event()

    async def open(self, address: str, headers: dict[str, str]) -> None:
        uri = parse_uri(address)
        # Browsers offer compression, and the server decides.
        self._protocol = ClientProtocol(uri, extensions=[ClientPerMessageDeflateFactory()])
        request = self._protocol.connect()
        request.headers.update(headers)
        self._protocol.send_request(request)
        loop = asyncio.get_running_loop()
        self._transport, _ = await loop.create_connection(lambda: self, uri.host, uri.port)
        self._flush()

    def send(self, text: bytes) -> None:
        self._protocol.send_text(text)
        self._flush()

    async def close(self) -> None:
        if self._protocol.state is State.OPEN:
            self._protocol.send_close()
            self._flush()
        await self.closed.wait()

    def data_received(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                self._on_text(bytes(event.data))
        self._flush()
        if self._protocol.handshake_exc is not None:
            self._transport.close()

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed.set()
        self._on_close()

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            self._transport.write(data)
