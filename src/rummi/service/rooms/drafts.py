"""A half-made turn, as its author sees it and as everyone else does."""

from typing import NamedTuple

from rummi.games.drafts import malformed
from rummi.games.protocol import Json
from rummi.service.rooms.room import Room
from rummi.service.wire.outgoing import DraftInfo


class ShownDraft(NamedTuple):
    author: str | None = None
    whole: DraftInfo | None = None
    masked: DraftInfo | None = None

    def seen_by(self, device: str) -> DraftInfo | None:
        return self.whole if device == self.author else self.masked


def shown_draft(room: Room, draft: Json | None) -> ShownDraft:
    """The draft of the seat to move. One that the game cannot read is shown to nobody."""
    seat, step = room.to_move, room.history.step
    if seat is None or draft is None:
        return ShownDraft()
    if (public := room.game.public_draft(room.state, draft)) is None:
        return ShownDraft()
    return ShownDraft(
        room.seats[seat].device,
        DraftInfo(seat=seat, step=step, draft=draft),
        DraftInfo(seat=seat, step=step, draft=dict(public)),
    )


def checked_draft(room: Room, draft: Json | None) -> ShownDraft:
    """Like `shown_draft`, but one that the game cannot read raises `InputError`."""
    shown = shown_draft(room, draft)
    if draft is not None and shown.whole is None:
        raise malformed()
    return shown
