"""Playing a record through again, which also audits it."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from typing import Any, NamedTuple

from rummi.core.errors import IllegalMove, RummiError
from rummi.core.messages import Message, excerpt
from rummi.games.match import Match
from rummi.records.record import Record, RoundRecord
from rummi.records.seed import hash_of


class AuditFailure(IllegalMove):
    """A well-formed record of something that cannot have happened."""


class Frame(NamedTuple):
    """The match after a deal, where `move` is None, or after a move. `round` counts from 0."""

    round: int
    move: Any
    match: Match


def frames(record: Record) -> Iterator[Frame]:
    """A frame for each deal and move, in order. Raises `AuditFailure` at the first fault."""
    match = Match.new(record.game, record.rules, len(record.players))
    for index, recorded in enumerate(record.rounds):
        if hash_of(recorded.seed.secret) != recorded.seed.hash.lower():
            message = Message("Round {round}: the seed does not match its hash.", round=index + 1)
            raise AuditFailure("seed-mismatch", message)
        try:
            match = match.deal(recorded.seed.value, record.starter)
        except RummiError as error:
            message = Message(
                "Round {round} cannot be dealt. {reason}", round=index + 1, reason=error.message
            )
            raise AuditFailure("illegal-deal", message) from error
        yield Frame(index, None, match)
        for number, move in enumerate(recorded.moves, start=1):
            try:
                match = match.apply(move)
            except RummiError as error:
                message = Message(
                    "Round {round}, move {move} ({name}): {reason}",
                    round=index + 1,
                    move=number,
                    name=record.players[match.state.to_move],
                    reason=error.message,
                )
                raise AuditFailure("illegal-move", message, error.tiles) from error
            yield Frame(index, move, match)
        _check_scores(index, recorded, match)


def replay(record: Record) -> Match:
    """The match as the record leaves it, every seed, move and score checked."""
    last = deque(frames(record), maxlen=1)
    match = last[0].match if last else Match.new(record.game, record.rules, len(record.players))
    return match.stop() if record.stopped else match


def _check_scores(index: int, recorded: RoundRecord, match: Match) -> None:
    outcome = match.state.outcome
    scores = None if outcome is None else outcome.scores
    if scores != recorded.scores:
        message = Message(
            "Round {round}: the record gives the scores as {recorded}, but its moves give {true}.",
            round=index + 1,
            recorded=_scores(recorded.scores),
            true=_scores(scores),
        )
        raise AuditFailure("wrong-score", message)


def _scores(scores: tuple[int, ...] | None) -> Message | str:
    return Message("none") if scores is None else excerpt(", ".join(map(str, scores)), 100)
