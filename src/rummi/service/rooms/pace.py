"""How long a bot waits before it moves, so that people can follow the play."""

from rummi.service.rooms.room import Room
from rummi.service.wire.outgoing import Pace

BOT_PACE = 1.2
"""The usual wait before a play, in seconds."""

_PACES: dict[Pace, float] = {"slow": 2.0, "normal": 1.0, "fast": 0.4}
_AFTER_THE_DEAL = 2.0
_WITHIN_A_TURN = 0.6
_DRAW = 0.35  # There is nothing to see.


def bot_wait(room: Room, move: object) -> float:
    """The wait before this move, where 1 is the usual wait before a play."""
    last = room.history.log[-1]
    if last.kind == "deal":
        wait = _AFTER_THE_DEAL
    elif room.game.write_move(move)["do"] == "draw":
        wait = _DRAW
    else:
        wait = _WITHIN_A_TURN if (last.kind, last.seat) == ("move", room.to_move) else 1.0
    return wait * _PACES[room.pace]
