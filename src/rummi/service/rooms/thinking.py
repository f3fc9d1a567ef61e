"""Having a bot choose its move, so that no fault of the bot's can stop a match."""

import logging

from rummi.service.rooms.bots import choose_move
from rummi.service.rooms.room import Room
from rummi.service.rooms.turns import BotTurn
from rummi.service.work import Work

_log = logging.getLogger(__name__)


async def think(room: Room, turn: BotTurn, work: Work) -> object:
    """A legal move for the seat to move."""
    game, state = room.game, room.state
    try:
        chosen = await work(choose_move, game.name, turn.level, game.view(state, state.to_move))
        game.apply(state, chosen)
    except Exception:
        _log.exception("The %s bot failed, so its turn ends as if timed out", turn.level)
        return game.timeout(state, None)
    return chosen
