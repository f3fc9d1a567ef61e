"""The web application."""

import importlib
import mimetypes
import pkgutil
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

import sqlalchemy as sa
from fastapi import APIRouter, FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from rummi.server import routes
from rummi.server.http.clients import Clients
from rummi.server.http.devices import DeviceCookie
from rummi.server.http.errors import answer_errors
from rummi.server.http.security import Guard
from rummi.server.live.upkeep import running_hub
from rummi.server.routes import room_socket
from rummi.server.settings import Settings
from rummi.web.scripts import STATIC_FOLDER


def http_routers() -> Iterator[APIRouter]:
    for module in pkgutil.iter_modules(routes.__path__, f"{routes.__name__}."):
        router = getattr(importlib.import_module(module.name), "router", None)
        if router and router is not room_socket.router:
            yield router


def create_app(engine: sa.Engine, settings: Settings) -> FastAPI:
    """`engine` comes from `open_database`, and is disposed of at shutdown."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with running_hub(engine, settings) as app.state.hub:
            yield
        engine.dispose()

    app = FastAPI(title="Rummi", docs_url=None, redoc_url=None, lifespan=lifespan)
    app.state.clients = Clients(settings.limits)
    answer_errors(app)

    for router in (room_socket.router, *http_routers()):
        app.include_router(router)
    # Windows may have these registered as plain text, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app.mount("/static", StaticFiles(directory=STATIC_FOLDER), name="static")

    # The last added is the first that a request meets.
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(DeviceCookie, always_secure=(settings.public_url or "").startswith("https"))
    app.add_middleware(Guard, public_url=settings.public_url)
    return app
