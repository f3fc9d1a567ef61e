"""The bots of every game by name. A bot's module is imported only when it is needed."""

from __future__ import annotations

from importlib import import_module
from typing import NamedTuple

from rummi.bots.protocol import Bot
from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt


class Level(NamedTuple):
    """An opponent that people can choose."""

    name: str
    title: Message
    blurb: Message


_SABRA_LEVELS = (
    Level("easy", Message("Easy"), Message("Lays sets and adds to them.")),
    Level(
        "medium", Message("Medium"), Message("Also splits runs, borrows tiles and frees jokers.")
    ),
    Level("hard", Message("Hard"), Message("Finds any rearrangement of the table.")),
    Level(
        "expert", Message("Expert"), Message("Counts tiles, gives nothing away and plays to win.")
    ),
)
_SABRA_CLASSES = {
    "easy": "sabra.easy:Easy",
    "medium": "sabra.medium:Medium",
    "hard": "sabra.hard:Hard",
    "expert": "sabra.expert.player:Expert",
    "greedy": "sabra.yardsticks:Greedy",
    "hoarder": "sabra.yardsticks:Hoarder",
    "patient": "sabra.yardsticks:Patient",
}

_DISCARD_GAMES = ("american", "international", "okey")
_DISCARD_LEVELS = (
    Level("easy", Message("Easy"), Message("Collects sets and does not look ahead.")),
    Level("hard", Message("Hard"), Message("Counts the tiles and chooses its discards with care.")),
)
_DISCARD_CLASSES = {"easy": "discard.easy:Easy", "hard": "discard.hard:Hard"}

_LEVELS = {"sabra": _SABRA_LEVELS, **dict.fromkeys(_DISCARD_GAMES, _DISCARD_LEVELS)}
_CLASSES = {"sabra": _SABRA_CLASSES, **dict.fromkeys(_DISCARD_GAMES, _DISCARD_CLASSES)}


def levels(game_name: str) -> tuple[Level, ...]:
    """The opponents for people, weakest first."""
    return _LEVELS[game_name]


def default_level(game_name: str) -> str:
    """The name of an opponent that a casual player can beat."""
    return levels(game_name)[0].name


def names(game_name: str) -> tuple[str, ...]:
    """The name of every bot for this game: its levels and its yardsticks."""
    return tuple(_CLASSES[game_name])


def create(game_name: str, bot_name: str) -> Bot:
    """A new bot of Rummi's own, or raise `InputError`. Safe for names that come from the web."""
    if bot_name not in names(game_name):
        message = Message(
            "There is no bot “{name}” for this game. Its bots: {known}.",
            name=excerpt(bot_name),
            known=", ".join(names(game_name)),
        )
        raise InputError("unknown-bot", message)
    module, class_name = _CLASSES[game_name][bot_name].split(":")
    bot: Bot = getattr(import_module(f"rummi.bots.{module}"), class_name)()
    return bot
