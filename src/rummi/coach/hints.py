"""Hints in three stages: whether a play exists, with which tile, and the steps."""

from __future__ import annotations

from typing import NamedTuple

from rummi.core.messages import Message
from rummi.core.position import Position
from rummi.core.tiles import Table, Tiles
from rummi.games.protocol import Json
from rummi.games.sabra.game import SABRA
from rummi.games.sabra.view import View

GAMES = frozenset({SABRA.name})
LAST_LEVEL = 3


class Hint(NamedTuple):
    """`tiles` are on the rack, `table` is where the steps lead, and `more` offers a next level."""

    text: Message
    more: bool = False
    tiles: Tiles = Tiles()
    steps: tuple[Message, ...] = ()
    table: Table | None = None

    def to_json(self) -> Json:
        """For the browser, once its messages are rendered."""
        table = None if self.table is None else str(self.table)
        return {**self._asdict(), "tiles": str(self.tiles), "steps": [*self.steps], "table": table}


def hint(view: View, level: int) -> Json:
    return hint_for(view.position, level).to_json()


def hint_for(position: Position, level: int) -> Hint:
    """All three levels speak of the same play: the one that lays most tiles."""
    from rummi.solver import solve

    play = solve(position, tidy=level > 1)
    if play is None:
        if position.opened:
            return Hint(Message("None of your tiles can be played in this turn."))
        return Hint(Message("You cannot open with these tiles yet."))
    if level == 1:
        if len(play.tiles) == len(position.rack):
            return Hint(Message("You can play all your tiles in this turn."), more=True)
        text = Message("There is a play.") if position.opened else Message("You can open.")
        return Hint(text, more=True)
    if level == 2:
        tile = min(play.tiles)
        return Hint(Message("Look at your {tile}.", tile=tile.name), True, Tiles([tile]))
    steps = tuple(step.message for step in play.steps)
    return Hint(Message("Here is one way."), False, play.tiles, steps, play.table)
