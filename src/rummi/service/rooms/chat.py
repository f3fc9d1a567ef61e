"""A room's chat."""

from rummi.core.errors import InputError
from rummi.core.messages import Message
from rummi.service.limits import CHAT_LENGTH, CHAT_LINES, too_many
from rummi.service.rooms.history import lines_in
from rummi.service.rooms.room import Room
from rummi.service.wire.incoming import Chat


def say(room: Room, device: str, line: Chat) -> Room:
    """The room with the line added, unless it is empty or was sent before."""
    speaker = next(iter(room.seats_of(device)), None) if line.seat is None else line.seat
    if speaker is not None:
        room.require_holder(device, speaker)
    if len(line.text) > CHAT_LENGTH:
        message = Message("A chat line can have at most {most} characters.", most=CHAT_LENGTH)
        raise InputError("chat-too-long", message)
    said = room.history.chat
    if lines_in(said) >= CHAT_LINES:
        raise too_many(Message("This table's chat is full."))
    if not line.text or (line.nonce and any(earlier.nonce == line.nonce for earlier in said)):
        return room
    name = None if speaker is None else room.seats[speaker].name
    return room.with_entry({"kind": "chat", "name": name, "text": line.text, "nonce": line.nonce})
