"""Scoring by racks, as in Sabra and American: the winner gains what the others lose."""

from __future__ import annotations

from collections.abc import Sequence

from rummi.core.messages import Message
from rummi.games.protocol import Outcome
from rummi.games.score_parts import ScorePart


def lowest_rack(racks: Sequence[tuple[int, int]], starter: int) -> int:
    """The seat that wins a blocked round, given each rack's points and number of tiles.

    A tie goes to fewer tiles, and then to the earlier seat counted from the starter.
    """
    from_starter: list[int] = [*range(starter, len(racks)), *range(starter)]
    return min(from_starter, key=lambda seat: racks[seat])


def gap_scores(losses: Sequence[int], winner: int) -> list[int]:
    """The scores where each seat pays the winner what its loss exceeds the winner's by."""
    scores = [losses[winner] - loss for loss in losses]
    scores[winner] = -sum(scores)
    return scores


def gap_parts(losses: Sequence[ScorePart], winner: int) -> list[list[ScorePart]]:
    """Each seat's parts of the `gap_scores`, given each seat's loss as a negative part."""
    relief = -losses[winner].points
    less = [ScorePart(Message("Less the winner's rack"), relief)] if relief else []
    by_seat = [[loss, *less] for loss in losses]
    gained = -sum(loss.points + relief for loss in losses)
    by_seat[winner] = [ScorePart(Message("What the others lose"), gained)]
    return by_seat


def describe_outcome(outcome: Outcome, names: Sequence[str]) -> Message:
    if outcome.winner is None:
        return Message("Nobody went out, so the round has no winner.")
    name = names[outcome.winner]
    if outcome.ending == "out":
        return Message("Rummi! {name} went out.", name=name)
    return Message("Nobody went out. {name} had the lowest rack.", name=name)
