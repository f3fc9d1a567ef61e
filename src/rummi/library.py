"""The public calls that need every game. They import late, so that `import rummi` stays quick."""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rummi.bots.protocol import Bot
    from rummi.records.reading import AuditedRecord


def load(source: str | PathLike[str] | Mapping[str, Any]) -> AuditedRecord:
    """The record of a match of any game, from a path or from its parsed JSON.

    Raises `InputError` if it is no record, and `IllegalMove` if a seed, move or score is false.
    """
    from rummi.records import reading

    return reading.load(source)


def bot(name: str, game: str = "sabra") -> Bot:
    """One of Rummi's own bots, such as "hard". Its `move(view)` gives a move for `Round.after`."""
    from rummi.bots.catalog import create
    from rummi.games.catalog import find_game

    return create(find_game(game).name, name)
