"""The switches of International."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Self

from rummi.core.messages import Message
from rummi.core.switches import Switch, switch
from rummi.games.discard.rules import MeldingRules, match_end_switch, opening_switch
from rummi.games.international.pattern_table import OUR_PATTERNS, PatternTable

ROUNDS_FOR_FOUR = 16


@dataclass(frozen=True, kw_only=True)
class InternationalRules(MeldingRules):
    """The house rules of an International game."""

    opening_value: int = opening_switch(50)
    patterns: PatternTable = switch(  # noqa: RUF009 - a field with an immutable default
        OUR_PATTERNS,
        Switch(
            "data",
            Message("Patterns"),
            Message("The hands that win. Ours are not the book's; a TOML file replaces them."),
            data_type=PatternTable,
        ),
    )
    match_end: str = match_end_switch(
        "head-count", Message("After 16 rounds for four players, else one round per player")
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        read = self.switches()["patterns"].read("patterns", self.patterns)
        object.__setattr__(self, "patterns", read)

    def for_seats(self, seats: int) -> Self:
        if self.match_end != "head-count":
            return self
        if seats == 4:
            return replace(self, match_end="rounds", rounds=ROUNDS_FOR_FOUR)
        return replace(self, match_end="round-each")
