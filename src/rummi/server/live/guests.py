"""The bots that `rummi serve --bot` names, each in a process of its own."""

import asyncio
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

from rummi.bots.foreign.process import BotProcess
from rummi.service.rooms.room import Room


class GuestBots:
    def __init__(self, bots: Mapping[str, BotProcess]) -> None:
        self._bots = bots
        # A thread for each, so that one that hangs holds up only the tables at which it sits.
        self._threads = {name: ThreadPoolExecutor(1) for name in bots}

    async def move(self, name: str, room: Room) -> object:
        """The bot's move for the seat whose turn it is."""
        assert room.match is not None
        game, seat = room.game, room.state.to_move
        key = f"{room.code} {len(room.match.outcomes)} {seat}"
        return await asyncio.get_running_loop().run_in_executor(
            self._threads[name], self._bots[name].move, game, game.view(room.state, seat), key
        )

    def close(self) -> None:
        for name, thread in self._threads.items():
            thread.shutdown(wait=False, cancel_futures=True)
            self._bots[name].close()
