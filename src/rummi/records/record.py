"""A match as rules, seeds and moves: the storage format, the replay and the bug report."""

from __future__ import annotations

from typing import Any, NamedTuple

from rummi.core.match_rules import MatchRules
from rummi.games.protocol import AnyGame
from rummi.records.seed import Seed


class RoundRecord(NamedTuple):
    """One round's seed and moves, and its `scores`, which are None while it is unfinished."""

    seed: Seed
    moves: tuple[Any, ...] = ()
    scores: tuple[int, ...] | None = None


class Record(NamedTuple):
    """A match. `starter` is the seat that began it, or None if a draw of tiles decided that."""

    game: AnyGame
    rules: MatchRules
    players: tuple[str, ...]
    rounds: tuple[RoundRecord, ...] = ()
    stopped: bool = False
    starter: int | None = None
