"""A bot's move. Worker processes import this module, so it imports little."""

from rummi.bots.catalog import create


def choose_move(game: str, level: str, view: object) -> object:
    return create(game, level).move(view)
