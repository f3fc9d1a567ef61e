"""A record for programs: audited as it loads, and read move by move."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import pairwise
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from rummi.core.match_rules import MatchRules
from rummi.records import record_file
from rummi.records.record import Record
from rummi.records.replay import frames, replay


class Step(NamedTuple):
    """One move, with the `view` that `seat` had before it. Rounds count from 1, seats from 0."""

    round: int
    seat: int
    view: Any
    move: Any


class AuditedRecord:
    """A match, from `load`: the `game`'s name, its `rules`, and `players` and `totals` by seat."""

    def __init__(self, record: Record) -> None:
        match = replay(record)
        self._record = record
        self.game: str = record.game.name
        self.rules: MatchRules = match.rules
        self.players: tuple[str, ...] = record.players
        self.totals: tuple[int, ...] = match.standing.totals

    def steps(self) -> Iterator[Step]:
        """Every move of every round, in order."""
        for before, frame in pairwise(frames(self._record)):
            if frame.move is not None:
                state = before.match.state
                view = self._record.game.view(state, state.to_move)
                yield Step(frame.round + 1, state.to_move, view, frame.move)

    def __repr__(self) -> str:
        return f"<Record of {self.game}: {list(zip(self.players, self.totals, strict=True))}>"


def load(source: str | PathLike[str] | Mapping[str, Any]) -> AuditedRecord:
    if isinstance(source, str | PathLike):
        return AuditedRecord(record_file.load(Path(source)))
    return AuditedRecord(record_file.read_record(source))
