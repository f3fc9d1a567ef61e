"""The rooms as one request may reach them: with its device, and within its limits."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from rummi.records.record import Record
from rummi.server.limits import ClientLimits
from rummi.server.live.hub import Hub
from rummi.server.live.room import LiveRoom
from rummi.server.store.rooms import RoomStore
from rummi.service.codes import read_code
from rummi.service.rooms.listing import list_rooms
from rummi.service.rooms.room import Edit, Moment, Room, no_room
from rummi.service.rooms.saved import finished_rounds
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
        code, holds = read_code(typed_code), self._store.holds
        # Someone guessing from the same address must not lock players out of their own rooms.
        if not self._limits.may_guess and await asyncio.to_thread(holds, self._device, code):
            return await self._hub.open(code)
        with self._limits.guess():
            return await self._hub.open(code)

    async def find(self, typed_code: str) -> Room:
        return (await self.open(typed_code)).room

    async def change(self, code: str, edit: Edit) -> None:
        await (await self.open(code)).change(edit)

    async def record(self, room: Room) -> Record:
        """The room's finished rounds."""
        with self._limits.work():
            return await asyncio.to_thread(self._read_record, room)

    async def mine(self) -> list[RoomSummary]:
        """This device's rooms: those that wait for it first, finished ones last."""
        return list_rooms(await asyncio.to_thread(self._store.listed, self._device), self._device)

    def _read_record(self, room: Room) -> Record:
        stored = self._store.read(room.code)
        if stored is None:
            raise no_room()
        return finished_rounds(room, stored.entries)
