"""The switches that the draw-and-discard games share."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal

from rummi.core.match_rules import MAX_ROUNDS, MatchRules
from rummi.core.messages import Message
from rummi.core.switches import Switch, choice, flag, number, switch
from rummi.core.tiles import Tile


def piles_switch(default: str) -> Any:
    return switch(
        default,
        Switch(
            "choice",
            Message("Discard piles you may look through"),
            Message("Of the others you see only the top tile."),
            choices={
                "all": Message("All of them"),
                "beside": Message("The two beside you"),
                "none": Message("None"),
            },
            rare=True,
        ),
    )


def opening_switch(default: int) -> Any:
    return number(
        Message("Opening value"),
        Message("What a player's first sets must be worth together."),
        default=default,
        least=0,
        most=140,
    )


def match_end_switch(own_end: str, label: Message) -> Any:
    """The `match_end` switch with one more choice, `own_end`, as its default."""
    usual = MatchRules.switches()["match_end"]
    return choice(usual.label, usual.help, {own_end: label, **usual.choices})


@dataclass(frozen=True, kw_only=True)
class DiscardRules(MatchRules):
    """The house rules of any draw-and-discard game."""

    open_piles: str = piles_switch("all")
    idle_circuits: int = number(
        Message("Circuits without a draw"),
        Message("After so many circuits of taken discards, the next player must draw."),
        default=3,
        least=1,
        most=20,
        rare=True,
    )
    most_rounds: int = number(
        Message("Most rounds in a match"),
        Message("The match ends after so many, whatever else is set."),
        default=MAX_ROUNDS,
        least=1,
        most=200,
        rare=True,
    )

    def name_of(self, tile: Tile) -> Message:
        """The tile in this game's words."""
        return tile.name


@dataclass(frozen=True, kw_only=True)
class IndicatorRules(DiscardRules):
    """The house rules of either Okey game."""

    partners: bool = flag(
        Message("Partners"),
        Message("For four players: the first and third play against the second and fourth."),
    )

    def team_of(self, seat: int) -> tuple[int, ...]:
        return (seat % 2, seat % 2 + 2) if self.partners else (seat,)

    def name_of(self, tile: Tile) -> Message:
        return Message("false okey") if tile.is_joker else tile.name


@dataclass(frozen=True, kw_only=True)
class MeldingRules(DiscardRules):
    """The house rules of a game in which sets are laid on the table."""

    opening_value: int = opening_switch(21)
    joker_penalty: int = number(
        Message("Joker left on a rack"),
        Message("What it costs at the end of a round."),
        default=30,
        least=0,
        most=1000,
    )
    trump: Literal["to-go-out", "never"] = choice(
        Message("The trump may be taken"),
        Message("The trump is the one tile that lies face up from the deal."),
        {"to-go-out": Message("Only to go out in that turn"), "never": Message("Never")},
        rare=True,
    )
