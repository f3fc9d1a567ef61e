"""The parts that a round's score is made of, for the scoreboard."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypedDict

from rummi.core.messages import Message


class ScorePart(NamedTuple):
    """A short label without a full stop, and the signed points that it adds to the score."""

    reason: Message
    points: int


class WrittenPart(TypedDict):
    reason: Message
    points: int


Explanation = tuple[tuple[ScorePart, ...], ...]
"""By seat, the parts that add up to its score; none where the score is just its rack's sum."""

RACK = Message("Left on the rack")


def total(parts: Iterable[ScorePart]) -> int:
    return sum(part.points for part in parts)


def doubled(parts: Sequence[ScorePart], reason: Message) -> list[ScorePart]:
    """The parts, and one more that doubles their total."""
    return [*parts, ScorePart(reason, total(parts))]


def explanation(by_seat: Iterable[Sequence[ScorePart]]) -> Explanation:
    """Each seat's parts, or none for a seat whose only part is `RACK`."""
    return tuple(
        () if all(part.reason is RACK for part in parts) else tuple(parts) for parts in by_seat
    )


def write_parts(by_seat: Explanation) -> list[list[WrittenPart]]:
    return [[{"reason": reason, "points": points} for reason, points in parts] for parts in by_seat]
