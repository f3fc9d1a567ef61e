"""Hints in three stages: whether a play exists, with which tile, and the steps."""

from __future__ import annotations

from typing import NamedTuple, TypedDict

from rummi.core.messages import Message
from rummi.core.position import Position
from rummi.core.tiles import Tile, Tiles
from rummi.games.sabra.game import SABRA
from rummi.games.sabra.view import View
from rummi.solver import Play, Step, solve

GAMES = frozenset({SABRA.name})
LAST_LEVEL = 3


class WrittenHint(TypedDict):
    """A hint as JSON, once its messages are rendered. Tiles and tables are in the notation."""

    text: Message
    more: bool
    tiles: str
    steps: list[Message]
    tables: list[str]  # The table after each step.
    table: str | None  # The last of them.


class Hint(NamedTuple):
    """A hint. `tiles` are those that it points at, and `more` says that another follows."""

    text: Message
    more: bool = False
    tiles: Tiles = Tiles()
    steps: tuple[Step, ...] = ()

    def to_json(self) -> WrittenHint:
        return {
            "text": self.text,
            "more": self.more,
            "tiles": str(self.tiles),
            "steps": [step.message for step in self.steps],
            "tables": [str(step.table) for step in self.steps],
            "table": str(self.steps[-1].table) if self.steps else None,
        }


def hint(view: View, level: int) -> WrittenHint:
    """The hint of this level, from 1 to 3, for a seat's view."""
    return hint_for(view.position, level).to_json()


def hint_for(position: Position, level: int) -> Hint:
    """The hint of this level. All three speak of the same play, the one that lays most tiles."""
    play = solve(position, tidy=level > 1)
    if play is None:
        if position.opened:
            return Hint(Message("None of your tiles can be played in this turn."))
        return Hint(Message("You cannot open with these tiles yet."))
    if not play.tiles:
        return Hint(Message("This table is too tangled for a hint: the search found no play."))
    if level == 1:
        if len(play.tiles) == len(position.rack):
            return Hint(Message("You can play all your tiles in this turn."), more=True)
        text = Message("There is a play.") if position.opened else Message("You can open.")
        return Hint(text, more=True)
    if level == 2:
        tile = _first_laid(play)
        return Hint(Message("Look at your {tile}.", tile=tile.name), True, Tiles([tile]))
    return Hint(Message("Here is one way."), False, play.tiles, tuple(play.steps))


def _first_laid(play: Play) -> Tile:
    """The rack tile with which the steps begin; a joker only if nothing else is played."""
    rack = play.position.rack
    laid = [tile for step in play.steps for tile in rack.without(step.rack)]
    return min(laid, key=lambda tile: tile.is_joker)
