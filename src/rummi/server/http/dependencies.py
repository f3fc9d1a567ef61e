"""What a route can ask for by annotating a parameter."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar, TypeVarTuple

import sqlalchemy as sa
from fastapi import Depends
from starlette.requests import HTTPConnection

from rummi.core.match_rules import MatchRules
from rummi.games.protocol import AnyGame, Json
from rummi.server.http.rooms import Visit
from rummi.server.limits import ClientLimits
from rummi.server.live.hub import Hub
from rummi.server.live.workers import Workers

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")


@dataclass(frozen=True, slots=True)
class LimitedWork:
    """Runs a function in a worker process, within the client's limit on solves."""

    workers: Workers
    limits: ClientLimits

    async def __call__(
        self, function: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        with self.limits.work():
            return await self.workers.run(function, *arguments)

    async def read_rules(self, game: AnyGame, data: Json) -> MatchRules:
        """Words and numbers are read at once; more, such as patterns, can take long to check."""
        rules_type: type[MatchRules] = game.rules_type
        if any(isinstance(value, list | dict) for value in data.values()):
            return await self(rules_type.from_data, data)
        return rules_type.from_data(data)


async def _visit(connection: HTTPConnection) -> Visit:
    hub: Hub = connection.app.state.hub
    limits = connection.app.state.clients[connection.client.host if connection.client else ""]
    scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
    base_url = hub.services.settings.public_url or f"{scheme}://{connection.base_url.netloc}"
    return Visit(hub, connection.state.device, limits, base_url)


Tables = Annotated[Visit, Depends(_visit)]


async def _device(visit: Tables) -> str:
    return visit.device


async def _limits(visit: Tables) -> ClientLimits:
    return visit.limits


async def _engine(visit: Tables) -> sa.Engine:
    return visit.hub.services.store.engine


async def _work(visit: Tables) -> LimitedWork:
    return LimitedWork(visit.hub.services.solvers, visit.limits)


Device = Annotated[str, Depends(_device)]
Limited = Annotated[ClientLimits, Depends(_limits)]
Database = Annotated[sa.Engine, Depends(_engine)]
Work = Annotated[LimitedWork, Depends(_work)]
