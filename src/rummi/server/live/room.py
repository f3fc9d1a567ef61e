"""A room in memory. It has one writer at a time: check, commit, and only then tell."""

import asyncio
import time
from collections.abc import Callable, Collection
from dataclasses import replace

from rummi.core.errors import RummiError
from rummi.core.messages import Message
from rummi.server.live.connection import Connection
from rummi.server.live.outdated import close_outdated
from rummi.server.live.presence import RemotePresence
from rummi.server.live.services import Services
from rummi.server.live.shielding import shielded
from rummi.server.live.sleep import slow_deadline, wake_time
from rummi.server.store.rooms import Change, RoomStore, Row, Stored
from rummi.service.me.results import results_due
from rummi.service.rooms.audience import Audience
from rummi.service.rooms.notes import ABSENCE_SEAT, NoteKind, Notes
from rummi.service.rooms.room import Edit, Room, no_room
from rummi.service.rooms.saved import read_room, write_entry, write_state
from rummi.service.rooms.turns import forgive_outage, next_task
from rummi.service.wire.outgoing import Presence


def load_room(store: RoomStore, code: str, known: Room | None = None) -> tuple[Room, Stored]:
    """The room as stored. Blocks while it replays the journal, from `known` on if given."""
    stored = store.read(code, known.history.length if known else 0)
    if stored is None:
        raise no_room()
    return read_room(code, stored.row.state, stored.entries, stored.row.length, known), stored


def change_to(
    room: Room, before: Room | None, version: int, runner: str | None, looking: Collection[int] = ()
) -> Change:
    """What the store must write to turn `before` into `room`."""
    now, length, state = time.time(), room.history.length, write_state(room)
    wake_at = wake_time(room, looking, now)
    row = Row(room.code, version, length, state, room.status, runner, now, wake_at)
    holders = None if before and before.devices == room.devices else room.devices
    results = results_due(before, room, row.updated_at)
    return Change(row, [write_entry(entry) for entry in room.unsaved], holders, results)


def _holders(room: Room) -> object:
    """All of a room that presence depends on."""
    return [(seat.device, seat.host) for seat in room.seats]


class LiveRoom:
    def __init__(
        self, services: Services, room: Room, stored: Stored, on_change: Callable[[str], None]
    ) -> None:
        self.room = room
        self.version = stored.row.version
        self.runner = stored.row.runner
        self.notes = Notes(room.code)
        self.notes.learn(stored.notes)
        self.connections: set[Connection] = set()
        self.audience = Audience(self.connections, self.notes, time.time)
        self.used_at = time.monotonic()
        self.forgiven_until = time.time()
        """Outages that ended before this have been given back to the clock."""
        self._elsewhere = RemotePresence()
        self._services = services
        self._on_change = on_change
        self._lock = asyncio.Lock()

    @property
    def is_run_here(self) -> bool:
        return self._services.lease.is_mine(self.runner)

    @property
    def is_changing(self) -> bool:
        return self._lock.locked()

    @property
    def looking(self) -> set[int]:
        """The seats whose players have the room in sight. An open socket does not prove that."""
        return self._elsewhere.looking.union(self._looking_here())

    def is_in_sight_here(self, seat: int) -> bool:
        device, now = self.room.seats[seat].device, time.monotonic()
        return any(c.viewer.device == device and c.looks_until > now for c in self.connections)

    def join(self, connection: Connection) -> None:
        first = not self.connections
        self.connections.add(connection)
        self._show_presence(but=connection)
        self.audience.show_all(connection, self.room)
        self.share_presence(ask=first)

    def leave(self, connection: Connection) -> None:
        self.connections.discard(connection)
        self.used_at = time.monotonic()
        self.share_presence()

    def share_presence(self, ask: bool = False) -> None:
        """With `ask`, other processes answer with who is connected to them."""
        self._show_presence()
        here = self.audience.presence_here(self.room)
        news = {"presence": here, "looking": self._looking_here(), "ask": ask}
        self._services.publish({"code": self.room.code, **news})

    def hear_presence(self, process: str, presence: Presence, looking: list[int]) -> None:
        self._elsewhere.hear(process, presence, looking)
        self._show_presence()

    def keep_note(self, seat: int, kind: NoteKind, body: str) -> None:
        note = self.notes.write(seat, kind, body, time.time())
        self._services.publish({"code": self.room.code, "note": note})

    async def change(self, edit: Edit) -> None:
        """Returns once the change is on disk and on its way to every browser."""
        # Shielded: a commit must reach memory even if its caller has gone.
        await shielded(self._change(edit))

    async def heal(self) -> None:
        """Take over from a runner that is gone, and give back the time that an outage took."""
        await self.change(lambda room, _: room)

    async def refresh(self) -> None:
        """Catch up with what other processes have saved."""
        async with self._lock:
            await self._refresh()

    def _looking_here(self) -> list[int]:
        now = time.monotonic()
        devices = {page.viewer.device for page in self.connections if page.looks_until > now}
        return [index for index, seat in enumerate(self.room.seats) if seat.device in devices]

    def _show_presence(self, but: Connection | None = None) -> None:
        here = self.audience.presence_here(self.room)
        self.audience.show_presence(self._elsewhere.added_to(here), but)
        if body := self.notes.absence_to_note(self.room, self.audience.online, time.time()):
            self.keep_note(ABSENCE_SEAT, "absence", body)
        self.audience.show_takeover(self.room, but)

    async def _change(self, edit: Edit) -> None:
        async with self._lock:
            while not await self._try_change(edit):
                await self._refresh()

    async def _try_change(self, edit: Edit) -> bool:
        services, before = self._services, self.room
        lease = services.lease_of(self.runner)
        gone_since = await lease.gone_since(self.runner)
        moment = services.moment()
        failed_since = services.outages.began_after(self.forgiven_until)
        outages = [since for since in (gone_since, failed_since) if since is not None]
        room = edit(forgive_outage(before, min(outages), moment.now) if outages else before, moment)
        if room == before and gone_since is None:
            self.forgiven_until = moment.now
            return True
        runner = self.runner if lease is services.lease else None
        if next_task(room) is None:
            runner = None
        elif slow_deadline(room):
            runner = await services.slow_lease.hold()
        elif runner is None or gone_since is not None or room.history.step != before.history.step:
            runner = await services.lease.hold()
        change = change_to(room, before, self.version + 1, runner, self.looking)
        if not await services.writer.commit(change):
            return False
        self.forgiven_until = moment.now
        self._set_room(replace(room, unsaved=()), self.version + 1, runner)
        services.publish({"code": room.code, "version": self.version})
        return True

    async def _refresh(self) -> None:
        store, known = self._services.store, self.room
        room, stored = await asyncio.to_thread(load_room, store, known.code, known)
        if stored.row.version < self.version:  # The database was restored from a backup.
            raise RummiError("unavailable", Message("The table has changed in the meantime."))
        if stored.row.version > self.version:
            if room.devices != known.devices:  # First, or a page would hear that its seat is gone.
                await close_outdated(store.engine, list(self.connections))
            self._set_room(room, stored.row.version, stored.row.runner)
        if self.notes.learn(stored.notes):
            self.audience.show_kept_draft(self.room)

    def _set_room(self, room: Room, version: int, runner: str | None) -> None:
        before = self.room
        self.room, self.version, self.runner = room, version, runner
        self.used_at = time.monotonic()
        self._on_change(room.code)
        self.audience.show_change(before, room)
        if _holders(before) != _holders(room):
            self.share_presence()
