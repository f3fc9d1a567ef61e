"""The switches of Okey."""

from __future__ import annotations

from dataclasses import dataclass

from rummi.core.messages import Message
from rummi.core.switches import flag, number
from rummi.games.discard.rules import IndicatorRules, match_end_switch, piles_switch


@dataclass(frozen=True, kw_only=True)
class OkeyRules(IndicatorRules):
    """The house rules of an Okey game."""

    starting_points: int = number(
        Message("Starting points"),
        Message("What everyone starts the match on. Each lost round takes some away."),
        default=20,
        least=1,
        most=1000,
    )
    double_bonus: bool = flag(
        Message("Pairs and an okey together cost 8"),
        Message("For a win with seven pairs and an okey as the last discard. Otherwise it is 4."),
    )
    winners: int | None = number(
        Message("Winners of the match"),
        Message("By head count: the two highest of four players, else the highest."),
        default=None,
        least=1,
        most=2,
        rare=True,
    )
    open_piles: str = piles_switch("beside")
    match_end: str = match_end_switch("zero", Message("When someone reaches 0"))
