"""Who has opened and how, what an opening needs, and what each kind of opener may lay."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rummi.core.errors import IllegalMove
from rummi.core.messages import Message, Plural
from rummi.games.okey101.melds import Melding
from rummi.games.okey101.rules import Okey101Rules

Kind = Literal["sets", "pairs"]


class Opening(NamedTuple):
    """`size` is the value of the sets, or the number of pairs."""

    kind: Kind
    size: int


Openings = Sequence[Opening | None]


class Progress(NamedTuple):
    """The `State.extras`: by seat, its opening and how many of its discards were penalised."""

    openings: tuple[Opening | None, ...]
    penalties: tuple[int, ...]


def needed(rules: Okey101Rules, openings: Openings, seat: int, kind: Kind) -> int:
    """The least value of sets, or number of pairs, with which this seat can open."""
    least = max(rules.opening_value if kind == "sets" else rules.opening_pairs, 1)
    to_beat = [
        opening.size
        for other, opening in enumerate(openings)
        if opening and opening.kind == kind and other not in rules.team_of(seat)
    ]
    return max(least, max(to_beat, default=0) + 1) if rules.rising_openings else least


def pairs_allowed(openings: Openings) -> bool:
    """Whether those who opened with sets may lay pairs."""
    return any(opening and opening.kind == "pairs" for opening in openings)


def check_opening(
    rules: Okey101Rules, openings: Openings, seat: int, melding: Melding, *, goes_out: bool
) -> Opening | None:
    """The seat's opening after this melding, or raise `IllegalMove` if it may not meld so."""
    opening = openings[seat]
    if opening is None and melding.laid:
        by_pairs = melding.pairs and not melding.sets
        opening = (
            Opening("pairs", melding.own_pairs) if by_pairs else Opening("sets", melding.own_value)
        )
        if melding.sets and melding.pairs and not pairs_allowed(openings):
            message = Message("Open with sets or with pairs, never both.")
            raise IllegalMove("sets-and-pairs", message)
        if not goes_out and opening.size < (least := needed(rules, openings, seat, opening.kind)):
            raise IllegalMove("opening-too-low", _too_low(opening, least))
    if opening and opening.kind == "pairs" and melding.sets:
        message = Message("You opened with pairs, so you may add to sets but not lay one.")
        raise IllegalMove("no-sets", message)
    if opening and melding.pairs and not pairs_allowed([*openings, opening]):
        message = Message("You may lay pairs only once someone has opened with pairs.")
        raise IllegalMove("no-pairs", message)
    return opening


def _too_low(opening: Opening, least: int) -> Message:
    if opening.kind == "pairs":
        return Plural(
            "Your opening has {n} pair, and it needs {needed} from your rack.",
            "Your opening has {n} pairs, and it needs {needed} from your rack.",
            opening.size,
            needed=least,
        )
    if not opening.size:
        return Message("Open with new sets from your rack before you add to the table.")
    return Message(
        "Your opening is worth {value}, and it needs {needed} in new sets from your rack.",
        value=opening.size,
        needed=least,
    )
