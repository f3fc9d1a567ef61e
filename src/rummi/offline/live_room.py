"""The room that a tab has open: the service's `RoomHost`. Check, commit, and only then show."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from rummi.core.errors import RummiError
from rummi.offline.browser import Browser
from rummi.offline.driver import Driver
from rummi.offline.store import Item, Store
from rummi.offline.stored_me import results_item, with_results
from rummi.offline.stored_notes import StoredNotes
from rummi.offline.stored_rooms import ROOM, create_room, moment, room_item, room_of
from rummi.service.me.results import results_due
from rummi.service.rooms.audience import Audience
from rummi.service.rooms.notes import NoteKind
from rummi.service.rooms.room import Edit, Moment, Room
from rummi.service.rooms.turns import forgive_outage
from rummi.service.rooms.updates import Viewer

_AWAY_AFTER = 2.5
"""Seconds without a tick after which nobody is looking. A page on show ticks every second."""


@dataclass(frozen=True, slots=True, eq=False)
class Page:
    viewer: Viewer
    send: Callable[[str], None]


class LiveRoom:
    def __init__(
        self, item: Item, page: Page, browser: Browser, store: Store, time: Callable[[], float]
    ) -> None:
        self.room = room_of(item)
        self.page = page
        self.work = browser.work
        self._item = item
        self._store = store
        self._time = time
        self._notes = StoredNotes(item.key, store)
        self._pages: set[Page] = set()
        self.audience = Audience(self._pages, self._notes.notes, time)
        self._driver = Driver(self, browser, time)
        self._failing_since: float | None = None
        self._changing = asyncio.Lock()
        self.in_order = asyncio.Lock()
        """Held while a message is handled, so that the next one finds its effect."""

    async def open(self) -> None:
        """Shows the room to the page, also where storage is too full to play on."""
        with suppress(RummiError):
            await self._change(lambda room, _: room, away_after=0)
            await self.tick()
        self._pages.add(self.page)
        self.audience.show_presence(self.audience.presence_here(self.room), but=self.page)
        self.audience.show_all(self.page, self.room)
        self._driver.plan()

    async def tick(self) -> None:
        """Says that the page is on show, and follows what another tab has done."""
        await self.change(lambda room, _: room)
        self._notes.seen_at = self._time()
        if self.room.clock and self.room.clock.since is not None:
            await self._notes.save()

    async def change(self, edit: Edit) -> None:
        # Shielded: a commit must reach memory even if the driver has changed its plan.
        await asyncio.shield(self._change(edit, _AWAY_AFTER))

    async def create(self, build: Callable[[str, Moment], Room]) -> str:
        return await create_room(self._store, build, self._time())

    def keep_note(self, seat: int, kind: NoteKind, body: str) -> None:
        self._notes.notes.write(seat, kind, body, self._time())

    async def save_notes(self) -> None:
        await self._notes.save()

    async def _change(self, edit: Edit, away_after: float) -> None:
        async with self._changing:
            while True:
                await self._catch_up()
                now = self._time()
                room = edit(self._without_absence(now, away_after), moment(now))
                if room == self.room:
                    return
                item = room_item(room, self._item.body["journal"], self._item.version + 1, now)
                self._failing_since = self._failing_since or now
                committed = await self._store.commit(item, *await self._results(room, now))
                self._failing_since = None
                if committed:
                    self._show(replace(room, unsaved=()), item)
                    return
                await self._require_stored()

    async def _results(self, room: Room, now: float) -> list[Item]:
        """The item to commit with `room`, if that settles a result."""
        due = [result for _, result in results_due(self.room, room, now)]
        return [with_results(await results_item(self._store), due, now)] if due else []

    def _without_absence(self, now: float, away_after: float) -> Room:
        """The room as if its clock had stood while nobody looked, or nothing could be saved."""
        clock = self.room.clock
        if clock is None or clock.since is None:
            return self.room
        began = min(self._notes.seen_at, self._failing_since or now)
        return forgive_outage(self.room, began, now) if now - began > away_after else self.room

    async def _catch_up(self) -> None:
        if item := await self._store.get(ROOM, self.room.code, self._item.version):
            self._show(room_of(item, self.room), item)
        if await self._notes.refresh():
            self.audience.show_kept_draft(self.room)

    async def _require_stored(self) -> None:
        """After a refused commit: a room that the browser has erased is written anew."""
        if not await self._store.get(ROOM, self.room.code):
            self._item = replace(self._item, version=0)

    def _show(self, room: Room, item: Item) -> None:
        before, self.room, self._item = self.room, room, item
        if self._pages:
            self._driver.plan()
            self.audience.show_change(before, room)
            self.audience.show_presence(self.audience.presence_here(room))
