"""The smallest host that a room can have: no server, no store and no event loop."""

from contextlib import suppress
from typing import NamedTuple

from rummi.core.messages import ENGLISH
from rummi.games.catalog import GAMES
from rummi.service.rooms.audience import Audience
from rummi.service.rooms.commands import handle
from rummi.service.rooms.creation import new_room
from rummi.service.rooms.notes import ABSENCE_SEAT, Notes
from rummi.service.rooms.room import Moment
from rummi.service.rooms.updates import Viewer, full_update
from rummi.service.wire.bodies import NewRoom
from rummi.service.wire.reading import read_message


def at(now):
    return Moment(float(now), lambda: "key", lambda index: f"secret {index}")


def opened(**fields):
    """A room whose host is Ann, on the device "ann"."""
    request = NewRoom(name="Ann", **fields)
    rules = GAMES[request.game].rules_type.from_data(request.rules)
    return new_room("CODE", request, rules, "ann", at(0))


class Page(NamedTuple):
    viewer: Viewer

    def send(self, message):
        pass


class MemoryHost:
    def __init__(self, room, moment=None):
        self.room, self.moment = room, moment or at(0)
        self.notes = Notes(room.code)
        self.audience = Audience(set(), self.notes, lambda: self.moment.now)

    async def work(self, function, *arguments):
        return function(*arguments)

    async def change(self, edit):
        self.room = edit(self.room, self.moment)

    async def create(self, build):
        self.created = build("NEXT", self.moment)
        return self.created.code

    def keep_note(self, seat, kind, body):
        self.notes.write(seat, kind, body, self.moment.now)

    def receive(self, device, message):
        self.page = Page(Viewer(device, ENGLISH, ""))
        with suppress(StopIteration):
            handle(message, self).send(None)
            raise AssertionError("the service waited for something that no host gave it")
        return self.room

    def send(self, device, kind, now=None, **fields):
        self.moment = self.moment if now is None else at(now)
        return self.receive(device, read_message({"type": kind, **fields}))

    def set_online(self, *seats):
        self.audience.show_presence({"online": list(seats), "watchers": 0})
        if body := self.notes.absence_to_note(self.room, seats, self.moment.now):
            self.keep_note(ABSENCE_SEAT, "absence", body)

    def shown_to(self, device):
        return full_update(Viewer(device, ENGLISH, ""), self.room, self.moment.now)
