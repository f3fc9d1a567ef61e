"""What both bots of Okey 101 do alike: going out, laying all they can, and sparing the penalty."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain

from rummi.core.tiles import JOKER, Table, Tile, Tiles
from rummi.games.discard.cover import Placing, lay
from rummi.games.discard.moves import Discard
from rummi.games.discard.state import State
from rummi.games.discard.view import View
from rummi.games.okey101 import scoring, turn
from rummi.games.okey101.melds import fits
from rummi.games.okey101.openings import Kind
from rummi.games.okey101.plays import Hand


def discard(view: View, melded: State, tile: Tile) -> Discard:
    return Discard(tile, melded.table if melded.table != view.table else None)


def is_last_turn(view: View) -> bool:
    """Whether the stock may run out before this seat's next turn."""
    return view.stock_size < len(view.rack_sizes)


def best_way_out(hand: Hand) -> State | None:
    """The way to go out that scores best for the seat and its partner, or None."""

    def score(melded: State) -> int:
        ending = scoring.ending_of(turn.discard(melded, melded.rack[0]))
        return scoring.outcome(melded.rules, ending).scores[melded.to_move]

    return min(hand.ways_out(), key=score, default=None)


def kinds_to_lay(view: View, hand: Hand) -> tuple[Kind, ...]:
    """Beside a partner who opened with pairs it waits for sets, which let it lay both."""
    partners = (view.extras.openings[seat] for seat in view.rules.team_of(view.to_move))
    waits = not is_last_turn(view) and any(each and each.kind == "pairs" for each in partners)
    return hand.kinds[:1] if waits else hand.kinds


def rack_cost(tiles: Tiles) -> int:
    """What these tiles would cost an open player, and a little for each being in the way."""
    return tiles.points(scoring.OKEY) + 3 * len(tiles)


def shed_most(hand: Hand, kind: Kind) -> Iterator[State]:
    """Meldings of this kind, from the one that leaves least on the rack to the bare opening."""
    placings = hand.cover(kind, lambda each: rack_cost(each.tiles)).best(hand.rack, hand.owed)
    for some in (placings, placings[:-1]):
        melded = hand.melded(some)
        opening = melded and melded.extras.openings[melded.to_move]
        if melded and opening and opening.kind == kind:
            yield melded
    if not hand.state.opened[hand.state.to_move] and (melded := hand.opening(kind)):
        yield melded


def free_discards(melded: State) -> Tiles:
    """The kinds of tile that cost no penalty now."""
    return Tiles(tile for tile in sorted(set(melded.rack)) if not turn.is_costly(melded, tile))


def unpenalised(hand: Hand, wishes: Iterable[State]) -> State | None:
    """The first wish that leaves a free discard, or else any melding that does, or None."""
    is_legal = False
    for melded in chain(wishes, filter(None, [hand.melded(())])):
        if free_discards(melded):
            return melded
        is_legal = True
    return next(filter(free_discards, _blocks(hand)), None) if is_legal else None


def _blocks(hand: Hand) -> Iterator[State]:
    """For each tile, the melding that leaves it the fewest places on the table."""
    for each in dict.fromkeys([hand, hand.with_okeys_freed()]):
        for tile in sorted(set(each.rack) - {JOKER}):

            def places_closed(
                placing: Placing, table: Table = each.table, tile: Tile = tile
            ) -> int:
                at = placing.end.row if placing.end else len(table)
                after = lay(table, (placing,))
                return fits(tile, Table(table[at : at + 1])) - fits(tile, Table([after[at]]))

            cover = each.cover(each.kinds[0], places_closed)
            if melded := each.melded(cover.best(each.rack.without([tile]), each.owed)):
                yield melded
