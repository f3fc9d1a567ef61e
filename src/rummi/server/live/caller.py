"""Notifies the people whom rooms wait for. It runs beside the moves, never on their way."""

import asyncio
import json
import time
from weakref import WeakKeyDictionary

from rummi.server.live.room import LiveRoom
from rummi.server.live.services import Services
from rummi.server.store.push import Subscription
from rummi.service.rooms.calls import Call, calls_due, reminder_time, wording
from rummi.service.rooms.listing import room_address, waiting_rooms
from rummi.service.rooms.room import Room
from rummi.web.i18n import translations

_WITHOUT_A_CLOCK = 7 * 86_400
_MADE = float("inf")


class Caller:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._planned: WeakKeyDictionary[LiveRoom, dict[Call, float]] = WeakKeyDictionary()

    async def watch(self, live: LiveRoom) -> None:
        """Call whoever has now been away for a moment. Costs no query while everyone looks."""
        if live.room.status == "finished":
            await self._spare_witnesses(live)
            return
        now, known = time.time(), self._planned.get(live, {})
        soon = now + self._services.settings.call_delay
        planned = self._planned[live] = {call: known.get(call, soon) for call in _missed(live, now)}
        if planned.keys() - known.keys():
            live.share_presence(ask=True)  # They may be looking through another process.
        room = live.room
        for call, at in planned.items():
            if at <= now:
                await self._make(room, call)
                planned[call] = _MADE

    async def call_now(self, live: LiveRoom) -> None:
        room = live.room
        for call in _missed(live, time.time()):
            await self._make(room, call)

    def waiting_for(self, device: str) -> list[str]:
        """The codes of the rooms that the badge on the device's icon counts. Blocks."""
        return waiting_rooms(self._services.store.listed(device), device, time.time())

    async def _spare_witnesses(self, live: LiveRoom) -> None:
        """Whoever has seen the end needs no word of it. The others get one when the room wakes."""
        services, planned = self._services, self._planned.setdefault(live, {})
        for call in calls_due(live.room, time.time()):
            if call not in planned and call.seat in live.looking:
                await services.writer.run(
                    services.push.claim, live.room.code, call.seat, call.number
                )
                planned[call] = _MADE

    async def _make(self, room: Room, call: Call) -> None:
        services, device = self._services, str(room.seats[call.seat].device)
        subscribed = await asyncio.to_thread(services.push.of_person, device)
        if not subscribed:
            return
        keys = await services.sender.keys()
        waiting = len(await asyncio.to_thread(self.waiting_for, device))
        now = time.time()
        texts = await asyncio.to_thread(
            lambda: [_message(room, call, to, waiting, now) for to in subscribed]
        )
        timed = room.clock if room.to_move is not None else None
        lifetime = int(timed.left(now)) if timed else _WITHOUT_A_CLOCK
        if await services.writer.run(services.push.claim, room.code, call.seat, call.number):
            for to, text in zip(subscribed, texts, strict=True):
                services.sender.send(to, text, keys, lifetime)


def _missed(live: LiveRoom, now: float) -> list[Call]:
    """A reminder goes out in any case: a page may have been on a screen for hours, unread."""
    seat = live.room.to_move
    if seat is not None and live.is_in_sight_here(seat) and reminder_time(live.room) is None:
        return []  # The usual case, which every room is asked about every second.
    calls = calls_due(live.room, now)
    looking = live.looking if calls else ()
    return [call for call in calls if call.is_reminder or call.seat not in looking]


def _message(room: Room, call: Call, to: Subscription, waiting: int, now: float) -> str:
    """What host/push-worker.js reads. The first use of a language compiles its catalogue."""
    title, body = (part.render(translations(to.language)) for part in wording(room, call, now))
    address = room_address(room.code).model_dump()
    message = {"title": title, "body": body, "lang": to.language, "waiting": waiting, **address}
    return json.dumps(message, ensure_ascii=False)
