"""A sheet's rounds in the two Okey games, refused where they cannot have happened."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rummi.core.errors import InputError
from rummi.core.messages import Message
from rummi.core.tiles import HIGHEST
from rummi.games.discard.rules import IndicatorRules
from rummi.games.okey import scoring as okey
from rummi.games.okey.rules import OkeyRules
from rummi.games.okey101 import scoring as okey101
from rummi.games.okey101.game import Okey101
from rummi.games.okey101.openings import Kind
from rummi.games.okey101.rules import Okey101Rules
from rummi.games.protocol import Outcome
from rummi.games.standing import gain, teams

_OKEYS = 2
_COPIES = 8


class Win(NamedTuple):
    """A round of Okey. `winner` is None where the stock ran out."""

    winner: int | None
    pairs: bool = False
    okey_discard: bool = False
    shown_by: int | None = None


class Rack101(NamedTuple):
    """A rack of Okey 101: apart from its `okeys`, the `numbers` on the tiles or else their sum."""

    opening: Kind | None
    points: int = 0
    numbers: tuple[int, ...] = ()
    okeys: int = 0
    penalties: int = 0


class Racks101(NamedTuple):
    racks: tuple[Rack101, ...]
    winner: int | None
    okey_discard: bool = False
    at_once: bool = False


def win_outcome(rules: OkeyRules, seats: int, entry: Win) -> Outcome:
    ending = okey.ending_of(pairs=entry.pairs, okey_discard=entry.okey_discard)
    ending = "blocked" if entry.winner is None else ending
    return okey.outcome(rules, seats, entry.winner, ending, entry.shown_by)


def racks_outcome(rules: Okey101Rules, names: Sequence[str], entry: Racks101) -> Outcome:
    leftovers = tuple(
        okey101.Leftover(rack.opening, sum(rack.numbers) or rack.points, rack.okeys, rack.penalties)
        for rack in entry.racks
    )
    ending = okey101.Ending(leftovers, entry.winner, entry.okey_discard, entry.at_once)
    for seat, name in enumerate(names):
        if fault := _fault(rules, ending, seat, name):
            raise InputError("bad-round", fault)
    counts = Counter(number for rack in entry.racks for number in rack.numbers)
    if counts[0] or max(counts.values(), default=0) > _COPIES:
        raise InputError("too-many-copies", Message("The racks hold tiles that the game lacks."))
    if sum(rack.okeys for rack in entry.racks) + entry.okey_discard > _OKEYS:
        raise InputError("too-many-copies", Message("The game has only two okeys."))
    return okey101.outcome(rules, ending)


def _fault(rules: Okey101Rules, ending: okey101.Ending, seat: int, name: str) -> Message | None:
    opening, points, okeys, _ = ending.leftovers[seat]
    if seat == ending.winner:
        if opening is None:
            return Message("{name} went out, and so has opened.", name=name)
        if points or okeys:
            return Message("{name} went out, and so has no tiles left.", name=name)
        return None
    if opening and ending.at_once:
        return Message("{name} had opened, so nobody went out before anyone had.", name=name)
    if points > (most := Okey101.hand_size * HIGHEST):
        return Message(
            "{name} has {points}, but no rack passes {most}.", name=name, points=points, most=most
        )
    is_free = ending.winner is None and rules.no_winner == "okeys"
    is_counted = opening and not (
        is_free or ending.all_pairs or ending.winner in rules.team_of(seat)
    )
    if is_counted and not (points or okeys):
        return Message("{name} did not go out, and so has tiles left.", name=name)
    return None


def scores_outcome(
    rules: IndicatorRules, names: Sequence[str], scores: tuple[int, ...], winner: int | None
) -> Outcome:
    """Scores count as written. Unless a winner is named, it is one only if they show it."""
    together = teams(rules, len(names))
    for first, second in (team for team in together if len(team) > 1):
        if scores[first] != scores[second]:
            message = Message(
                "{first} and {second} are partners, so both have their pair's score.",
                first=names[first],
                second=names[second],
            )
            raise InputError("bad-round", message)
    if not rules.lowest_wins and max(scores) > 0:
        message = Message(
            "In Okey points are only lost. Write a round's scores with a minus, or have the "
            "numbers read as running totals."
        )
        raise InputError("ambiguous-round", message)
    best, runner_up, *_ = sorted(
        (team[0] for team in together), key=lambda s: -gain(rules, scores[s])
    )
    shows = scores[best] < 0 if rules.lowest_wins else scores[best] - scores[runner_up] > okey.TWIN
    return Outcome(scores, best if winner is None and shows else winner, "scored")
