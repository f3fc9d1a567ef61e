"""What the others' turns say about how they play and what they hold."""

from __future__ import annotations

from enum import Enum, auto
from random import Random

from rummi.bots.sabra import bags
from rummi.bots.sabra.bags import ONE, Bag
from rummi.bots.sabra.expert.oracle import Oracle
from rummi.bots.sabra.expert.world import World
from rummi.core.tiles import Tile
from rummi.games.sabra.state import Event
from rummi.games.sabra.view import View

# How often a player who has opened lays tiles while there is a pool.
_EAGER_PLAY_RATE = 0.4
_HOLDING_PLAY_RATE = 0.04
# How often an eager player who has not opened fails to.
_EAGER_MISS_RATE = 0.85
# How often a player goes on as they began on the empty pool.
_CONSTANCY = 0.9
_REPAIRS = 4


class Style(Enum):
    EAGER = auto()
    """Lays all that it can, so what it kept did not fit."""
    DUMPING = auto()
    """Holds its tiles while there is a pool, and then lays all that it can."""
    TRICKLING = auto()
    """Holds its tiles while there is a pool, and then lays as few as it can."""
    SITTING = auto()
    """Holds its tiles for as long as the round lasts."""


_HOLDING_STYLES = (*[Style.DUMPING] * 4, Style.TRICKLING, Style.SITTING)


def _style_shown(turn: Event, rack_size: int) -> Style:
    """The style that a turn on the empty pool suggests."""
    if not turn.played:
        return Style.SITTING
    return Style.DUMPING if 4 * len(turn.played) >= rack_size else Style.TRICKLING


def chance_of_eager(view: View, seat: int) -> float:
    """The probability that a seat plays in the `EAGER` style, by Bayes' rule from even odds."""
    odds, opened, pool = 1.0, False, view.pool_size + sum(event.drew for event in view.history)
    for event in view.history:
        if event.seat == seat and pool and event.kind != "redeal":
            if not opened:
                odds *= 1 if event.played else _EAGER_MISS_RATE
            elif event.played:
                odds *= _EAGER_PLAY_RATE / _HOLDING_PLAY_RATE
            else:
                odds *= (1 - _EAGER_PLAY_RATE) / (1 - _HOLDING_PLAY_RATE)
            opened |= bool(event.played)
        pool -= event.drew
    return odds / (1 + odds)


def is_trickling(view: View, seat: int) -> bool:
    """Whether a seat's last two turns on the empty pool each laid a little of a large rack."""
    turns = [event for event in _on_the_empty_pool(view) if event.seat == seat][-2:]
    return [_style_shown(event, view.rack_sizes[seat]) for event in turns] == [Style.TRICKLING] * 2


def _on_the_empty_pool(view: View) -> tuple[Event, ...]:
    final_draw = max((at for at, event in enumerate(view.history) if event.drew), default=-1)
    return () if view.pool_size else view.history[final_draw + 1 :]


class Beliefs:
    """Deals the unseen tiles in ways that fit what each seat did."""

    def __init__(self, view: View, oracle: Oracle) -> None:
        self._view = view
        self._oracle = oracle
        self._seen = World.seen(view)
        self._unseen = view.unseen
        self._others = [seat for seat in range(len(view.rack_sizes)) if seat != view.to_move]
        self._eager = {seat: chance_of_eager(view, seat) for seat in self._others}
        self._latest = {event.seat: event for event in view.history if event.kind != "redeal"}
        self._tables = {seat: bags.of(event.table.tiles) for seat, event in self._latest.items()}
        self._shown = {
            event.seat: _style_shown(event, view.rack_sizes[event.seat])
            for event in reversed(_on_the_empty_pool(view))
            if event.seat != view.to_move
        }

    def sample(self, random: Random) -> tuple[World, dict[int, Style]]:
        """A random deal of the unseen tiles, and a style for each other seat."""
        styles = {seat: self._style(seat, random) for seat in self._others}
        hidden = list(self._unseen)
        random.shuffle(hidden)
        racks = list(self._seen.racks)
        stuck = [seat for seat in self._others if self._holds_nothing_playable(seat, styles[seat])]
        for seat in stuck:
            racks[seat] = self._take_unplayable_rack(seat, hidden)
            random.shuffle(hidden)
        for seat in self._others:
            missing = self._view.rack_sizes[seat] - bags.size(racks[seat])
            racks[seat] += bags.of([hidden.pop() for _ in range(missing)])
        return self._seen._replace(racks=tuple(racks), pool=tuple(hidden)), styles

    def _style(self, seat: int, random: Random) -> Style:
        if random.random() < self._eager[seat]:
            return Style.EAGER
        if seat in self._shown and random.random() < _CONSTANCY:
            return self._shown[seat]
        # People at one table tend to play alike.
        return random.choice([*_HOLDING_STYLES, *self._shown.values(), *self._shown.values()])

    def _holds_nothing_playable(self, seat: int, style: Style) -> bool:
        if style is Style.DUMPING:
            return self._shown.get(seat) is style
        return style is Style.EAGER and seat in self._latest

    def _take_unplayable_rack(self, seat: int, hidden: list[Tile]) -> Bag:
        """A rack, removed from `hidden`, that could hardly have played in the seat's last turn."""
        event, table, oracle = self._latest[seat], self._tables[seat], self._oracle
        # An opening could not use the table, so it says nothing of what fits there.
        plays = sum(bool(each.played) for each in self._view.history if each.seat == seat)
        opened = plays > bool(event.played)
        if opened:
            hidden.sort(key=lambda tile: not oracle.fits(table + ONE[tile]))
        size = self._view.rack_sizes[seat] - event.drew
        rack = [hidden.pop() for _ in range(size)]
        for _ in range(_REPAIRS):
            playable = oracle.most(table, bags.of(rack), opened, oracle.shedding)
            if not playable or not hidden:
                break
            for tile in bags.tiles(playable)[::2]:
                rack.remove(tile)
                rack.append(hidden.pop())
                hidden.insert(0, tile)
        return bags.of(rack)
