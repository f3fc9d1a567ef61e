"""Bringing a room into memory."""

import asyncio

from rummi.server.live.services import Services
from rummi.server.store.rooms import Stored
from rummi.service.rooms.room import Room, no_room
from rummi.service.rooms.saved import read_room

_SHORT_JOURNAL = 200
_SHORT_STATE = 5000  # A longer one holds many patterns, whose examples are checked.


async def load(services: Services, code: str) -> tuple[Room, Stored]:
    """A worker reads a large room: a thread would compete with all rooms for the interpreter."""
    stored = await asyncio.to_thread(services.store.read, code)
    if stored is None:
        raise no_room()
    row = stored.row
    arguments = code, row.state, stored.entries, row.length, None
    if row.length > _SHORT_JOURNAL or len(row.state) > _SHORT_STATE:
        return await services.loader.run(read_room, *arguments), stored
    return await asyncio.to_thread(read_room, *arguments), stored
