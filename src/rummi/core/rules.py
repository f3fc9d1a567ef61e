"""The switches and presets of Sabra, the usual game, in which the table may be rearranged."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, Self

from rummi.core.errors import InputError
from rummi.core.match_rules import MatchRules, Preset
from rummi.core.messages import Message
from rummi.core.switches import choice, flag, number
from rummi.core.tiles import Box

_PRESETS = {
    "standard": Preset(Message("Standard"), {}),
    "retail": Preset(Message("Retail box"), {"turn_seconds": 60, "match_winner": "rounds-won"}),
    "classic": Preset(
        Message("Classic"),
        {"table_jokers": "locked", "opening_table": "open", "illegal_table": "penalty"},
    ),
    "tournament": Preset(
        Message("Tournament"),
        {
            "turn_seconds": 40,
            "joker_penalty": 50,
            "never_opened": "flat",
            "empty_pool": "last-turn",
            "match_winner": "rounds-won",
            "redeal": True,
        },
    ),
    "five-hundred": Preset(Message("Five hundred"), {"scoring": "melds", "match_end": "target"}),
    "xp": Preset(Message("160 tiles"), {"copies": 3, "jokers": 4}),
    "double": Preset(Message("Two boxes, 212 tiles"), {"copies": 4, "jokers": 4}),
}


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules(MatchRules):
    """The house rules of a Sabra game. The defaults are the `standard` preset."""

    PRESETS: ClassVar[Mapping[str, Preset]] = _PRESETS

    opening_value: int = number(
        Message("Opening value"),
        Message("What a player's first sets must be worth together."),
        default=30,
        least=0,
        most=1000,
    )
    opening_table: Literal["closed", "open"] = choice(
        Message("Table in the opening turn"),
        Message("Whether you may use the table in the turn in which you open."),
        {"closed": Message("Closed until your next turn"), "open": Message("Open at once")},
    )
    one_after_thirteen: bool = flag(
        Message("1 after 13"),
        Message("Whether 12 13 1 is a run. 13 1 2 never is, and the 1 counts 1."),
    )
    table_jokers: Literal["free", "locked"] = choice(
        Message("Jokers on the table"),
        Message("A locked set can only grow, until its joker is swapped for a tile from a rack."),
        {"free": Message("Free to rearrange"), "locked": Message("Lock their set")},
    )
    group_joker: Literal["either", "both"] = choice(
        Message("Freeing a joker from a group of three"),
        Message("What you must add from your rack to take the joker."),
        {"either": Message("Either missing colour"), "both": Message("Both missing colours")},
        needs=("table_jokers", "locked"),
        rare=True,
    )
    freed_joker: Literal["any-set", "new-set"] = choice(
        Message("A freed joker goes"),
        Message("Where you must play it, in the same turn."),
        {
            "any-set": Message("Into any set"),
            "new-set": Message("Into a new set with two tiles from your rack"),
        },
        needs=("table_jokers", "locked"),
        rare=True,
    )
    joker_penalty: int = number(
        Message("Joker left on a rack"),
        Message("What it costs at the end of a round."),
        default=30,
        least=0,
        most=1000,
    )
    copies: int | None = number(
        Message("Copies of each tile"),
        Message("By head count: two for up to four players, three for up to six, else four."),
        default=None,
        least=1,
        most=4,
        rare=True,
    )
    jokers: int | None = number(
        Message("Number of jokers"),
        Message("By head count: two for up to four players, else four."),
        default=None,
        least=0,
        most=4,
        rare=True,
    )
    rack_size: int = number(
        Message("Tiles at the deal"),
        Message("How many tiles each player starts with."),
        default=14,
        least=1,
        most=105,
        rare=True,
    )
    redeal: bool = flag(
        Message("Redeal with three pairs"),
        Message("Whether three pairs of identical tiles let you ask for a new deal."),
        rare=True,
    )
    illegal_table: Literal["refuse", "penalty"] = choice(
        Message("Ending a turn on an illegal table"),
        Message("What happens when you say you are done and the table is not legal."),
        {
            "refuse": Message("Refused: try again"),
            "penalty": Message("The table is restored, and you take the penalty tiles"),
        },
        rare=True,
    )
    penalty_tiles: int = number(
        Message("Penalty tiles"),
        Message("How many you draw for leaving the table illegal; never fewer than one."),
        default=3,
        least=0,
        most=212,
        rare=True,
    )
    empty_pool: Literal["play-on", "last-turn", "stop"] = choice(
        Message("When the pool is empty"),
        Message("How long the round goes on after the last tile is drawn."),
        {
            "play-on": Message("Play on until all pass"),
            "last-turn": Message("One last turn each"),
            "stop": Message("The round stops"),
        },
        rare=True,
    )
    blocked_round: Literal["lowest-rack", "no-score"] = choice(
        Message("A round that nobody finishes"),
        Message("How it is scored."),
        {
            "lowest-rack": Message("The lowest rack wins"),
            "no-score": Message("No winner and no score"),
        },
        rare=True,
    )
    never_opened: Literal["rack", "flat"] = choice(
        Message("Never opened"),
        Message("What a player who has not opened loses when someone goes out."),
        {
            "rack": Message("The sum of their rack"),
            "flat": Message("100, or 200 if they could have opened on their last turn"),
        },
        rare=True,
    )
    scoring: Literal["racks", "melds", "leftovers"] = choice(
        Message("Round score"),
        Message("What the players score when a round ends."),
        {
            "racks": Message("The winner gains what the others lose"),
            "melds": Message("The tiles you laid, less your rack"),
            "leftovers": Message("Your own rack counts against you, and the lowest total wins"),
        },
        rare=True,
    )
    match_winner: Literal["total", "rounds-won"] = choice(
        Message("Match winner"),
        Message("Who wins the match. The other measure breaks a tie."),
        {"total": Message("The best total"), "rounds-won": Message("The most rounds won")},
        rare=True,
    )
    match_end: Literal["round-each", "rounds", "target", "host"] = choice(
        Message("The match ends"),
        Message("When the last round has been played."),
        {
            "round-each": Message("After one round per player"),
            "rounds": Message("After a number of rounds"),
            "target": Message("When a total reaches a target"),
            "host": Message("When the host says so"),
        },
    )
    target: int = number(
        Message("Target"),
        Message("The total that ends the match. After 50 rounds it ends anyway."),
        default=500,
        least=1,
        most=100_000,
        needs=("match_end", "target"),
    )

    @property
    def lowest_wins(self) -> bool:
        return self.scoring == "leftovers"

    def box(self, seats: int = 2) -> Box:
        """The tiles in play for so many players: by default one box of 106."""
        copies, jokers = (2, 2) if seats <= 4 else (3, 4) if seats <= 6 else (4, 4)
        return Box(self.copies or copies, jokers if self.jokers is None else self.jokers)

    def for_seats(self, seats: int) -> Self:
        box = self.box(seats)
        if seats * self.rack_size >= box.size:
            raise InputError(
                "no-pool",
                Message(
                    "{seats} racks of {size} take {needed} tiles, and these rules have {tiles}, "
                    "which leaves no pool. Use more copies or smaller racks.",
                    seats=seats,
                    size=self.rack_size,
                    needed=seats * self.rack_size,
                    tiles=box.size,
                ),
            )
        if box == self.box():
            return self
        return replace(self, copies=box.copies, jokers=box.jokers)

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{key}={value!r}' for key, value in self.changes().items())})"


STANDARD = Rules.preset("standard")
