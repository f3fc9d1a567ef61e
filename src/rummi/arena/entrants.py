"""Turning a name, or `module:Class`, into a bot."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module, invalidate_caches
from typing import Any

from rummi.bots import catalog
from rummi.bots.protocol import Bot
from rummi.core.errors import IllegalMove, InputError
from rummi.core.messages import Message, excerpt
from rummi.games.protocol import TIMEOUT, AnyGame

BOT_FAULTS = (Exception, SystemExit)
"""All that someone's code can raise, short of the user's own Ctrl-C."""


def bot_maker(game: AnyGame, name: str, folder: str) -> Callable[[], Bot]:
    """A function that makes a new bot, or raise `InputError`. `folder` is searched first."""
    if ":" not in name:
        catalog.create(game.name, name)
        return partial(catalog.create, game.name, name)
    module, _, class_name = name.rpartition(":")
    if folder not in sys.path:
        sys.path.insert(0, folder)
        invalidate_caches()
    try:
        bot_class = getattr(import_module(module.removesuffix(".py")), class_name)
        has_move = callable(getattr(bot_class(), "move", None))
    except BOT_FAULTS as error:
        message = Message(
            "The bot “{name}” cannot be loaded: {cause}. Write module:Class, for a module that "
            "is installed or lies in the current folder, and a class that takes no arguments.",
            name=excerpt(name, 80),
            cause=describe_error(error),
        )
        raise InputError("bad-bot", message) from error
    if not has_move:
        message = Message("The bot “{name}” has no method move(view).", name=excerpt(name, 80))
        raise InputError("bad-bot", message)
    return lambda: _ForeignBot(game, bot_class())


def describe_error(error: BaseException) -> str:
    return f"{type(error).__name__}: {excerpt(error, 300)}".removesuffix(": ")


class _ForeignBot:
    """Wraps a user's bot, whose reply can be anything and is checked like a move from a file."""

    def __init__(self, game: AnyGame, bot: Bot) -> None:
        self._game = game
        self._bot = bot

    def move(self, view: Any) -> Any:
        reply = self._game.read_reply(view, self._bot.move(view))
        try:
            data = reply if isinstance(reply, Mapping) else self._game.write_move(reply)
        except (AttributeError, TypeError):
            data = None
        if data is None or data.get("do") == TIMEOUT:
            message = Message("“{move}” is not a move.", move=excerpt(repr(reply), 80))
            raise IllegalMove("unknown-move", message)
        return self._game.read_move(data)
