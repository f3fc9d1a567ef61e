"""What the pages say about a game and its bots."""

from collections.abc import Sequence
from typing import TypedDict

from rummi.bots import catalog
from rummi.bots.catalog import Guest, default_level, levels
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
    rating: int | None  # None for a guest, which is not rated.


class Game(TypedDict):
    name: str
    title: Message
    blurb: Message
    min_seats: int
    max_seats: int
    usual_seats: int | None
    has_hints: bool
    default_level: str
    how_to_play: list[Message]
    levels: list[Level]


class RoomPage(TypedDict):
    code: str
    game: Game
    name_length: int
    chat_length: int


def describe_room_page(code: str, game: AnyGame, guests: Sequence[Guest] = ()) -> RoomPage:
    return RoomPage(
        code=code,
        game=describe_game(game, guests),
        name_length=NAME_LENGTH,
        chat_length=CHAT_LENGTH,
    )


def describe_game(game: AnyGame, guests: Sequence[Guest] = ()) -> Game:
    return {
        "name": game.name,
        "title": game.title,
        "blurb": game.blurb,
        "min_seats": game.seat_counts[0],
        "max_seats": game.seat_counts[-1],
        "usual_seats": game.usual_seats,
        "has_hints": game.name in hints.GAMES,
        "default_level": default_level(game.name),
        "how_to_play": list(game.how_to_play),
        "levels": [
            *(_describe_level(level) for level in levels(game.name)),
            *(_describe_guest(guest) for guest in guests if guest.game == game.name),
        ],
    }


def _describe_level(level: catalog.Level) -> Level:
    return {
        "value": level.name,
        "label": level.title,
        "blurb": level.blurb,
        "nickname": level.nickname,
        "face": level.face,
        "rating": level.rating,
    }


def _describe_guest(guest: Guest) -> Level:
    return {
        "value": guest.name,
        "label": Message("Guest bot"),
        "blurb": Message("Added by whoever runs this server. Rounds against it are not rated."),
        "nickname": guest.name,
        "face": "guest",
        "rating": None,
    }
