"""A room's notes as one item, with the time at which the room was last on show."""

import asyncio

from rummi.offline.store import Item, Store
from rummi.service.rooms.notes import Note, Notes

NOTES = "notes"


class StoredNotes:
    """Tabs merge these instead of refusing each other: the latest of each note counts."""

    def __init__(self, code: str, store: Store) -> None:
        self.notes = Notes(code)
        self.seen_at = 0.0
        self._code = code
        self._store = store
        self._version = 0
        self._lock = asyncio.Lock()

    async def refresh(self) -> bool:
        """Take in what other tabs have saved. True if there was a newer draft."""
        async with self._lock:
            item = await self._store.get(NOTES, self._code, self._version)
            return item is not None and self._learn(item)

    async def save(self) -> None:
        async with self._lock:
            while True:
                notes = self.notes.latest
                item = Item(NOTES, self._code, self._version + 1, self.seen_at, notes)
                if await self._store.commit(item):
                    self._version = item.version
                    self.notes.saved(notes)
                    return
                self._version = 0
                if stored := await self._store.get(NOTES, self._code):
                    self._learn(stored)

    def _learn(self, item: Item) -> bool:
        self._version, self.seen_at = item.version, max(self.seen_at, item.updated_at)
        return self.notes.learn(Note(*note) for note in item.body)
