"""The browsers at one table, and telling each what it may know."""

import time
from collections.abc import Callable

from rummi.server.live.connection import Connection, encode
from rummi.service.rooms.drafts import ShownDraft, shown_draft
from rummi.service.rooms.notes import Notes
from rummi.service.rooms.room import Room
from rummi.service.rooms.updates import Viewer, changed_sections, full_update, update_for
from rummi.service.wire.outgoing import Presence, Update

PRESENCE_LIFETIME = 15.0


class Audience:
    def __init__(self, notes: Notes) -> None:
        self.connections: set[Connection] = set()
        self._notes = notes
        self._elsewhere: dict[str, tuple[float, Presence]] = {}
        self._presence = Presence(online=[], watchers=0)

    def is_online(self, seat: int) -> bool:
        return seat in self._presence["online"]

    def show_all(self, connection: Connection, room: Room) -> None:
        connection.send(self._full(connection.viewer, room, self._draft(room)))

    def show_change(self, before: Room, room: Room) -> None:
        sections, draft, now = changed_sections(before, room), self._draft(room), time.time()

        def update(viewer: Viewer) -> Update:
            if "you" in sections and before.seats_of(viewer.device) != room.seats_of(viewer.device):
                return self._full(viewer, room, draft)
            changes = update_for(viewer, room, before, sections, now)
            if "play" in sections:
                changes["draft"] = draft.seen_by(viewer.device)
            return changes

        self._tell(before.devices | room.devices, update)

    def show_kept_draft(self, room: Room) -> None:
        self.show_draft(self._draft(room))

    def show_draft(self, draft: ShownDraft, sender: Connection | None = None) -> None:
        author = set() if draft.author is None else {draft.author}
        self._tell(author, lambda to: Update(type="update", draft=draft.seen_by(to.device)), sender)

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
            self._tell(set(), lambda _: Update(type="update", presence=presence), newcomer)

    def _tell(
        self, special: set[str], update: Callable[[Viewer], Update], but: Connection | None = None
    ) -> None:
        texts: dict[Viewer, str | None] = {}
        for connection in self.connections - {but}:
            # All but the special devices see the same, which is built once per language.
            viewer = connection.viewer
            if viewer.device not in special:
                viewer = viewer._replace(device="")
            if viewer not in texts:
                message = update(viewer)
                texts[viewer] = encode(message) if len(message) > 1 else None
            if text := texts[viewer]:
                connection.send(text)

    def _full(self, viewer: Viewer, room: Room, draft: ShownDraft) -> Update:
        update = full_update(viewer, room, time.time())
        update["presence"] = self._presence
        update["draft"] = draft.seen_by(viewer.device)
        update["desks"] = self._notes.desks(room.seats_of(viewer.device))
        return update

    def _draft(self, room: Room) -> ShownDraft:
        return shown_draft(room, self._notes.draft(room))
