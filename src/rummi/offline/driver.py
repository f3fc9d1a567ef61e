"""Runs a room's clock and bots. Every open tab does, and the first commit counts."""

import asyncio
from collections.abc import Callable
from functools import partial

from rummi.core.errors import RummiError
from rummi.offline.browser import Browser
from rummi.service.rooms.commands import RoomHost
from rummi.service.rooms.pace import BOT_PACE, bot_wait
from rummi.service.rooms.room import Edit
from rummi.service.rooms.thinking import think
from rummi.service.rooms.turns import BotTurn, Deadline, bot_move, next_task, time_out

_RETRY = 2.0


class Driver:
    def __init__(self, host: RoomHost, browser: Browser, time: Callable[[], float]) -> None:
        self._host = host
        self._complain = partial(browser.ask, "complain")
        self._time = time
        self._planned: BotTurn | Deadline | None = None
        self._task: asyncio.Task[None] | None = None

    def plan(self) -> None:
        """Call after every change to the room."""
        if (due := next_task(self._host.room)) != self._planned:
            if self._task is not None:
                self._task.cancel()
            self._planned, self._task = due, due and asyncio.create_task(self._run(due))

    async def _run(self, due: BotTurn | Deadline) -> None:
        edit = await (self._think(due) if isinstance(due, BotTurn) else self._wait(due))
        while True:
            try:
                return await self._host.change(edit)
            except RummiError as error:
                await self._complain(error.message.render(self._host.page.viewer.translations))
                await asyncio.sleep(_RETRY)

    async def _wait(self, deadline: Deadline) -> Edit:
        await asyncio.sleep(deadline.at - self._time())
        return lambda room, at: time_out(room, deadline, self._host.audience.draft(room), at)

    async def _think(self, turn: BotTurn) -> Edit:
        room, began = self._host.room, self._time()
        chosen = await think(room, turn, self._host.work)
        await asyncio.sleep(began + BOT_PACE * bot_wait(room, chosen) - self._time())
        return lambda room, at: bot_move(room, turn, chosen, at.now)
