"""A light model of a round for search: all tiles are known, and held in bags, not sets."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rummi.bots.sabra import bags
from rummi.bots.sabra.bags import ONE, Bag
from rummi.bots.sabra.expert.oracle import Oracle
from rummi.core.rules import Rules
from rummi.core.tiles import JOKER, TILES, Table, Tile
from rummi.games.protocol import Outcome
from rummi.games.sabra.scoring import Leftover, score_round
from rummi.games.sabra.view import View
from rummi.games.standing import gain

_FACE_VALUES = tuple(tile.number for tile in TILES)


class World(NamedTuple):
    """A round with nothing hidden. `me` is the expert's seat.

    `locked` holds the table tiles that the expert must not count on moving. The others are assumed
    to be able to move them, so that it errs on the safe side.
    """

    rules: Rules
    me: int
    table: Bag
    locked: Bag
    racks: tuple[Bag, ...]
    opened: tuple[bool, ...]
    laid: tuple[Bag, ...]
    pool: tuple[Tile, ...]
    starter: int
    to_move: int
    turns_left: int | None

    @classmethod
    def seen(cls, view: View) -> World:
        """The world as the seat to move knows it: the other racks and the pool are empty."""
        seats = range(len(view.rack_sizes))
        locks = view.rules.table_jokers == "locked"
        return cls(
            rules=view.rules,
            me=view.to_move,
            table=bags.of(view.table.tiles),
            locked=bags.of(Table(row for row in view.table if locks and JOKER in row).tiles),
            racks=tuple(bags.of(view.rack) if seat == view.to_move else 0 for seat in seats),
            opened=view.opened,
            laid=tuple(
                sum(bags.of(event.played) for event in view.history if event.seat == seat)
                for seat in seats
            ),
            pool=(),
            starter=view.starter,
            to_move=view.to_move,
            turns_left=view.turns_left,
        )

    @property
    def over(self) -> bool:
        return self.turns_left == 0 or not all(self.racks)

    @property
    def usable_table(self) -> Bag:
        return self.table - self.locked if self.to_move == self.me else self.table

    def can_go_out(self, oracle: Oracle) -> bool:
        rack = self.racks[self.to_move]
        if self.opened[self.to_move]:
            return oracle.fits(self.usable_table + rack)
        table = self.usable_table if self.rules.opening_table == "open" else 0
        return oracle.fits(table + rack) and bool(oracle.play(0, rack, False, oracle.shedding))

    def after(self, played: Bag) -> World:
        """The world after the seat to move lays these tiles; with none, it draws or passes."""
        rules, me, table, locked, racks, opened, laid, pool, starter, seat, turns_left = self
        rack = racks[seat] - played
        if played:
            opened = (*opened[:seat], True, *opened[seat + 1 :])
            laid = (*laid[:seat], laid[seat] + played, *laid[seat + 1 :])
        elif pool:
            rack, pool = rack + ONE[pool[0]], pool[1:]
        if turns_left is not None:
            turns_left = len(racks) if played and rules.empty_pool == "play-on" else turns_left - 1
        elif not pool:
            turns_left = 0 if rules.empty_pool == "stop" else len(racks)
        racks = (*racks[:seat], rack, *racks[seat + 1 :])
        following = (seat + 1) % len(racks)
        table += played
        return World(
            rules, me, table, locked, racks, opened, laid, pool, starter, following, turns_left
        )

    def outcome(self, points: Sequence[int]) -> Outcome:
        """The result of the round, ended here. `points` is what each tile costs on a rack."""
        leftovers = [
            Leftover(
                bags.weigh(rack, points),
                bags.size(rack),
                opened,
                laid=bags.weigh(laid, _FACE_VALUES) if self.rules.scoring == "melds" else 0,
            )
            for rack, opened, laid in zip(self.racks, self.opened, self.laid, strict=True)
        ]
        went_out = None if all(self.racks) else self.racks.index(0)
        return score_round(self.rules, leftovers, went_out, self.starter)

    def value(self, points: Sequence[int]) -> float:
        """What the round, ended here, is worth to the expert: a win above all, and then points."""
        scores, winner, _ = self.outcome(points)
        won = 1 / len(scores) if winner is None else winner == self.me
        gains = [gain(self.rules, score) for score in scores]
        return worth_of_a_win(self.rules) * won + gains[self.me] - sum(gains) / len(gains)


def worth_of_a_win(rules: Rules) -> int:
    """What winning the round is worth, in points. It is little where melds and totals decide."""
    return 50 if rules.scoring == "melds" and rules.match_winner == "total" else 1000
