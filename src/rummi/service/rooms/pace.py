"""How long a bot waits before it moves, so that people can follow the play."""

from rummi.service.rooms.room import Room

_AFTER_THE_DEAL = 2.0
_WITHIN_A_TURN = 0.6


def bot_wait(room: Room) -> float:
    """The wait before the next move, where 1 is the usual wait before a turn."""
    last = room.history.log[-1]
    if last.kind == "deal":
        return _AFTER_THE_DEAL
    return _WITHIN_A_TURN if (last.kind, last.seat) == ("move", room.to_move) else 1.0
