"""Reading the `--bot NAME=module:Class` flags of `rummi serve`."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from rummi.bots.catalog import levels, names
from rummi.bots.foreign.process import BotProcess
from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt
from rummi.core.names import check_name, name_key, tidy
from rummi.games.catalog import GAMES, find_game

_LONGEST_NAME = 20
_SEATS_REMEMBERED = 100


def start_guests(flags: Iterable[str]) -> dict[str, BotProcess]:
    """The bots by name, loaded, or raise `InputError`."""
    taken = {name for game in GAMES for name in names(game)}
    taken |= {name_key(level.nickname) for game in GAMES for level in levels(game)}
    guests = {}
    for flag in flags:
        name, _, code = map(tidy, flag.partition("="))
        if ":" in name or ":" not in code:
            message = Message(
                "Write --bot NAME=module:Class, not “{text}”.", text=excerpt(flag, 100)
            )
            raise InputError("bad-bot", message)
        check_name(name, _LONGEST_NAME)
        if name_key(name) in taken:
            raise InputError("bad-bot", Message("Another bot is called {name}.", name=name))
        taken.add(name_key(name))
        bot = guests[name] = BotProcess(code, str(Path.cwd()), rounds_at_once=_SEATS_REMEMBERED)
        bot.games = tuple(find_game(game).name for game in bot.games)
    return guests
