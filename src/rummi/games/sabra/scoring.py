"""Scoring a round and a match. It takes sums, not tiles, so that a score pad can use it too."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rummi.core.messages import Message
from rummi.core.rules import Rules
from rummi.games.protocol import Outcome, Standing
from rummi.games.racks import gap_parts, gap_scores, lowest_rack
from rummi.games.score_parts import RACK, Explanation, ScorePart, explanation
from rummi.games.standing import all_rounds_played, rank, totals

NEVER_OPENED = 100
COULD_HAVE_OPENED = 200


class Leftover(NamedTuple):
    """One player at the end of a round. `laid` is the face value of the tiles that they played."""

    points: int
    tiles: int
    opened: bool = True
    could_have_opened: bool = False
    laid: int = 0


def score_round(
    rules: Rules, leftovers: Sequence[Leftover], went_out: int | None, starter: int = 0
) -> Outcome:
    """The outcome when the seat `went_out` went out or, if that is None, when nobody did."""
    seats = len(leftovers)
    if went_out is not None:
        winner, ending = went_out, "out"
        losses = [
            0 if seat == winner else -_loss(rules, each, someone_out=True).points
            for seat, each in enumerate(leftovers)
        ]
    elif rules.blocked_round == "no-score":
        return Outcome((0,) * seats, None, "blocked")
    else:
        winner = lowest_rack([(each.points, each.tiles) for each in leftovers], starter)
        ending = "blocked"
        losses = [each.points for each in leftovers]
    if rules.scoring == "melds":
        scores = [each.laid - loss for each, loss in zip(leftovers, losses, strict=True)]
    elif rules.scoring == "leftovers":
        scores = losses
    else:
        scores = gap_scores(losses, winner)
    return Outcome(tuple(scores), winner, ending)


def explain_round(rules: Rules, leftovers: Sequence[Leftover], outcome: Outcome) -> Explanation:
    """The parts of the scores that `score_round` gave for these leftovers."""
    if outcome.winner is None:
        unscored = ScorePart(Message("Nobody went out, so the round is not scored"), 0)
        return explanation([unscored] for _ in leftovers)
    losses = [_loss(rules, each, someone_out=outcome.ending == "out") for each in leftovers]
    if rules.scoring == "melds":
        laid = [ScorePart(Message("Tiles laid"), each.laid) for each in leftovers]
        both = zip(laid, losses, strict=True)
        return explanation([gain, loss] if loss.points else [gain] for gain, loss in both)
    if rules.scoring == "leftovers":
        return explanation([ScorePart(reason, -points)] for reason, points in losses)
    return explanation(gap_parts(losses, outcome.winner))


def _loss(rules: Rules, leftover: Leftover, *, someone_out: bool) -> ScorePart:
    """What a seat is charged, as negative points."""
    if leftover.opened or rules.never_opened == "rack" or not someone_out:
        return ScorePart(RACK, -leftover.points)
    if leftover.could_have_opened:
        return ScorePart(Message("Never opened, but could have"), -COULD_HAVE_OPENED)
    return ScorePart(Message("Never opened"), -NEVER_OPENED)


def standing(
    rules: Rules, seats: int, outcomes: Sequence[Outcome], stopped: bool = False
) -> Standing:
    on_target = rules.match_end == "target" and max(totals(seats, outcomes)) >= rules.target
    over = stopped or on_target or all_rounds_played(rules, seats, len(outcomes))
    return rank(rules, seats, outcomes, over, by_rounds_won=rules.match_winner == "rounds-won")
