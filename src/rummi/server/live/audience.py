"""The browsers at one table, and telling each what it may know."""

import time
from collections.abc import Callable

from rummi.server.live.connection import Connection, encode
from rummi.server.live.notes import Notes
from rummi.server.rooms.room import Room
from rummi.server.rooms.updates import Viewer, update_for
from rummi.server.wire.outgoing import DraftInfo, Presence, Update

PRESENCE_LIFETIME = 15.0


class Audience:
    def __init__(self, notes: Notes) -> None:
        self.connections: set[Connection] = set()
        self._notes = notes
        self._elsewhere: dict[str, tuple[float, Presence]] = {}
        self._presence = Presence(online=[], watchers=0)

    def show_all(self, connection: Connection, room: Room) -> None:
        connection.send(self._full(connection.viewer, room, self._drafts(room)))

    def show_change(self, before: Room, room: Room) -> None:
        drafts, now = self._drafts(room), time.time()

        def update(viewer: Viewer) -> Update:
            if before.seats_of(viewer.device) != room.seats_of(viewer.device):
                return self._full(viewer, room, drafts)
            changes = update_for(viewer, room, before, now)
            if "play" in changes:
                changes["draft"] = drafts(viewer)
            return changes

        self._tell(before.devices | room.devices, update)

    def show_draft(self, room: Room, author: Connection | None = None) -> None:
        drafts = self._drafts(room)
        self._tell(room.devices, lambda viewer: Update(type="update", draft=drafts(viewer)), author)

    def here(self, room: Room) -> Presence:
        """Who is connected to this process."""
        devices = {connection.viewer.device for connection in self.connections}
        online = [index for index, seat in enumerate(room.seats) if seat.device in devices]
        return Presence(online=online, watchers=len(devices - room.devices))

    def hear_presence(self, process: str, presence: Presence) -> None:
        self._elsewhere[process] = (time.monotonic() + PRESENCE_LIFETIME, presence)

    def show_presence(self, room: Room, newcomer: Connection | None = None) -> None:
        now = time.monotonic()
        self._elsewhere = {key: heard for key, heard in self._elsewhere.items() if heard[0] > now}
        parts = [self.here(room), *(presence for _, presence in self._elsewhere.values())]
        presence = Presence(
            online=sorted({seat for part in parts for seat in part["online"]}),
            watchers=sum(part["watchers"] for part in parts),
        )
        if presence != self._presence:
            self._presence = presence
            self._tell(room.devices, lambda _: Update(type="update", presence=presence), newcomer)

    def _tell(
        self, seated: set[str], update: Callable[[Viewer], Update], but: Connection | None = None
    ) -> None:
        texts: dict[Viewer, str | None] = {}
        for connection in self.connections - {but}:
            # Watchers all see the same, so theirs is built once.
            viewer = connection.viewer
            if viewer.device not in seated:
                viewer = viewer._replace(device="")
            if viewer not in texts:
                message = update(viewer)
                texts[viewer] = encode(message) if len(message) > 1 else None
            if text := texts[viewer]:
                connection.send(text)

    def _full(
        self, viewer: Viewer, room: Room, drafts: Callable[[Viewer], DraftInfo | None]
    ) -> Update:
        update = update_for(viewer, room, None, time.time())
        update["presence"] = self._presence
        update["draft"] = drafts(viewer)
        update["desks"] = self._notes.desks(room.seats_of(viewer.device))
        return update

    def _drafts(self, room: Room) -> Callable[[Viewer], DraftInfo | None]:
        """The half-made turn for each viewer: whole for its author, masked for the rest."""
        whole = self._notes.draft(room)
        if whole is None:
            return lambda _: None
        public = room.game.public_draft(room.state, whole["draft"])
        masked = None if public is None else DraftInfo({**whole, "draft": public})
        author = room.seats[whole["seat"]].device
        return lambda viewer: whole if viewer.device == author else masked
