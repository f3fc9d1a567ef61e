"""Closing the sockets of browsers that have become another person. They connect again as that."""

import asyncio
from collections.abc import Collection

import sqlalchemy as sa

from rummi.server.live.connection import Connection
from rummi.server.store.browsers import people_of
from rummi.service.wire.outgoing import Close


async def close_outdated(engine: sa.Engine, connections: Collection[Connection]) -> None:
    if connections:
        people = await asyncio.to_thread(people_of, engine, {each.browser for each in connections})
        for connection in connections:
            if people[connection.browser] != connection.viewer.device:
                connection.close(Close.TRY_AGAIN)
