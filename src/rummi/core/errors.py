"""Errors, each with a code for programs, a sentence for people, and the tiles concerned."""

from __future__ import annotations

from collections.abc import Iterable

from rummi.core.messages import Message
from rummi.core.tiles import Tile, Tiles


class RummiError(ValueError):
    """Anything that Rummi refuses."""

    def __init__(self, code: str, message: Message, tiles: Iterable[Tile] = ()) -> None:
        self.code = code
        self.message = message
        self.tiles = Tiles(tiles)
        super().__init__(code, message, self.tiles)

    @property
    def reason(self) -> str:
        """The sentence, in English."""
        return str(self.message)

    def __str__(self) -> str:
        return self.reason


class InputError(RummiError):
    """Input that is malformed or describes something impossible."""


class IllegalMove(RummiError):
    """A well-formed move that the rules forbid."""


class LooseTiles(InputError):
    """A table written without parting its sets; `tiles` holds all of it, ready to be arranged."""
