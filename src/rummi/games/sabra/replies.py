"""The short ways in which someone's own Sabra bot may answer."""

from __future__ import annotations

from rummi.core.turn import check_turn
from rummi.games.sabra.moves import Draw, Lay
from rummi.games.sabra.view import View
from rummi.solver import Play


def read_reply(view: View, reply: object) -> object:
    """`Draw` for None, `Lay` for the solver's `Play`, and any other reply as it is.

    So a bot can end in `return solve(…)`.
    """
    if reply is None:
        return Draw()
    if isinstance(reply, Play):
        reply = Lay(reply.table)
    if isinstance(reply, Lay) and view.rules.illegal_table == "penalty":
        # The game would deal the penalty tiles in silence, and the author would never learn why.
        check_turn(view.position, reply.table)
    return reply
