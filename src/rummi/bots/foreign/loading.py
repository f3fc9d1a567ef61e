"""Loading someone's bot into this process, and checking what it answers."""

from __future__ import annotations

import random
import sys
import traceback
from collections.abc import Mapping
from functools import lru_cache
from importlib import import_module, invalidate_caches
from pathlib import Path
from typing import Any

from rummi.bots.protocol import Bot
from rummi.core.errors import IllegalMove, InputError, RummiError
from rummi.core.messages import Message, excerpt
from rummi.games.protocol import TIMEOUT, AnyGame

_FAULTS = (Exception, SystemExit)
"""All that someone's code can raise, short of the user's own Ctrl-C."""

_PACKAGE = Path(__file__).parents[2]


class BotFault(RummiError):
    """A bot raised, hung or ended its process, or its answer was no move."""


class LoadedBot:
    """The class `name`, or raise `InputError`. `folder` is searched first."""

    def __init__(self, name: str, folder: str, rounds_at_once: int = 1) -> None:
        module, _, class_name = name.rpartition(":")
        if folder not in sys.path:
            sys.path.insert(0, folder)
            invalidate_caches()
        try:
            self._class = getattr(import_module(module.removesuffix(".py")), class_name)
            has_move = callable(getattr(self._class(), "move", None))
            games = getattr(self._class, "games", "sabra")
            self.games = (games,) if isinstance(games, str) else tuple(map(str, games))
        except _FAULTS as error:
            raise cannot_load(name, _describe(error)) from error
        if not has_move:
            message = Message("The bot “{name}” has no method move(view).", name=excerpt(name, 80))
            raise InputError("bad-bot", message)
        self._bot_for = lru_cache(rounds_at_once)(self._new_bot)

    def move(self, game: AnyGame, view: Any, round_key: str) -> Any:
        """Its move, read like one from a file, or raise `BotFault`.

        Each `round_key` gets a new bot, and seeds `random`.
        """
        try:
            reply = game.read_reply(view, self._bot_for(round_key).move(view))
            return game.read_move(_written(game, reply))
        except _FAULTS as error:
            raise BotFault("bot-fault", Message("{item}", item=fault_of(error))) from None

    def _new_bot(self, round_key: str) -> Bot:
        random.seed(round_key)
        bot: Bot = self._class()
        return bot


def cannot_load(name: str, cause: object) -> InputError:
    message = Message(
        "The bot “{name}” cannot be loaded: {cause}. Write module:Class, for a module that "
        "is installed or lies in the current folder, and a class that takes no arguments.",
        name=excerpt(name, 80),
        cause=cause,
    )
    return InputError("bad-bot", message)


def fault_of(error: BaseException) -> str:
    """What went wrong with a move and, if it was in the bot's own code, on which line."""
    if isinstance(error, BotFault):
        return error.reason
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not Path(frame.filename).is_relative_to(_PACKAGE)]
    if isinstance(error, RummiError) and not own:
        return f"Illegal move: {error}"
    frame = (own or frames)[-1]
    return f"{_describe(error)} ({Path(frame.filename).name}, line {frame.lineno})"


def _describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {excerpt(error, 300)}".removesuffix(": ")


def _written(game: AnyGame, reply: object) -> Mapping[str, Any]:
    try:
        data = reply if isinstance(reply, Mapping) else game.write_move(reply)
    except (AttributeError, TypeError):
        data = None
    if data is None or data.get("do") == TIMEOUT:
        message = Message("“{move}” is not a move.", move=excerpt(repr(reply), 80))
        raise IllegalMove("unknown-move", message)
    return data
