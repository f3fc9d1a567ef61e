"""The switches of Okey 101."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from rummi.core.match_rules import MatchRules
from rummi.core.messages import Message
from rummi.core.switches import choice, flag, number, switch
from rummi.games.discard.rules import IndicatorRules, piles_switch


@dataclass(frozen=True, kw_only=True)
class Okey101Rules(IndicatorRules):
    """The house rules of an Okey 101 game."""

    rising_openings: bool = flag(
        Message("Rising openings"),
        Message("An opening must beat every opponent's earlier one of its kind."),
    )
    opening_value: int = number(
        Message("Opening value"),
        Message("What a player's first sets must be worth together."),
        default=101,
        least=0,
        most=250,
    )
    opening_pairs: int = number(
        Message("Pairs to open"),
        Message("How many identical pairs are an opening."),
        default=5,
        least=1,
        most=10,
    )
    adding: Literal["any", "two"] = choice(
        Message("Adding to a run in one turn"),
        Message("How many tiles a run on the table may be given."),
        {"any": Message("Any number"), "two": Message("At most two at each end")},
        rare=True,
    )
    no_winner: Literal["all-pay", "okeys"] = choice(
        Message("Round with no winner"),
        Message("What it costs when the stock runs out."),
        {"all-pay": Message("All pay"), "okeys": Message("Only okeys on racks are charged")},
        rare=True,
    )
    discard_penalty: int = number(
        Message("Discard penalty"),
        Message("For discarding an okey, or a tile that fits a set on the table."),
        default=101,
        least=0,
        most=1000,
        rare=True,
    )
    open_piles: str = piles_switch("beside")
    match_end: str = switch("rounds", MatchRules.switches()["match_end"])
    rounds: int = switch(5, MatchRules.switches()["rounds"])

    @property
    def lowest_wins(self) -> bool:
        return True

    @property
    def reach(self) -> int:
        """How many tiles one end of a run may be given in a turn."""
        return 2 if self.adding == "two" else 10
