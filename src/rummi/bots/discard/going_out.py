"""Finding a move that wins the round."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from rummi.core.errors import IllegalMove
from rummi.core.tiles import JOKER, Table, Tiles
from rummi.games.discard.cover import Cover, additions, lay, placed
from rummi.games.discard.declaring import spare_tiles
from rummi.games.discard.melds import read_meld
from rummi.games.discard.moves import Declare, Discard, Move, Take
from rummi.games.discard.view import View
from rummi.games.standing import gain


def winning_move(view: View) -> Move | None:
    """The best-scoring move that wins at once, or None. Before a draw, it takes the trump."""
    if view.must_discard:
        return _best(view, (), view.rack, trump=False)
    if not view.game.has_trump or view.face_up is None:
        return None
    return _best(view, (), Tiles((*view.rack, view.face_up)), trump=True)


def wins_with_the_discard(view: View) -> bool:
    if view.on_offer is None:
        return False
    return _best(view, (Take(),), Tiles((*view.rack, view.on_offer)), trump=False) is not None


def _best(view: View, first: tuple[Move, ...], rack: Tiles, *, trump: bool) -> Move | None:
    """The candidate that scores most after the moves `first`, or None if none is legal.

    The game itself judges each candidate, so no bot needs its own copy of the ways to win.
    """
    candidates = list(_candidates(view, rack, trump=trump))
    if not candidates:
        return None
    game = view.game
    state = game.sample(view, Random(0))
    for move in first:
        state = game.apply(state, move)
    gains: dict[Move, int] = {}
    for move in candidates:
        try:
            outcome = game.apply(state, move).outcome
        except IllegalMove:
            continue
        assert outcome is not None
        scores = [gain(view.rules, score) for score in outcome.scores]
        gains[move] = scores[view.to_move] * len(scores) - sum(scores)
    return max(gains, key=gains.__getitem__, default=None)


def _candidates(view: View, rack: Tiles, *, trump: bool) -> Iterator[Move]:
    game = view.game
    if game.declares and not view.opened[view.to_move]:
        spare = game.swap_wilds(view, spare_tiles(game.swap_wilds(view, rack)))
        yield from (Declare(tile, trump) for tile in spare)
    if not game.melds:
        return
    for table, tiles in dict.fromkeys([(view.table, rack), swap_jokers(view.table, rack)]):
        cover = Cover(tiles, additions(table))
        if len(cover.left_over(tiles)) > 1:
            continue
        for tile in sorted(set(tiles)):
            placings = cover.best(tiles.without([tile]))
            if len(placed(placings)) == len(tiles) - 1:
                yield Discard(tile, lay(table, placings), trump)


def swap_jokers(table: Table, rack: Tiles) -> tuple[Table, Tiles]:
    """The table and the rack once every joker that the rack can free has been swapped."""
    rows = list(table)
    for index, original in enumerate(table):
        for at in (at for at, tile in enumerate(original) if tile == JOKER):
            row = rows[index]
            reading = read_meld(row)
            assert reading is not None
            if tile := next((each for each in reading.stands_for(at) if each in rack), None):
                rows[index] = Tiles((*row[:at], tile, *row[at + 1 :]))
                rack = Tiles((*rack.without([tile]), JOKER))
    return Table(rows), rack
