"""New rooms."""

from rummi.bots.catalog import seat_name
from rummi.core.errors import RummiError
from rummi.core.match_rules import MatchRules
from rummi.core.messages import Message
from rummi.games.catalog import find_game
from rummi.games.match import Match
from rummi.service.rooms.room import Moment, Room, Seat
from rummi.service.rooms.seating import add_bot, sit
from rummi.service.wire.bodies import NewRoom


def new_room(code: str, request: NewRoom, rules: MatchRules, device: str, moment: Moment) -> Room:
    """A room with the requester as host. `rules` are the request's, already read."""
    game = find_game(request.game)
    head_count = 1 + len(request.companions) + len(request.bots)
    fewest = game.seat_counts_under(rules)[0]
    Match.new(game, rules, head_count if request.start else max(head_count, fewest))
    room = Room(
        code,
        game,
        rules,
        moment.new_secret(0),
        hints=request.hints,
        pace=request.pace,
        starting=request.start,
        expected=request.expected,
    )
    for name in (request.name, *request.companions):
        room = sit(room, device, name, moment)
    for level in request.bots:
        room = add_bot(room, len(room.seats), level, moment.guests)
    return room


def rematch_of(room: Room, code: str, moment: Moment) -> Room:
    """A new room with the same seats and settings. Bots get names of their own."""
    if room.status != "finished":
        raise RummiError("match-in-play", Message("The match is not over yet."))
    names = room.names
    for index, seat in enumerate(room.seats):
        if seat.bot and seat.vacated:
            names[index] = seat_name(room.game.name, seat.bot, names)
    seats = tuple(
        Seat(name, seat.bot, seat.device, seat.key and moment.new_key(), seat.host, face=seat.face)
        for name, seat in zip(names, room.seats, strict=True)
    )
    secret = moment.new_secret(0)
    return Room(code, room.game, room.rules, secret, seats, room.hints, room.pace, starting=True)
