"""The most tiles that a text may name."""

from __future__ import annotations

from rummi.core.errors import InputError
from rummi.core.messages import Message

MAX_TILES = 212


def check_count(count: int) -> None:
    if count > MAX_TILES:
        raise InputError(
            "too-many-tiles", Message("No game has more than {limit} tiles.", limit=MAX_TILES)
        )
