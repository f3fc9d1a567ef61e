"""Rooms as items: the state and the journal, in the forms that the server's database has."""

import secrets
from collections.abc import Callable, Sequence

from rummi.offline.store import Item, Store
from rummi.records.record import Record
from rummi.service.codes import new_code, read_code
from rummi.service.rooms.listing import Listed, list_rooms
from rummi.service.rooms.room import Moment, Room, no_room
from rummi.service.rooms.saved import finished_rounds, read_room, write_entry, write_state

ROOM = "room"
DEVICE = "here"
"""Every person in these rooms plays on this device, also after an import on another."""


def moment(now: float) -> Moment:
    return Moment(now, lambda: secrets.token_urlsafe(18), lambda _: secrets.token_hex(32))


def room_item(room: Room, journal: Sequence[str], version: int, now: float) -> Item:
    """`journal` has the room's entries up to those that are `unsaved`."""
    state = write_state(room)
    body = {"state": state, "journal": [*journal, *map(write_entry, room.unsaved)]}
    [summary] = list_rooms([Listed(room.code, state, room.status, now)], DEVICE)
    return Item(ROOM, room.code, version, now, body, summary.model_dump())


def room_of(item: Item, known: Room | None = None) -> Room:
    """Replays the journal, from the earlier version `known` on if that is given."""
    journal = item.body["journal"]
    unknown = journal[known.history.length if known else 0 :]
    return read_room(item.key, item.body["state"], unknown, len(journal), known)


def record_of(item: Item, room: Room) -> Record:
    return finished_rounds(room, item.body["journal"])


async def find_room(store: Store, typed_code: str) -> Item:
    if item := await store.get(ROOM, read_code(typed_code)):
        return item
    raise no_room()


async def create_room(store: Store, build: Callable[[str, Moment], Room], now: float) -> str:
    """Store the room that `build` makes for a free code, and return the code."""
    while True:
        room = build(new_code(secrets.SystemRandom()), moment(now))
        if await store.commit(room_item(room, [], 1, now)):
            return room.code
