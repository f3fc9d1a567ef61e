"""The rooms as one request may reach them: with its device, and within its limits."""

import asyncio
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial

from rummi.server.http.clients import ClientLimits
from rummi.server.live.hub import Hub
from rummi.server.live.room import LiveRoom
from rummi.server.store.rooms import RoomStore
from rummi.service.codes import read_code
from rummi.service.rooms.listing import list_rooms
from rummi.service.rooms.room import Edit, Moment, Room, no_room
from rummi.service.wire.bodies import RoomSummary


@dataclass(frozen=True, slots=True)
class RoomAccess:
    _hub: Hub
    _store: RoomStore
    _device: str
    _limits: ClientLimits

    async def create(self, build: Callable[[str, Moment], Room]) -> str:
        """Store the room that `build` makes for a free code, and return the code."""
        return await self._hub.create(build)

    async def open(self, typed_code: str) -> LiveRoom:
        code = read_code(typed_code)
        holds = partial(self._store.holds, self._device, code)
        return await self._limits.open(code, partial(self._hub.open, code), holds)

    async def find(self, typed_code: str) -> Room:
        return (await self.open(typed_code)).room

    async def change(self, code: str, edit: Edit) -> None:
        await (await self.open(code)).change(edit)

    async def journal(self, room: Room) -> Sequence[str]:
        stored = await asyncio.to_thread(self._store.read, room.code)
        if stored is None:
            raise no_room()
        return stored.entries

    async def mine(self) -> list[RoomSummary]:
        """This device's rooms: those that wait for it first, finished ones last."""
        return list_rooms(await asyncio.to_thread(self._store.listed, self._device), self._device)


def record_key(room: Room) -> Hashable:
    """A value that changes whenever the record of the room's finished rounds does."""
    if room.match is None:
        return None
    outcomes, seeds = room.match.outcomes, room.history.seeds
    # As a hash, since a long match would make a long key.
    return room.code, hash((*room.names, *seeds[: len(outcomes)], *outcomes, room.match.stopped))
