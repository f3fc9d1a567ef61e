"""The games by name."""

from __future__ import annotations

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt
from rummi.games.american.game import AMERICAN
from rummi.games.international.game import INTERNATIONAL
from rummi.games.okey.game import OKEY
from rummi.games.okey101.game import OKEY101
from rummi.games.protocol import AnyGame
from rummi.games.sabra.game import SABRA

GAMES: dict[str, AnyGame] = {
    game.name: game for game in (SABRA, AMERICAN, INTERNATIONAL, OKEY, OKEY101)
}


def find_game(name: object) -> AnyGame:
    """The game with this name, in any case, or raise `InputError`."""
    if not isinstance(name, str) or name.lower() not in GAMES:
        message = Message(
            "There is no game “{name}”. The games: {known}.",
            name=excerpt(name),
            known=", ".join(GAMES),
        )
        raise InputError("unknown-game", message)
    return GAMES[name.lower()]
