"""What the pages say about a game and its bots."""

from rummi.bots.catalog import default_level, levels
from rummi.coach import hints
from rummi.core.messages import Translations
from rummi.games.protocol import AnyGame, Json


def describe_game(game: AnyGame, translations: Translations) -> Json:
    """The `Game` of static/site/rooms.js."""
    return {
        "name": game.name,
        "title": game.title.render(translations),
        "blurb": game.blurb.render(translations),
        "min_seats": game.seat_counts[0],
        "max_seats": game.seat_counts[-1],
        "has_hints": game.name in hints.GAMES,
        "default_level": default_level(game.name),
        "how_to_play": [line.render(translations) for line in game.how_to_play],
        "levels": [
            {
                "value": level.name,
                "label": level.title.render(translations),
                "blurb": level.blurb.render(translations),
            }
            for level in levels(game.name)
        ],
    }
