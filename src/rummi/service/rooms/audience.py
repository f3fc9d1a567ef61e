"""The pages that are open on one room, and telling each what it may know."""

from collections.abc import Callable, Set
from typing import Protocol

from rummi.games.protocol import Json
from rummi.service.rooms.drafts import ShownDraft, shown_draft
from rummi.service.rooms.hosting import grace_seconds
from rummi.service.rooms.notes import Notes
from rummi.service.rooms.room import Room
from rummi.service.rooms.updates import Changes, Viewer, full_update
from rummi.service.wire.outgoing import Presence, Update
from rummi.service.wire.writing import encode


class Page(Protocol):
    @property
    def viewer(self) -> Viewer: ...

    def send(self, message: str, /) -> None: ...


class Audience:
    def __init__(self, pages: Set[Page], notes: Notes, time: Callable[[], float]) -> None:
        """`pages` stays the host's, which adds to it and takes from it."""
        self._pages = pages
        self._notes = notes
        self._time = time
        self._presence = Presence(online=[], watchers=0)
        self._shown_takeover: float | None = None

    @property
    def online(self) -> list[int]:
        return self._presence["online"]

    def takeover_at(self, room: Room) -> float | None:
        """When a player may take the role of the absent host; None while the host is here."""
        since = None if room.host in self.online else self._notes.host_away_since(room)
        return None if since is None else since + grace_seconds(room.rules)

    def presence_here(self, room: Room) -> Presence:
        """Who has one of these pages open. Other processes may know of more."""
        devices = {page.viewer.device for page in self._pages}
        online = [index for index, seat in enumerate(room.seats) if seat.device in devices]
        return Presence(online=online, watchers=len(devices - room.devices))

    def show_all(self, page: Page, room: Room) -> None:
        page.send(encode(self._full(page.viewer, room, self._shown_draft(room))))

    def show_change(self, before: Room, room: Room) -> None:
        changes, draft = Changes(before, room, self._time()), self._shown_draft(room)
        sections = changes.sections

        def update(viewer: Viewer) -> Update:
            if "you" in sections and before.seats_of(viewer.device) != room.seats_of(viewer.device):
                return self._full(viewer, room, draft)
            seen = changes.seen_by(viewer)
            if "play" in sections:
                seen["draft"] = draft.seen_by(viewer.device)
            return seen

        self._tell(update, seated=before.devices | room.devices)

    def show_kept_draft(self, room: Room) -> None:
        self.show_draft(self._shown_draft(room))

    def show_draft(self, draft: ShownDraft, but: Page | None = None) -> None:
        author = set() if draft.author is None else {draft.author}
        self._tell(lambda to: Update(type="update", draft=draft.seen_by(to.device)), author, but)

    def show_presence(self, presence: Presence, but: Page | None = None) -> None:
        if presence != self._presence:
            self._presence = presence
            self._tell(lambda _: Update(type="update", presence=presence), set(), but)

    def show_takeover(self, room: Room, but: Page | None = None) -> None:
        if (at := self.takeover_at(room)) != self._shown_takeover:
            self._shown_takeover = at
            self._tell(lambda _: Update(type="update", takeover=self._seconds_to(at)), set(), but)

    def _seconds_to(self, at: float | None) -> float | None:
        return None if at is None else round(max(0.0, at - self._time()), 3)

    def _tell(
        self, update: Callable[[Viewer], Update], seated: set[str], but: Page | None = None
    ) -> None:
        """All devices but the `seated` see the same, which is built once for each language."""
        texts: dict[object, str | None] = {}
        for page in self._pages - {but}:
            device, *rest = page.viewer
            if (key := (device if device in seated else "", *rest)) not in texts:
                message = update(Viewer._make(key))
                texts[key] = encode(message) if len(message) > 1 else None
            if text := texts[key]:
                page.send(text)

    def draft(self, room: Room) -> Json | None:
        """The half-made turn of the seat to move, secrets included."""
        return self._notes.draft(room)

    def _full(self, viewer: Viewer, room: Room, draft: ShownDraft) -> Update:
        update = full_update(viewer, room, self._time())
        update["presence"] = self._presence
        update["takeover"] = self._seconds_to(self.takeover_at(room))
        update["draft"] = draft.seen_by(viewer.device)
        update["desks"] = self._notes.rack_layouts(room.seats_of(viewer.device))
        return update

    def _shown_draft(self, room: Room) -> ShownDraft:
        return shown_draft(room, self.draft(room))
