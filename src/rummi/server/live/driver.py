"""Runs one room's clock and bots, in the one process that holds its lease."""

import asyncio
import logging
import time

from sqlalchemy.exc import SQLAlchemyError

from rummi.core.errors import RummiError
from rummi.server.live.room import LiveRoom
from rummi.server.live.services import Services
from rummi.service.rooms.pace import bot_wait
from rummi.service.rooms.room import Edit
from rummi.service.rooms.thinking import legal_move, think
from rummi.service.rooms.turns import BotTurn, Deadline, bot_move, next_task, time_out

_log = logging.getLogger(__name__)

_GRACE = 0.3  # For a move that is already on its way when time runs out.
_RETRY = 1.0


class Driver:
    def __init__(self, live: LiveRoom, services: Services) -> None:
        self._live = live
        self._services = services
        self._planned: BotTurn | Deadline | None = None
        self._pending: asyncio.TimerHandle | asyncio.Task[None] | None = None

    def plan(self) -> None:
        """Call after every change to the room."""
        due = next_task(self._live.room) if self._live.is_run_here else None
        if due != self._planned:
            self.stop()
            self._planned = due
            if isinstance(due, Deadline):
                # A timer, since nearly every one is cancelled, and a task would cost much more.
                wait = due.at + _GRACE - time.time()
                self._pending = asyncio.get_running_loop().call_later(wait, self._start, due)
            elif due is not None:
                self._start(due)

    def stop(self) -> None:
        if self._pending is not None:
            self._pending.cancel()
        self._planned = self._pending = None

    def _start(self, due: BotTurn | Deadline) -> None:
        self._pending = asyncio.create_task(self._run(due))

    async def _run(self, due: BotTurn | Deadline) -> None:
        edit = await self._think(due) if isinstance(due, BotTurn) else self._time_out(due)
        while True:
            try:
                if isinstance(due, Deadline):
                    await self._live.refresh()  # The last draft may have gone to another process.
                await self._live.change(edit)
            except (SQLAlchemyError, RummiError):
                await asyncio.sleep(_RETRY)  # The upkeep logs it, or closes the room.
            except Exception:
                _log.exception("A table's clock or bot is stuck")
                return
            else:
                return

    def _time_out(self, deadline: Deadline) -> Edit:
        return lambda room, moment: time_out(room, deadline, self._live.notes.draft(room), moment)

    async def _think(self, turn: BotTurn) -> Edit:
        room = self._live.room
        began = time.monotonic()
        if (room.game.name, turn.level) in self._services.settings.guests:
            chosen = await legal_move(room, turn, self._services.guests.move(turn.level, room))
        else:
            chosen = await think(room, turn, self._services.bots.run)
        wait = self._services.settings.bot_pace * bot_wait(room, chosen)
        await asyncio.sleep(began + wait - time.monotonic())
        return lambda room, moment: bot_move(room, turn, chosen, moment.now)
