"""The one method that a bot needs."""

from __future__ import annotations

from typing import Any, Protocol

MOVE_SECONDS = 10
"""How long someone's own bot may take for a move."""


class Bot(Protocol):
    def move(self, view: Any) -> Any:
        """A move for the seat to move, from what it may see.

        The view holds the public history, so a bot needs no memory between calls.
        """
