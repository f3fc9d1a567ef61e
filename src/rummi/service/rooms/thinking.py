"""Having a bot choose its move, so that no fault of the bot's can stop a match."""

import logging
from collections.abc import Awaitable

from rummi.bots.catalog import default_level, names
from rummi.core.errors import RummiError
from rummi.service.rooms.bots import choose_move
from rummi.service.rooms.room import Room
from rummi.service.rooms.turns import BotTurn
from rummi.service.work import Work

_log = logging.getLogger(__name__)


async def think(room: Room, turn: BotTurn, work: Work) -> object:
    """A legal move by one of our own bots. The default level stands in for a guest that is gone."""
    game, state = room.game, room.state
    level = turn.level if turn.level in names(game.name) else default_level(game.name)
    view = game.view(state, state.to_move)
    return await legal_move(room, turn, work(choose_move, game.name, level, view))


async def legal_move(room: Room, turn: BotTurn, choosing: Awaitable[object]) -> object:
    """The move that is being chosen, or a timeout if that fails."""
    try:
        chosen = await choosing
        room.game.apply(room.state, chosen)
    except Exception as error:
        text = "The %s bot failed, so its turn ends as if timed out. %s"
        _log.error(text, turn.level, error, exc_info=not isinstance(error, RummiError))
        return room.game.timeout(room.state, None)
    return chosen
