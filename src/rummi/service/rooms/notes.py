"""What changes in a room too often to wait for the disk, and so is saved a little later."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Literal, NamedTuple

from pydantic_core import from_json, to_json

from rummi.games.protocol import Json
from rummi.service.limits import NOTE_BYTES
from rummi.service.rooms.room import Room
from rummi.service.wire.reading import too_large

NoteKind = Literal["draft", "desk", "absence", "attended", "watched"]
"""A half-made turn, a rack's layout, since when the host is away, and the latest visit by a player
and by a watcher. These names are stored."""

ABSENCE_SEAT = 0
"""Notes are kept by seat. This one also has those that are about the whole room."""


class Note(NamedTuple):
    code: str
    seat: int
    kind: str
    written_at: float
    body: str


def note_body(value: Json) -> str:
    body = to_json(value)
    if len(body) > NOTE_BYTES:
        raise too_large(NOTE_BYTES)
    return body.decode()


class Notes:
    def __init__(self, code: str) -> None:
        self._code = code
        self._latest: dict[tuple[int, str], Note] = {}
        self.unsaved: dict[tuple[int, str], Note] = {}

    @property
    def latest(self) -> list[Note]:
        return list(self._latest.values())

    def write(self, seat: int, kind: NoteKind, body: str, now: float) -> Note:
        if earlier := self._latest.get((seat, kind)):
            now = max(now, earlier.written_at + 1e-6)  # Clocks differ, and can be coarse.
        note = Note(self._code, seat, kind, now, body)
        self._latest[seat, kind] = self.unsaved[seat, kind] = note
        return note

    def learn(self, notes: Iterable[Note]) -> bool:
        """Take in notes from the store or another process. True if there was a newer draft."""
        newer_draft = False
        for note in notes:
            known = self._latest.get((note.seat, note.kind))
            if known is None or known.written_at < note.written_at:
                self._latest[note.seat, note.kind] = note
                newer_draft |= note.kind == "draft"
        return newer_draft

    def saved(self, notes: Iterable[Note]) -> None:
        for note in notes:
            if self.unsaved.get((note.seat, note.kind)) is note:
                del self.unsaved[note.seat, note.kind]

    def written_at(self, seat: int, kind: NoteKind) -> float | None:
        note = self._latest.get((seat, kind))
        return note.written_at if note else None

    def rack_layouts(self, seats: Iterable[int]) -> dict[str, Json]:
        return {str(seat): layout for seat in seats if (layout := self._read(seat, "desk"))}

    def draft(self, room: Room) -> Json | None:
        """The half-made turn of the seat to move, secrets included."""
        if room.to_move is None:
            return None
        match self._read(room.to_move, "draft"):
            case {"step": room.history.step, "draft": dict(draft)}:
                return draft
        return None

    def host_away_since(self, room: Room) -> float | None:
        if room.host is not None:
            match self._read(ABSENCE_SEAT, "absence"):
                case {"device": device, "since": float(since)}:
                    return since if device == room.seats[room.host].device else None
        return None

    def absence_to_note(self, room: Room, online: Collection[int], now: float) -> str | None:
        """The body of a new "absence" note, if the host has come or gone since the last.

        It is stored, since the room may leave memory, and the server stop, while the host is away.
        """
        noted = self.host_away_since(room) is not None
        if room.host is None or (room.host not in online) == noted:
            return None
        return note_body({} if noted else {"device": room.seats[room.host].device, "since": now})

    def _read(self, seat: int, kind: str) -> Json | None:
        with suppress(KeyError, ValueError):  # A damaged note is no reason to lose a room.
            value: Json = from_json(self._latest[seat, kind].body)
            return value
        return None
