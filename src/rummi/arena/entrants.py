"""Turning a name, or `module:Class`, into a player."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from rummi.bots import catalog
from rummi.bots.foreign.loading import LoadedBot
from rummi.bots.foreign.process import BotProcess
from rummi.games.protocol import AnyGame

Entrant = Callable[[Any, str], Any]
"""Gives the move for a view, in the round with this key."""


def entrant(game: AnyGame, name: str, player: int, folder: str, seconds: float) -> Entrant:
    """The bot, or raise `InputError`. With no limit in `seconds`, it runs in this process."""
    if ":" not in name:
        bot = catalog.create(game.name, name)
        return lambda view, _: bot.move(view)
    foreign = _process(name, player, folder, seconds) if seconds else LoadedBot(name, folder)
    return partial(foreign.move, game)


@lru_cache(maxsize=8)
def _process(name: str, player: int, folder: str, seconds: float) -> BotProcess:
    """One for each player, kept from one batch of deals to the next."""
    return BotProcess(name, folder, seconds)
