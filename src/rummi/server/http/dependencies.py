"""What a route is handed by annotating a parameter.

The providers are `async` only so that FastAPI does not give each a thread.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from gettext import NullTranslations
from typing import Annotated, TypeVar, TypeVarTuple

import sqlalchemy as sa
from fastapi import Depends
from starlette.requests import HTTPConnection

from rummi.server.http.clients import Clients
from rummi.server.http.language import language_of
from rummi.server.http.rooms import RoomAccess
from rummi.server.limits import ClientLimits
from rummi.server.live.hub import Hub
from rummi.server.live.workers import Workers
from rummi.server.settings import Settings
from rummi.server.store.browsers import BrowserStore
from rummi.server.store.health import Health
from rummi.server.store.people import PersonStore
from rummi.server.store.rooms import RoomStore
from rummi.server.store.sheets import SheetStore
from rummi.service import work
from rummi.web.i18n import translations

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")


@dataclass(frozen=True, slots=True)
class Shared:
    """What all requests share while the application runs. It is kept in `app.state.shared`."""

    settings: Settings
    engine: sa.Engine
    room_store: RoomStore
    hub: Hub
    solvers: Workers
    """Apart from the bots' workers, so that a queue of solves never delays a bot."""
    clients: Clients


def _shared(connection: HTTPConnection) -> Shared:
    shared: Shared = connection.app.state.shared
    return shared


async def _settings(connection: HTTPConnection) -> Settings:
    return _shared(connection).settings


async def _engine(connection: HTTPConnection) -> sa.Engine:
    return _shared(connection).engine


async def _health(connection: HTTPConnection) -> Health:
    return _shared(connection).hub.services.health


async def _hub(connection: HTTPConnection) -> Hub:
    return _shared(connection).hub


async def _browser(connection: HTTPConnection) -> str:
    """The hash of the cookie."""
    return str(connection.state.device)


async def _limits(connection: HTTPConnection) -> ClientLimits:
    return _shared(connection).clients[connection.client.host if connection.client else ""]


async def _language(connection: HTTPConnection) -> str:
    return language_of(connection)


async def _translations(connection: HTTPConnection) -> NullTranslations:
    return translations(language_of(connection))


async def _base_url(connection: HTTPConnection) -> str:
    """The server's address for other devices."""
    scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
    return _shared(connection).settings.public_url or f"{scheme}://{connection.base_url.netloc}"


ServerSettings = Annotated[Settings, Depends(_settings)]
Database = Annotated[sa.Engine, Depends(_engine)]
DatabaseHealth = Annotated[Health, Depends(_health)]
Browser = Annotated[str, Depends(_browser)]
LiveRooms = Annotated[Hub, Depends(_hub)]
Limited = Annotated[ClientLimits, Depends(_limits)]
Language = Annotated[str, Depends(_language)]
Translations = Annotated[NullTranslations, Depends(_translations)]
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


async def _sheets(engine: Database, person: Person) -> SheetStore:
    return SheetStore(engine, person)


async def _work(connection: HTTPConnection, limits: Limited) -> work.Work:
    """Runs a function in a worker process, within the client's limit on solves."""
    solvers = _shared(connection).solvers

    async def run(function: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
        with limits.work():
            return await solvers.run(function, *arguments)

    return run


Rooms = Annotated[RoomAccess, Depends(_rooms)]
Sheets = Annotated[SheetStore, Depends(_sheets)]
Work = Annotated[work.Work, Depends(_work)]
