"""uvicorn's WebSockets, with less work for each message."""

import asyncio

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol


class SocketProtocol(WebSocketsSansIOProtocol):
    """Puts the connection's transport in `state.transport`, to be written with no queue or task."""

    _heard_at = 0.0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.app_state = {**self.app_state, "transport": transport}
        super().connection_made(transport)

    def send_receive_event_to_app(self) -> None:
        """Reading stops only once a second message waits, where uvicorn stops it for each."""
        self._heard_at = self.loop.time()
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            self.read_paused = True
            super().send_receive_event_to_app()
            self.read_paused = False

    def send_keepalive_ping(self) -> None:
        """Only to a silent peer: a message shows as well as a pong that it is there."""
        assert self.ping_interval is not None
        wait = self._heard_at + self.ping_interval - self.loop.time()
        if wait > self.ping_interval / 100:  # Timers can fire a little early.
            self.ping_timer = self.loop.call_later(wait, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()
