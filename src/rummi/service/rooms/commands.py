"""The one dispatcher: what each message from a page does in a room."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol, assert_never

from rummi.coach import hints
from rummi.core.errors import RummiError
from rummi.core.messages import Message
from rummi.service.rooms import chat, drafts, hosting, leaving, rounds, seating, turns
from rummi.service.rooms.audience import Audience, Page
from rummi.service.rooms.creation import rematch_of
from rummi.service.rooms.notes import NoteKind, note_body
from rummi.service.rooms.room import Edit, Moment, Room
from rummi.service.wire import incoming as wire
from rummi.service.wire.outgoing import HintAnswer, Verdict
from rummi.service.work import Work, read_rules


class RoomHost(Protocol):
    """What runs a room for one page: a server, or the browser itself."""

    @property
    def room(self) -> Room: ...

    @property
    def audience(self) -> Audience: ...

    @property
    def page(self) -> Page: ...

    @property
    def work(self) -> Work: ...

    async def change(self, edit: Edit) -> None:
        """Save `edit` of the latest room, then show it. `edit` may be called more than once."""

    async def create(self, build: Callable[[str, Moment], Room]) -> str:
        """Save the room that `build` makes for a free code, and return the code."""

    def keep_note(self, seat: int, kind: NoteKind, body: str) -> None: ...


async def handle(message: wire.Incoming, host: RoomHost) -> HintAnswer | Verdict | None:
    """Carry out a message, or raise `RummiError`. Returns any answer for its sender alone."""
    try:
        return await _carry_out(message, host)
    except RummiError as error:
        if error.code == "stale":
            host.audience.show_all(host.page, host.room)
        raise


async def _carry_out(message: wire.Incoming, host: RoomHost) -> HintAnswer | Verdict | None:
    device, audience = host.page.viewer.device, host.audience

    async def change(edit: Edit) -> None:
        await host.change(lambda room, at: rounds.deal_if_due(edit(room, at), at))

    async def change_as_host(edit: Edit) -> None:
        await change(lambda room, at: edit(room.require_host(device), at))

    match message:
        case wire.Ping():
            pass
        case wire.Move(seat=seat, step=step, move=move):
            await change(lambda room, at: turns.move(room, device, seat, step, move, at.now))
        case wire.Draft():
            _keep_draft(message, device, host)
        case wire.Judge():
            return _judge(message, device, host.room)
        case wire.RackLayout(seat=seat, desk=layout):
            host.room.require_holder(device, seat)
            if host.room.match is not None:  # Until then, seats change places.
                host.keep_note(seat, "desk", note_body(layout))
        case wire.Hint():
            return await _hint(message, device, host)
        case wire.Chat():
            await change(lambda room, _: chat.say(room, device, message))
        case wire.Sit(name=name):
            await change(lambda room, at: seating.sit(room, device, name, at))
        case wire.Rename(seat=seat, name=name):
            await change(lambda room, _: seating.rename(room, device, seat, name))
        case wire.ShowFace(seat=seat, face=face):
            await change(lambda room, _: seating.show_face(room, device, seat, face))
        case wire.Claim(key=key):
            await change(lambda room, at: seating.claim(room, device, key, at))
        case wire.Remove(name=name):
            await change(lambda room, _: leaving.remove(room, device, name, audience.online))
        case wire.StandIn(seat=seat, on=on):
            await change(lambda room, _: leaving.stand_in(room, device, seat, on, audience.online))
        case wire.TakeHost():
            allowed_at = audience.takeover_at
            await change(lambda room, at: hosting.take_over(room, device, allowed_at(room), at.now))
        case wire.Entropy(commitment=commitment, value=value):
            await change(lambda room, _: rounds.add_entropy(room, device, commitment, value))
        case wire.Ready(round=after):
            await change(lambda room, at: rounds.get_ready(room, device, after, at.now))
        case wire.HandOver(name=name):
            await change_as_host(lambda room, _: hosting.hand_over(room, name))
        case wire.AddBot(seat=seat, level=level):
            await change_as_host(lambda room, at: seating.add_bot(room, seat, level, at.guests))
        case wire.Reorder(names=names):
            await change_as_host(lambda room, _: seating.reorder(room, names))
        case wire.Configure(rules=data, hints=allowed, pace=pace):
            game = host.room.require_host(device).game
            rules = None if data is None else await read_rules(game, data, host.work)
            await change_as_host(lambda room, _: seating.configure(room, rules, allowed, pace))
        case wire.Start(round=after):
            await change_as_host(lambda room, at: rounds.start(room, after, at))
        case wire.Pause(paused=paused):
            await change_as_host(lambda room, at: rounds.pause(room, paused, at.now))
        case wire.EndMatch():
            await change_as_host(lambda room, _: rounds.end_match(room))
        case wire.Rematch():
            await _rematch(device, host)
        case _:
            assert_never(message)
    return None


def _keep_draft(message: wire.Draft, device: str, host: RoomHost) -> None:
    room = host.room
    room.require_holder(device, message.seat)
    if (message.step, message.seat) != (room.history.step, room.to_move):
        return  # Drafts that cross the end of a turn are nobody's mistake.
    body = note_body({"step": message.step, "draft": message.draft})
    shown = drafts.checked_draft(room, message.draft)
    host.keep_note(message.seat, "draft", body)
    host.audience.show_draft(shown, but=host.page)


def _judge(message: wire.Judge, device: str, room: Room) -> Verdict:
    seat, step = message.seat, message.step
    turns.require_turn(room, device, seat, step)
    objection = room.game.judge_draft(room.game.view(room.state, seat), message.draft)
    return Verdict(type="verdict", seat=seat, step=step, objection=objection)


async def _hint(message: wire.Hint, device: str, host: RoomHost) -> HintAnswer:
    room, seat, step, level = host.room, message.seat, message.step, message.level
    if room.game.name not in hints.GAMES:
        raise RummiError("hints-off", Message("This game has no hints."))
    turns.take_hint(room, device, seat, step, level)  # Refuses before any work is done.
    view, draft = room.game.view(room.state, seat), host.audience.draft(room)
    hint = await host.work(hints.hint, view, level, draft)
    await host.change(lambda room, _: turns.take_hint(room, device, seat, step, level))
    return HintAnswer(type="hint", seat=seat, step=step, level=level, hint=hint)


async def _rematch(device: str, host: RoomHost) -> None:
    old = host.room.require_host(device)
    if old.rematch is None:
        new = await host.create(lambda code, at: rematch_of(old, code, at))
        await host.change(lambda room, _: replace(room, rematch=room.rematch or new))
