"""What a round of Okey 101 costs each player, at the table and on the score pad."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rummi.core.messages import Message, Plural
from rummi.core.tiles import JOKER
from rummi.games.discard.indicator import Wilds
from rummi.games.discard.state import State
from rummi.games.okey101.openings import Kind
from rummi.games.okey101.rules import Okey101Rules
from rummi.games.protocol import Outcome
from rummi.games.score_parts import RACK, Explanation, ScorePart, doubled, total

WENT_OUT = -101
NEVER_OPENED = 202
OKEY = 101


class Leftover(NamedTuple):
    """How a player ends a round. `points` leaves out the `okeys`; `penalties` counts discards."""

    opening: Kind | None
    points: int = 0
    okeys: int = 0
    penalties: int = 0


class Ending(NamedTuple):
    """`at_once`: the winner laid everything in one turn, before anyone else had opened."""

    leftovers: tuple[Leftover, ...]
    winner: int | None
    okey_discard: bool = False
    at_once: bool = False

    @property
    def all_pairs(self) -> bool:
        return all(each.opening == "pairs" for each in self.leftovers)


def ending_of(state: State) -> Ending:
    """How the round would end with the discard that was just made."""
    wilds, last = Wilds.under(state.face_up), state.last
    assert last is not None
    leftovers = tuple(
        Leftover(opening and opening.kind, rack.points(0), rack.count(JOKER), penalties)
        for rack, opening, penalties in zip(
            map(wilds.swap_all, state.racks), *state.extras, strict=True
        )
    )
    if state.racks[last.seat]:
        return Ending(leftovers, None)
    at_once = last.opening and sum(state.opened) == 1
    return Ending(leftovers, last.seat, last.tile == wilds.okey, at_once)


def outcome(rules: Okey101Rules, ending: Ending) -> Outcome:
    """Partners both have the score of their pair."""
    seats = range(len(ending.leftovers))
    own = [total(_parts(rules, ending, seat)) for seat in seats]
    scores = tuple(sum(own[each] for each in rules.team_of(seat)) for seat in seats)
    if ending.all_pairs:
        return Outcome(scores, None, "all-pairs")
    return Outcome(scores, ending.winner, "blocked" if ending.winner is None else "out")


def explain_scores(state: State, names: Sequence[str]) -> Explanation:
    ending, rules = ending_of(state), state.rules
    if not rules.partners:
        return tuple(tuple(_parts(rules, ending, seat)) for seat in range(state.seats))
    return tuple(
        tuple(
            ScorePart(Message("{name} · {reason}", name=names[each], reason=reason), points)
            for each in rules.team_of(seat)
            for reason, points in _parts(rules, ending, each)
        )
        for seat in range(state.seats)
    )


def _parts(rules: Okey101Rules, ending: Ending, seat: int) -> list[ScorePart]:
    if ending.all_pairs:
        return [ScorePart(Message("All opened with pairs"), 0)]
    opening, _, okeys, penalties = ending.leftovers[seat]
    if ending.winner is None and rules.no_winner == "okeys":
        parts = [ScorePart(Message("No winner"), 0)]
    elif ending.winner != seat and ending.winner in rules.team_of(seat):
        parts, okeys = [ScorePart(Message("The partner went out"), 0)], 0
    else:
        parts, okeys = _doubled_parts(ending, seat), okeys if opening else 0
    if okeys:
        reason = Plural("{n} okey on the rack", "{n} okeys on the rack", okeys)
        parts.append(ScorePart(reason, OKEY * okeys))
    if penalties:
        reason = Plural("{n} discard penalty", "{n} discard penalties", penalties)
        parts.append(ScorePart(reason, rules.discard_penalty * penalties))
    return parts


def _doubled_parts(ending: Ending, seat: int) -> list[ScorePart]:
    leftover = ending.leftovers[seat]
    if seat == ending.winner:
        parts = [ScorePart(Message("Went out"), WENT_OUT)]
    elif leftover.opening is None:
        parts = [ScorePart(Message("Never opened"), NEVER_OPENED)]
    else:
        parts = [ScorePart(RACK, leftover.points)]
        if leftover.opening == "pairs":
            parts = doubled(parts, Message("Doubled: opened with pairs"))
    if ending.winner is None:
        return parts
    by_pairs = ending.leftovers[ending.winner].opening == "pairs"
    for applies, reason in (
        (ending.okey_discard, Message("Doubled: an okey as the last discard")),
        (by_pairs, Message("Doubled: the winner opened with pairs")),
        (ending.at_once, Message("Doubled: out in one turn, before anyone had opened")),
    ):
        parts = doubled(parts, reason) if applies else parts
    return parts
