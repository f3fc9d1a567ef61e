"""A match as rules, seeds and moves: the storage format, the replay and the bug report."""

from __future__ import annotations

from typing import Any, NamedTuple

from rummi.core.match_rules import MatchRules
from rummi.games.protocol import AnyGame
from rummi.records.seed import Seed


class RoundRecord(NamedTuple):
    """`scores` is None for a round that is unfinished. `moves` are the game's own move values."""

    seed: Seed
    moves: tuple[Any, ...] = ()
    scores: tuple[int, ...] | None = None


class Record(NamedTuple):
    """`starter` is set where the first round's starter was fixed and not drawn, as in the arena."""

    game: AnyGame
    rules: MatchRules
    players: tuple[str, ...]
    rounds: tuple[RoundRecord, ...] = ()
    stopped: bool = False
    starter: int | None = None
