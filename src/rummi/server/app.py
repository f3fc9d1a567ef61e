"""The web application."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager

import sqlalchemy as sa
from fastapi import Depends, FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from rummi.server.http.answers import AnswerCache
from rummi.server.http.clients import Clients
from rummi.server.http.dependencies import Shared, meet_client
from rummi.server.http.devices import DeviceCookie
from rummi.server.http.errors import answer_errors
from rummi.server.http.security import Guard
from rummi.server.http.static import CompressedFiles
from rummi.server.live.metrics import Metrics
from rummi.server.live.upkeep import running_hub
from rummi.server.live.work_queue import WorkQueue
from rummi.server.routes import (
    devices,
    health,
    me,
    pages,
    photos,
    practice,
    push,
    replay,
    room_socket,
    rooms,
    rules,
    score,
    solver,
)
from rummi.server.settings import Settings
from rummi.server.store.rooms import RoomStore
from rummi.web.scripts import STATIC_FOLDER

HTTP_ROUTERS = (
    devices.router,
    health.router,
    me.router,
    pages.router,
    photos.router,
    practice.router,
    push.router,
    replay.router,
    rooms.router,
    rules.router,
    score.router,
    solver.router,
)


def create_app(engine: sa.Engine, settings: Settings) -> FastAPI:
    """`engine` comes from `open_database`, and is disposed of at shutdown."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        store = RoomStore(engine)
        async with (
            aclosing(WorkQueue()) as solvers,
            aclosing(WorkQueue()) as play,
            aclosing(WorkQueue(idle=True)) as idle,
            running_hub(store, settings) as hub,
        ):
            clients, answers = Clients(settings.limits), AnswerCache()
            metrics = Metrics(hub, solvers, play, idle)
            app.state.shared = Shared(
                settings, engine, store, hub, solvers, play, idle, clients, answers, metrics
            )
            yield
        engine.dispose()

    app = FastAPI(title="Rummi", docs_url=None, redoc_url=None, lifespan=lifespan)
    answer_errors(app)

    # Windows may have these registered as plain text, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    # Routes are tried in order, and most requests are for files.
    app.mount("/static", CompressedFiles(directory=STATIC_FOLDER), name="static")
    for router in (room_socket.router, *HTTP_ROUTERS):
        app.include_router(router, dependencies=[Depends(meet_client)])

    # The last added is the first that a request meets.
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(DeviceCookie, always_secure=(settings.public_url or "").startswith("https"))
    app.add_middleware(Guard, public_url=settings.public_url)
    return app
