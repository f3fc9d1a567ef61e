"""The switches of American."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from rummi.core.messages import Message
from rummi.core.switches import choice
from rummi.games.discard.rules import MeldingRules


@dataclass(frozen=True, kw_only=True)
class AmericanRules(MeldingRules):
    """The house rules of an American game."""

    scoring: Literal["racks", "losses"] = choice(
        Message("Round score"),
        Message("What the players score when a round ends."),
        {
            "racks": Message("The winner gains what the others lose"),
            "losses": Message("The others lose, and the winner scores nothing"),
        },
        rare=True,
    )
