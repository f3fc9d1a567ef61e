"""What the pages say about a game and its bots."""

from typing import TypedDict

from rummi.bots.catalog import default_level, levels
from rummi.coach import hints
from rummi.core.messages import Message
from rummi.games.protocol import AnyGame
from rummi.service.limits import CHAT_LENGTH, NAME_LENGTH


class Level(TypedDict):
    value: str
    label: Message
    blurb: Message
    nickname: str
    face: str
    rating: int


class Game(TypedDict):
    name: str
    title: Message
    blurb: Message
    min_seats: int
    max_seats: int
    has_hints: bool
    default_level: str
    how_to_play: list[Message]
    levels: list[Level]


class RoomPage(TypedDict):
    code: str
    game: Game
    name_length: int
    chat_length: int


def describe_room_page(code: str, game: AnyGame) -> RoomPage:
    return RoomPage(
        code=code, game=describe_game(game), name_length=NAME_LENGTH, chat_length=CHAT_LENGTH
    )


def describe_game(game: AnyGame) -> Game:
    return {
        "name": game.name,
        "title": game.title,
        "blurb": game.blurb,
        "min_seats": game.seat_counts[0],
        "max_seats": game.seat_counts[-1],
        "has_hints": game.name in hints.GAMES,
        "default_level": default_level(game.name),
        "how_to_play": list(game.how_to_play),
        "levels": [
            {
                "value": level.name,
                "label": level.title,
                "blurb": level.blurb,
                "nickname": level.nickname,
                "face": level.face,
                "rating": level.rating,
            }
            for level in levels(game.name)
        ],
    }
