"""What each of a browser's messages does to a room."""

from dataclasses import replace
from typing import assert_never

from rummi.core.errors import InputError
from rummi.core.match_rules import MatchRules
from rummi.core.messages import Message
from rummi.server.limits import CHAT_LENGTH, CHAT_LINES, too_many
from rummi.service.rooms import rounds, seating, turns
from rummi.service.rooms.history import lines_in
from rummi.service.rooms.room import Moment, Room, stale
from rummi.service.wire import incoming as wire

HostCommand = wire.AddBot | wire.Reorder | wire.Start | wire.Pause | wire.EndMatch
Command = (
    HostCommand
    | wire.Sit
    | wire.Rename
    | wire.Claim
    | wire.Remove
    | wire.StandIn
    | wire.Entropy
    | wire.Ready
    | wire.Move
    | wire.Chat
)


def obey(room: Room, device: str, command: Command, moment: Moment) -> Room:
    """The room after the command, or `RummiError`."""
    return rounds.deal_if_due(_obey(room, device, command, moment), moment)


def _obey(room: Room, device: str, command: Command, moment: Moment) -> Room:
    match command:
        case wire.Move():
            return turns.move(room, device, command.seat, command.step, command.move, moment.now)
        case wire.Sit():
            return seating.sit(room, device, command.name, moment)
        case wire.Rename():
            return seating.rename(room, device, command.seat, command.name)
        case wire.Claim():
            return seating.claim(room, device, command.key, moment)
        case wire.Remove():
            return seating.remove(room, device, command.name)
        case wire.StandIn():
            return seating.stand_in(room, device, command.seat, command.on)
        case wire.Entropy():
            return rounds.add_entropy(room, device, command.commitment, command.value)
        case wire.Ready():
            return rounds.get_ready(room, device, command.round, moment.now)
        case wire.Chat():
            return _say(room, device, command)
    room.require_host(device)
    return _obey_host(room, command, moment)


def _obey_host(room: Room, command: HostCommand, moment: Moment) -> Room:
    match command:
        case wire.AddBot():
            if command.seat != len(room.seats):
                raise stale()
            return seating.add_bot(room, command.level)
        case wire.Reorder():
            return seating.reorder(room, command.names)
        case wire.Start():
            return rounds.start(room, command.round, moment)
        case wire.Pause():
            return rounds.pause(room, command.paused, moment.now)
        case wire.EndMatch():
            return rounds.end_match(room)
    assert_never(command)


def configure(room: Room, device: str, rules: MatchRules | None, hints: bool | None) -> Room:
    """Apart from `obey`, since reading the rules is work for another process."""
    room.require_host(device)
    if rules is not None:
        room.require_lobby()
        room = seating.check_head_count(replace(room, rules=rules))
    return room if hints is None else replace(room, hints=hints)


def _say(room: Room, device: str, line: wire.Chat) -> Room:
    speaker = next(iter(room.seats_of(device)), None) if line.seat is None else line.seat
    if speaker is not None:
        room.require_holder(device, speaker)
    if len(line.text) > CHAT_LENGTH:
        message = Message("A chat line can have at most {most} characters.", most=CHAT_LENGTH)
        raise InputError("chat-too-long", message)
    if lines_in(room.history.chat) >= CHAT_LINES:
        raise too_many(Message("This table's chat is full."))
    if not line.text or (
        line.nonce and any(said.nonce == line.nonce for said in room.history.chat)
    ):
        return room
    name = None if speaker is None else room.seats[speaker].name
    return room.with_entry({"kind": "chat", "name": name, "text": line.text, "nonce": line.nonce})
