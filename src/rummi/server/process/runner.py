"""Running the application on a socket until it is told to stop."""

import asyncio
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import sqlalchemy as sa
import uvicorn

from rummi.server.app import create_app
from rummi.server.process.garbage import collect_when_quiet
from rummi.server.process.logs import log_loop_failure
from rummi.server.process.sockets import SocketProtocol
from rummi.server.settings import Settings
from rummi.service.limits import MESSAGE_BYTES


class Server(uvicorn.Server):
    def __init__(self, engine: sa.Engine, settings: Settings, on_ready: Callable[[], None]) -> None:
        self._app = create_app(engine, settings)
        config = uvicorn.Config(
            self._app,
            lifespan="on",
            ws=SocketProtocol,
            # Above the limit, so that most messages past it get a refusal in words.
            ws_max_size=4 * MESSAGE_BYTES,
            # Messages are small, and each connection would need a compressor in memory.
            ws_per_message_deflate=False,
            forwarded_allow_ips=settings.trusted_proxies,
            timeout_graceful_shutdown=5,
            server_header=False,
            # Addresses hold room codes, and on the solver page racks.
            access_log=False,
            log_config=None,
        )
        super().__init__(config)
        self._on_ready = on_ready

    def count_open(self) -> int:
        """The connections, and the rooms in memory."""
        return len(self.server_state.connections) + len(self._app.state.shared.hub.rooms)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().set_exception_handler(log_loop_failure)
        await super().startup(sockets)
        if self.started:
            self._on_ready()


def serve(server: Server, listener: socket.socket) -> None:
    """Run as this process's one job, until Ctrl+C or SIGTERM."""
    allow_many_connections()
    collect_when_quiet(server.count_open)
    sys.setswitchinterval(0.001)  # A commit waits for the interpreter lock many times.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        server.run([listener])


def allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
