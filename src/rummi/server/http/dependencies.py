"""What a route is handed by annotating a parameter.

The providers are `async` only so that FastAPI does not give each a thread.
"""

import asyncio
from dataclasses import dataclass
from functools import partial
from typing import Annotated, cast

import sqlalchemy as sa
from fastapi import Depends
from starlette.requests import HTTPConnection, Request

from rummi.server.http.answers import AnswerCache, SharedAnswers
from rummi.server.http.clients import ClientLimits, Clients
from rummi.server.http.language import language_of
from rummi.server.http.rooms import RoomAccess
from rummi.server.http.security import is_proxied
from rummi.server.http.sheets import SheetAccess
from rummi.server.http.work import QueuedWork
from rummi.server.live.hub import Hub
from rummi.server.live.metrics import Metrics
from rummi.server.live.work_queue import WorkQueue
from rummi.server.settings import Settings
from rummi.server.store.browsers import BrowserStore
from rummi.server.store.health import Health
from rummi.server.store.people import PersonStore
from rummi.server.store.rooms import RoomStore
from rummi.server.store.sheets import SheetStore
from rummi.service import work
from rummi.service.catalogue import Catalogue
from rummi.web.i18n import translations


@dataclass(frozen=True, slots=True)
class Shared:
    """What all requests share while the application runs. It is kept in `app.state.shared`."""

    settings: Settings
    engine: sa.Engine
    room_store: RoomStore
    hub: Hub
    solvers: WorkQueue
    """For what can take seconds: solves, puzzles, reviews and files."""
    play: WorkQueue
    """For what people at a table wait for: hints and score sheets. Bots have their own workers."""
    idle: WorkQueue
    """For a review's estimates, which get only the CPU time that nothing else wants."""
    clients: Clients
    answers: AnswerCache
    metrics: Metrics


def _shared(connection: HTTPConnection) -> Shared:
    shared: Shared = connection.app.state.shared
    return shared


async def _settings(connection: HTTPConnection) -> Settings:
    return _shared(connection).settings


async def _engine(connection: HTTPConnection) -> sa.Engine:
    return _shared(connection).engine


async def _metrics(connection: HTTPConnection) -> Metrics:
    return _shared(connection).metrics


async def _health(connection: HTTPConnection) -> Health:
    return _shared(connection).hub.services.health


async def _hub(connection: HTTPConnection) -> Hub:
    return _shared(connection).hub


async def _browser(connection: HTTPConnection) -> str:
    """The hash of the cookie."""
    return str(connection.state.device)


async def meet_client(connection: HTTPConnection) -> ClientLimits:
    """Every route depends on this, so that a device is known from its first page on."""
    address = connection.client.host if connection.client else ""
    return _shared(connection).clients.meet(address, connection.state.device)


async def _language(connection: HTTPConnection) -> str:
    return language_of(connection)


async def _translations(connection: HTTPConnection) -> Catalogue:
    return translations(language_of(connection))


async def _base_url(connection: HTTPConnection) -> str:
    """The server's address for other devices."""
    settings = _shared(connection).settings
    scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
    # Whoever comes through a tunnel has no use for an address on the home network.
    lan_url = None if is_proxied(connection) else settings.lan_url
    return settings.public_url or lan_url or f"{scheme}://{connection.base_url.netloc}"


ServerSettings = Annotated[Settings, Depends(_settings)]
Database = Annotated[sa.Engine, Depends(_engine)]
ServerMetrics = Annotated[Metrics, Depends(_metrics)]
DatabaseHealth = Annotated[Health, Depends(_health)]
Browser = Annotated[str, Depends(_browser)]
LiveRooms = Annotated[Hub, Depends(_hub)]
Limited = Annotated[ClientLimits, Depends(meet_client)]
Language = Annotated[str, Depends(_language)]
Translations = Annotated[Catalogue, Depends(_translations)]
BaseUrl = Annotated[str, Depends(_base_url)]


async def _browsers(engine: Database, browser: Browser) -> BrowserStore:
    return BrowserStore(engine, browser)


Browsers = Annotated[BrowserStore, Depends(_browsers)]


async def _me(engine: Database, browser: Browser) -> PersonStore:
    return PersonStore(engine, browser)


Me = Annotated[PersonStore, Depends(_me)]


async def _person(browsers: Browsers) -> str:
    """Who holds seats and sheets: the same for linked browsers. It takes a query."""
    return await asyncio.to_thread(browsers.person)


Person = Annotated[str, Depends(_person)]


async def _rooms(connection: HTTPConnection, person: Person, limits: Limited) -> RoomAccess:
    shared = _shared(connection)
    return RoomAccess(shared.hub, shared.room_store, person, limits)


async def _work(request: Request, limits: Limited) -> work.Work:
    return QueuedWork(_shared(request).solvers, limits, request)


async def _play_work(request: Request, limits: Limited) -> work.Work:
    return QueuedWork(_shared(request).play, limits, request)


async def _idle_work(request: Request, limits: Limited) -> work.Work:
    return QueuedWork(_shared(request).idle, limits, request)


async def _socket_work(connection: HTTPConnection, limits: Limited) -> work.Work:
    """A socket's end cancels its tasks, and so drops their work."""
    return cast(work.Work, partial(_shared(connection).play.run, limits))


async def shared_answers(request: Request) -> SharedAnswers:
    takes_gzip = "gzip" in request.headers.get("accept-encoding", "")
    return SharedAnswers(_shared(request).answers, takes_gzip)


Rooms = Annotated[RoomAccess, Depends(_rooms)]
Work = Annotated[work.Work, Depends(_work)]
PlayWork = Annotated[work.Work, Depends(_play_work)]
IdleWork = Annotated[work.Work, Depends(_idle_work)]
SocketWork = Annotated[work.Work, Depends(_socket_work)]
Answers = Annotated[SharedAnswers, Depends(shared_answers)]


async def _sheets(
    engine: Database, person: Person, limits: Limited, work: PlayWork, answers: Answers
) -> SheetAccess:
    return SheetAccess(SheetStore(engine, person), limits, work, answers)


Sheets = Annotated[SheetAccess, Depends(_sheets)]
