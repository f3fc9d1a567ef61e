"""Hints in three stages: whether a play exists, with which tile, and the steps."""

from __future__ import annotations

from typing import NamedTuple, TypedDict

from rummi.coach.decisions import holding_beats
from rummi.coach.playouts import SECOND
from rummi.core.messages import Message
from rummi.core.position import Position
from rummi.core.tiles import Table, Tile, Tiles
from rummi.core.turn import tiles_played
from rummi.games.drafts import read_draft
from rummi.games.sabra.game import SABRA
from rummi.games.sabra.view import View
from rummi.solver import COMPILED, Step, best_tiles, solve
from rummi.solver.mid_turn import continue_turn

GAMES = frozenset({SABRA.name})
LAST_LEVEL = 3

_NODES_FOR_ADVICE = SECOND // 2 if COMPILED else 0
_ALL_TILES = Message("You can play all your tiles in this turn.")
_MORE_TILES = Message("You can go on from here, with more of your tiles.")


class WrittenHint(TypedDict):
    """A hint as JSON, once its messages are rendered. Tiles and tables are in the notation."""

    text: Message
    more: bool
    tiles: str
    steps: list[Message]
    tables: list[str]  # The table after each step.
    table: str | None  # The last of them.
    advice: Message | None  # An estimate that holds for the whole turn.


class Hint(NamedTuple):
    """A hint. `tiles` are those that it points at, and `more` says that another follows."""

    text: Message
    more: bool = False
    tiles: Tiles = Tiles()
    steps: tuple[Step, ...] = ()
    advice: Message | None = None

    def to_json(self) -> WrittenHint:
        return {
            "text": self.text,
            "more": self.more,
            "tiles": str(self.tiles),
            "steps": [step.message for step in self.steps],
            "tables": [str(step.table) for step in self.steps],
            "table": str(self.steps[-1].table) if self.steps else None,
            "advice": self.advice,
        }


def hint(view: View, level: int, draft: object = None) -> WrittenHint:
    """The hint of this level, from 1 to 3, for a seat's view and its half-made turn, if any."""
    found = hint_for(view.position, level, read_draft(draft))
    return found._replace(advice=advice_to_hold(view) if level == 1 else None).to_json()


def advice_to_hold(view: View) -> Message | None:
    """A word against the hints' play, if playouts show that keeping its tiles is clearly better."""
    if view.rules.scoring == "melds":  # The playouts count wins, and there the tiles laid score.
        return None
    tiles = best_tiles(view.position)
    if not tiles or len(tiles) == len(view.rack):
        return None
    if (case := holding_beats(view, tiles, _NODES_FOR_ADVICE)) is None:
        return None
    return Message(
        "Advice: keep your tiles for now. Your chance to win is about {kept}% if you do, and "
        "{laid}% if you lay all that you can.",
        kept=round(100 * case.best),
        laid=round(100 * case.made),
    )


def hint_for(position: Position, level: int, draft: Table | None = None) -> Hint:
    """The hint of this level. All three speak of the same play, the one that lays most tiles.

    With `draft`, the table of a half-made turn, the hint goes on from there. Raises `IllegalMove`
    if that has other tiles than those of the table and the rack.
    """
    play = solve(position, tidy=level > 1)
    if play is None:
        if position.opened:
            return Hint(Message("None of your tiles can be played in this turn."))
        return Hint(Message("You cannot open with these tiles yet."))
    if not play.tiles:
        return Hint(Message("This table is too tangled for a hint: the search found no play."))
    if draft is not None and draft != position.table:
        return _mid_turn(position, level, draft, most=len(play.tiles))
    if level > 1:
        return _pointing(level, position.rack, play.tiles, play.steps)
    if not play.rack:
        return Hint(_ALL_TILES, more=True)
    text = Message("There is a play.") if position.opened else Message("You can open.")
    return Hint(text, more=True)


def _mid_turn(position: Position, level: int, draft: Table, most: int) -> Hint:
    laid = tiles_played(position, draft)
    rack, way = position.rack.without(laid), continue_turn(position, draft)
    if way is None:
        return Hint(Message("The tiles that you laid cannot all stay. Take them back first."))
    if len(laid) + len(way.tiles) < most:
        return Hint(Message("You can lay more tiles if you first take back those that you laid."))
    if not way.steps:
        return Hint(Message("That is all that you can lay. End your turn."))
    if level == LAST_LEVEL or (level > 1 and way.tiles):
        return _pointing(level, rack, way.tiles, way.steps)
    if not way.tiles:
        return Hint(Message("You need no more tiles: only rearrange the table."), more=True)
    return Hint(_ALL_TILES if len(way.tiles) == len(rack) else _MORE_TILES, more=True)


def _pointing(level: int, rack: Tiles, tiles: Tiles, steps: list[Step]) -> Hint:
    """The second or third hint for steps that lay these `tiles` of the `rack`."""
    if level == LAST_LEVEL:
        return Hint(Message("Here is one way."), False, tiles, tuple(steps))
    tile = _first_laid(rack, steps)
    return Hint(Message("Look at your {tile}.", tile=tile.name), True, Tiles([tile]))


def _first_laid(rack: Tiles, steps: list[Step]) -> Tile:
    """The rack tile with which the steps begin; a joker only if nothing else is played."""
    laid = [tile for step in steps for tile in rack.without(step.rack)]
    return min(laid, key=lambda tile: tile.is_joker)
