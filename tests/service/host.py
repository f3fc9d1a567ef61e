"""The smallest host that a room can have: no server, no store and no event loop."""

from contextlib import suppress

from rummi.service.rooms.commands import handle
from rummi.service.rooms.notes import Notes


class MemoryHost:
    def __init__(self, room, moment, online=()):
        self.room, self.moment, self.online = room, moment, online
        self.notes = Notes(room.code)
        self.created = None

    async def work(self, function, *arguments):
        return function(*arguments)

    async def change(self, edit):
        self.room = edit(self.room, self.moment)

    async def create(self, build):
        self.created = build("NEXT", self.moment)
        return self.created.code

    def keep_note(self, seat, kind, body):
        self.notes.write(seat, kind, body, self.moment.now)

    def show_draft(self, draft):
        self.draft = draft

    def is_online(self, seat):
        return seat in self.online

    def receive(self, device, message):
        with suppress(StopIteration):
            handle(message, device, self).send(None)
            raise AssertionError("the service waited for something that no host gave it")
        return self.room


def after(room, device, message, moment):
    return MemoryHost(room, moment).receive(device, message)
