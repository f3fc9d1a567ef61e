"""What a rack of Okey 101 promises: the tiles that it can lay now, and those that it may soon."""

from __future__ import annotations

from collections import Counter

from rummi.bots.discard.neighbours import completions
from rummi.core.sets import read_set
from rummi.core.tiles import HIGHEST, JOKER, NUMBERED, Tile, Tiles
from rummi.games.discard.cover import Cover, Placing, additions
from rummi.games.discard.shapes import PAIRS, shape
from rummi.games.discard.view import View
from rummi.games.okey101.melds import PAIR, fitting, is_pair
from rummi.games.okey101.openings import Kind, pairs_allowed
from rummi.games.okey101.plays import SETS, Hand, size

# Worth is counted in tiles laid. These weights did best in rounds against three `easy` bots.
_OPENING_POINT = 0.2
"""What a point of value adds before the opening."""
_PAIR_POINTS = 20
_KEPT_OKEY = 1.5
"""After the opening an okey is spent only where it takes other tiles with it."""
_BRIDGE = 0.12
"""For a tile one short of a run on the table, the chance that each unseen link is laid."""
_LOOKS = 1.2
"""The tiles seen in a turn: one is drawn, and a discard is often known to be of no use."""

_COMPLETIONS = completions(SETS)
_TWOS = tuple(shape("run", part) for part in _COMPLETIONS if len(part) == PAIR)
_SINGLES = tuple(shape("run", [tile]) for tile in NUMBERED)


class Outlook:
    """Rates a hand that has opened, or means to open, with this `kind`."""

    def __init__(self, view: View, hand: Hand, kind: Kind) -> None:
        self._rack, self._kind = hand.rack, kind
        self._unseen = Counter(view.game.swap_wilds(view, view.unseen))
        self._looks = _LOOKS * (view.stock_size // len(view.rack_sizes))
        self._is_open = hand.state.opened[view.to_move]
        self._lays_pairs = kind == "pairs" or pairs_allowed(hand.state.extras.openings)
        self._links = Counter[Tile]()
        ends = list(additions(hand.table, read_set, HIGHEST))
        for end, two in (each for each in ends if len(each[1].tiles) == PAIR):
            link, tile = two.tiles[::-1] if end.at_front else two.tiles
            self._links[tile] += self._unseen[link]
        shapes = (SETS + _TWOS if kind == "sets" else ()) + (PAIRS if self._lays_pairs else ())
        self._cover = Cover(hand.rack, ends, self._worth, shapes + _SINGLES)

    def plan(self, owed: Tile | None) -> tuple[Placing, ...]:
        """What it can lay now, in the best use of the rack."""
        return tuple(each for each in self._cover.best(self._rack, owed) if self._is_whole(each))

    def without(self, tile: Tile) -> float:
        """The worth of the rack once this tile has been discarded."""
        return sum(map(self._worth, self._cover.best(self._rack.without([tile]))))

    def exposure(self, row: Tiles) -> int:
        """What laying this row offers the others: places to add to, and okeys to take."""
        return 1 + 10 * sum(self._unseen[tile] for tile in fitting(row)) + 60 * row.count(JOKER)

    def _is_whole(self, placing: Placing) -> bool:
        tiles = placing.tiles
        return bool(placing.end) or len(tiles) > PAIR or (self._lays_pairs and is_pair(tiles))

    def _worth(self, placing: Placing) -> float:
        tiles, point = placing.tiles, 0 if self._is_open else _OPENING_POINT
        if self._is_whole(placing):
            value = 0 if placing.end else _PAIR_POINTS if self._kind == "pairs" else size(tiles)
            return len(tiles) + point * value - self._is_open * _KEPT_OKEY * tiles.count(JOKER)
        if JOKER in tiles:
            return 0
        apart = sum(map(self._chance_alone, tiles))
        if len(tiles) == 1:
            return apart
        chance = self._chance_of(_COMPLETIONS[tiles])
        return chance * (len(tiles) + point * 1.5 * tiles.points(0)) + (1 - chance) * apart

    def _chance_alone(self, tile: Tile) -> float:
        twin = self._chance_of(Tiles([tile])) if self._lays_pairs else 0
        return min(0.8, twin + _BRIDGE * self._links[tile])

    def _chance_of(self, tiles: Tiles) -> float:
        """That one of these tiles comes before the stock runs out."""
        missed = 1 - sum(self._unseen[tile] for tile in tiles) / self._unseen.total()
        return float(1 - missed**self._looks)
