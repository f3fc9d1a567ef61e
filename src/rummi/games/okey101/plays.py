"""The best that a rack can lay, exactly: for the help at the table, and for the bots."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from rummi.core.errors import IllegalMove
from rummi.core.sets import read_set
from rummi.core.tiles import COLOURS, HIGHEST, JOKER, Table, Tile, Tiles
from rummi.games.discard import steps
from rummi.games.discard.cover import NO_TABLE, Cover, Placing, additions, lay, placed
from rummi.games.discard.indicator import Wilds
from rummi.games.discard.shapes import PAIRS, SHORT_SETS
from rummi.games.discard.state import State
from rummi.games.discard.view import View, filled_in
from rummi.games.okey101 import turn
from rummi.games.okey101.melds import PAIR
from rummi.games.okey101.openings import Kind, pairs_allowed

SETS = tuple(each for each in SHORT_SETS if read_set(each.tiles))
KINDS: tuple[Kind, ...] = ("sets", "pairs")
_SHAPES = {"sets": SETS, "pairs": PAIRS}
_FIRST = 1000
"""A weight that no tie-break outweighs."""


def size(row: Tiles) -> int:
    """What a new row counts towards an opening: a set its value, and a pair 1."""
    reading = read_set(row)
    return reading.value if reading else 1


def _opening_worth(placing: Placing) -> int:
    return 0 if placing.end else size(placing.tiles) * _FIRST + placing.tiles.points(0)


@lru_cache(maxsize=256)
def arrangement(rack: Tiles, kind: Kind) -> Table:
    """The sets of the highest value, or the most pairs. `JOKER` stands for an okey."""
    cover = Cover(rack, worth=_opening_worth, shapes=_SHAPES[kind])
    return lay(NO_TABLE, cover.best(rack))


class Hand(NamedTuple):
    """The seat to move, with its tile for the turn. In its tiles, `JOKER` stands for an okey.

    `owed` is a taken discard that has yet to be melded.
    """

    state: State
    rack: Tiles
    table: Table
    owed: Tile | None

    @classmethod
    def of(cls, seen: View) -> Hand:
        """The hand in a view or, before it has its tile, as it would be with the one on offer."""
        state = filled_in(seen, seen.unseen)
        return cls.at(state if seen.must_discard else steps.take(state))

    @classmethod
    def at(cls, state: State) -> Hand:
        wilds, owed = Wilds.under(state.face_up), turn.borrowed(state)
        rack, table = wilds.swap_all(state.rack), wilds.swap_table(state.table)
        return cls(state, rack, table, owed and wilds.swap(owed))

    @property
    def kinds(self) -> tuple[Kind, ...]:
        """How it has opened, or else the ways in which it might."""
        opening = self.state.extras.openings[self.state.to_move]
        return (opening.kind,) if opening else KINDS

    def cover(self, kind: Kind, worth: Callable[[Placing], float]) -> Cover:
        """A search among all that an opener of this kind may lay."""
        with_pairs = kind == "sets" and pairs_allowed(self.state.extras.openings)
        shapes = _SHAPES[kind] + (PAIRS if with_pairs else ())
        reach = self.state.rules.reach if kind == "pairs" else 2
        return Cover(self.rack, additions(self.table, read_set, HIGHEST, reach), worth, shapes)

    def melded(self, placings: tuple[Placing, ...]) -> State | None:
        """The state once these are laid, or None if the rules forbid it."""
        table = Wilds.under(self.state.face_up).swap_table(lay(self.table, placings))
        try:
            return turn.meld(self.state, table)
        except IllegalMove:
            return None

    def with_okeys_freed(self, only: Tile | None = None) -> Hand:
        """The hand once each okey that it can free, or can with the tile `only`, is on its rack."""
        hand = self
        for index in range(len(self.table)):
            for row, given in _swaps(self.table[index]):
                if all(tile in hand.rack for tile in given) and only in (None, *given):
                    rack = Tiles((*hand.rack.without(given), JOKER))
                    table = Table((*hand.table[:index], row, *hand.table[index + 1 :]))
                    hand = Hand(self.state, rack, table, None if hand.owed in given else hand.owed)
                    if only is not None:
                        return hand
                    break
        return hand

    def opening(self, kind: Kind) -> State | None:
        """The state after the highest opening of this kind, or None if there is none."""
        hands = [self]
        if self.owed is not None and (swapped := self.with_okeys_freed(self.owed)) != self:
            hands.append(swapped._replace(rack=swapped.rack.without([JOKER])))

        def worth(placing: Placing) -> int:
            counts = (len(placing.tiles) == PAIR) == (kind == "pairs")
            return _opening_worth(placing) if counts else 0

        for hand in hands:
            placings = hand.cover(kind, worth).best(hand.rack, hand.owed)
            # One tile must stay, to be discarded.
            state = hand.melded(placings) or hand.melded(placings[:-1])
            if state and state.opened[state.to_move]:
                return state
        return None

    def ways_out(self) -> Iterator[State]:
        """The state before the last discard, for each tile with which it can go out."""
        for hand in dict.fromkeys([self, self.with_okeys_freed()]):
            for kind in self.kinds:
                cover = hand.cover(kind, lambda placing: len(placing.tiles))
                if len(cover.left_over(hand.rack)) > 1:
                    continue
                for tile in sorted(set(hand.rack), reverse=True):
                    placings = cover.best(hand.rack.without([tile]))
                    is_all = len(placed(placings)) == len(hand.rack) - 1
                    if is_all and (state := hand.melded(placings)):
                        yield state

    def first_melds(self) -> Iterator[State]:
        """The ways to open, the best first. For a hand that has, a way to meld what it owes."""
        yield from self.ways_out()
        if not self.state.opened[self.state.to_move]:
            yield from filter(None, map(self.opening, KINDS))
        elif self.owed is not None:
            for hand in dict.fromkeys([self, self.with_okeys_freed()]):
                cover = hand.cover(self.kinds[0], lambda placing: -len(placing.tiles))
                yield from filter(None, [hand.melded(cover.best(hand.rack, hand.owed))])


def _swaps(row: Tiles) -> Iterator[tuple[Tiles, Tiles]]:
    """Each way to free one okey from a row: the row afterwards, and the tiles that it takes."""
    reading = read_set(row)
    for at in (at for at, tile in enumerate(row) if tile == JOKER):
        rest = Tiles(row[:at] + row[at + 1 :])
        stands_for = reading.stands_for(at) if reading else Tiles(set(rest) - {JOKER})
        if reading and reading.kind == "group" and len(row) < len(COLOURS):
            yield Tiles(rest + stands_for[:2]), Tiles(stands_for[:2])
        else:
            yield from ((Tiles((*row[:at], t, *row[at + 1 :])), Tiles([t])) for t in stands_for)
