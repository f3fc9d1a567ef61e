"""The bots of every game by name. A bot's module is imported only when it is needed."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from itertools import chain, count
from typing import NamedTuple

from rummi.bots.protocol import Bot
from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt
from rummi.core.names import name_key


class Level(NamedTuple):
    """An opponent that people can choose.

    `nickname` is what its seat is called, and `face` names its picture in `web/static/site/faces`.
    A lead of 400 in `rating` means odds of 10 to 1 in a round of two; `easy` has 1000 in each game.
    """

    name: str
    nickname: str
    face: str
    rating: int
    title: Message
    blurb: Message


class Guest(NamedTuple):
    """Someone's own bot, which a server offers under this `name` beside the levels of a `game`."""

    game: str
    name: str


class _Character(NamedTuple):
    nickname: str
    title: Message
    blurb: Message


_SABRA_CHARACTERS = {
    "novice": _Character(
        "Blip",
        Message("Novice"),
        Message("Has just learnt the game, and hardly looks at the table."),
    ),
    "beginner": _Character(
        "Klonk",
        Message("Beginner"),
        Message("Adds to sets, but loses track when the table fills up."),
    ),
    "easy": _Character("Widget", Message("Easy"), Message("Lays sets and adds to them.")),
    "casual": _Character(
        "Toasty",
        Message("Casual"),
        Message("Splits a run to fit a tile in, but never borrows one."),
    ),
    "medium": _Character(
        "Gizmo", Message("Medium"), Message("Splits runs, borrows tiles and frees jokers.")
    ),
    "keen": _Character(
        "Radar",
        Message("Keen"),
        Message("Rebuilds three sets at a time, but misses longer chains."),
    ),
    "sharp": _Character(
        "Zap", Message("Sharp"), Message("Juggles up to five sets at once, and holds nothing back.")
    ),
    "hard": _Character("Piston", Message("Hard"), Message("Finds any rearrangement of the table.")),
    "master": _Character(
        "Quartz",
        Message("Master"),
        Message("Plays along, but keeps back the tiles that would help you."),
    ),
    "expert": _Character(
        "Vault",
        Message("Expert"),
        Message("Mostly draws and leaves the table bare, then goes out all at once."),
    ),
}
_SABRA_CLASSES = {
    "novice": "sabra.attention:Novice",
    "beginner": "sabra.attention:Beginner",
    "easy": "sabra.easy:Easy",
    "casual": "sabra.attention:Casual",
    "medium": "sabra.medium:Medium",
    "keen": "sabra.attention:Keen",
    "sharp": "sabra.attention:Sharp",
    "hard": "sabra.hard:Hard",
    "master": "sabra.master:Master",
    "expert": "sabra.expert.player:Expert",
    "greedy": "sabra.yardsticks:Greedy",
    "hoarder": "sabra.yardsticks:Hoarder",
    "patient": "sabra.yardsticks:Patient",
}

_DISCARD_GAMES = ("american", "international", "okey", "okey101")
_DISCARD_CHARACTERS = {
    "easy": _Character(
        "Kettle", Message("Easy"), Message("Collects sets and does not look ahead.")
    ),
    "hard": _Character(
        "Abacus", Message("Hard"), Message("Counts the tiles and chooses its discards with care.")
    ),
}
_DISCARD_CLASSES = {
    "easy": "discard.easy:Easy",
    "hard": "discard.hard:Hard",
    "attentive": "discard.easy:Attentive",
}

# From `python -m benchmarks.ladder GAME`.
_RATINGS = {
    "sabra": {
        "novice": 630,
        "beginner": 790,
        "easy": 1000,
        "casual": 1150,
        "medium": 1340,
        "keen": 1550,
        "sharp": 1710,
        "hard": 1900,
        "master": 2190,
        "expert": 3400,
    },
    "american": {"easy": 1000, "hard": 1340},
    "international": {"easy": 1000, "hard": 1370},
    "okey": {"easy": 1000, "hard": 1230},
    "okey101": {"easy": 1000, "hard": 1140},
}

_CHARACTERS = {"sabra": _SABRA_CHARACTERS, **dict.fromkeys(_DISCARD_GAMES, _DISCARD_CHARACTERS)}
_CLASSES = {
    "sabra": _SABRA_CLASSES,
    **dict.fromkeys(_DISCARD_GAMES, _DISCARD_CLASSES),
    "okey101": {
        name: path.replace("discard", "okey101") for name, path in _DISCARD_CLASSES.items()
    },
}


@cache
def levels(game_name: str) -> tuple[Level, ...]:
    """The opponents for people, weakest first."""
    return tuple(
        Level(name, nickname, nickname.lower(), _RATINGS[game_name][name], title, blurb)
        for name, (nickname, title, blurb) in _CHARACTERS[game_name].items()
    )


def default_level(game_name: str) -> str:
    """The name of an opponent that a casual player can beat."""
    return "easy"


def seat_name(game_name: str, bot_name: str, taken: Iterable[str]) -> str:
    """The bot's nickname, with a number after it if that is taken.

    A yardstick's is "Bot". Someone's own bot goes by the name that it was given, or by its class.
    """
    if character := _CHARACTERS[game_name].get(bot_name):
        nickname = character.nickname
    else:
        nickname = "Bot" if bot_name in names(game_name) else bot_name.rpartition(":")[2]
    keys = set(map(name_key, taken))
    numbered = (f"{nickname} {number}" for number in count(2))
    return next(name for name in chain([nickname], numbered) if name_key(name) not in keys)


def face_by_name(game_name: str, name: str) -> str | None:
    """The face of the level to which `seat_name` gives this name, if there is one."""
    nickname = re.sub(r" \d+$", "", name)
    return next((level.face for level in levels(game_name) if level.nickname == nickname), None)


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
