"""The tables as one request may reach them: with its device, and within its limits."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from rummi.core.errors import RummiError
from rummi.records.record import Record
from rummi.server.limits import ClientLimits
from rummi.server.live.hub import Hub
from rummi.server.live.room import LiveRoom, no_room
from rummi.server.store.rooms import Row
from rummi.service.codes import read_code
from rummi.service.rooms.room import Room
from rummi.service.rooms.saved import finished_rounds, read_state
from rummi.service.wire.bodies import RoomSummary

_LISTED = 100


def room_path(code: str) -> str:
    return f"/t/{code}"


@dataclass(frozen=True, slots=True)
class Visit:
    hub: Hub
    device: str
    limits: ClientLimits
    base_url: str

    def url(self, code: str) -> str:
        """The table's address for other devices."""
        return self.base_url + room_path(code)

    async def open(self, typed: str) -> LiveRoom:
        code = read_code(typed)
        holds = self.hub.services.store.holds
        # Someone guessing from the same address must not lock players out of their own tables.
        if not self.limits.may_guess and await asyncio.to_thread(holds, self.device, code):
            return await self.hub.open(code)
        with self.limits.guess():
            return await self.hub.open(code)

    async def find(self, typed: str) -> Room:
        return (await self.open(typed)).room

    async def record(self, typed: str) -> Record:
        """The table's finished rounds."""
        room = await self.find(typed)
        with self.limits.work():
            return await asyncio.to_thread(self._read_record, room)

    async def mine(self) -> list[RoomSummary]:
        """This device's tables: those that wait for it first, finished ones last."""
        rows = await asyncio.to_thread(self.hub.services.store.held_by, self.device, _LISTED)
        summaries = []
        for row in rows:
            with suppress(RummiError):  # One damaged table must not hide the others.
                summaries.append(self._summarise(row))
        return sorted(summaries, key=lambda summary: not summary.your_turn)

    def _read_record(self, room: Room) -> Record:
        stored = self.hub.services.store.read(room.code)
        if stored is None:
            raise no_room()
        return finished_rounds(room, stored.entries)

    def _summarise(self, row: Row) -> RoomSummary:
        saved = read_state(row.state)
        mover = None if saved.to_move is None else saved.seats[saved.to_move]
        if row.status == "between":
            awaited = [seat for seat in saved.seats if not seat.ready]
        else:
            awaited = [mover] if mover else []
        return RoomSummary.model_validate(
            {
                "code": row.code,
                "path": room_path(row.code),
                "game": saved.game,
                "status": row.status,
                "names": [seat.name for seat in saved.seats],
                "round": saved.round,
                "your_turn": not saved.paused and any(s.device == self.device for s in awaited),
                "to_move": mover and mover.name,
                "updated_at": row.updated_at,
            }
        )
