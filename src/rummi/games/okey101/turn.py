"""The steps of a turn that are Okey 101's own."""

from __future__ import annotations

from collections import Counter

from rummi.core.errors import IllegalMove
from rummi.core.messages import Message
from rummi.core.tiles import JOKER, Table, Tile, Tiles
from rummi.games.discard import steps
from rummi.games.discard.indicator import Wilds
from rummi.games.discard.state import Event, State, with_seat
from rummi.games.discard.view import View
from rummi.games.okey101.melds import check_melding, fits
from rummi.games.okey101.openings import Progress, check_opening


def borrowed(state: State | View) -> Tile | None:
    """The discard that was just taken, and must be melded in this turn or go back."""
    return state.last.tile if state.last and state.last.kind == "take" else None


def put_back_and_draw(state: State, tile: Tile) -> State:
    seat, pile = state.to_move, Tiles((*state.piles[state.previous], tile))
    returned = state._replace(
        racks=with_seat(state.racks, seat, state.rack.without([tile])),
        known=with_seat(state.known, seat, Tiles(state.known[seat][:-1])),
        piles=with_seat(state.piles, state.previous, pile),
    )
    return steps.draw(returned)._replace(last=Event(seat, "put-back", tile))


def meld(state: State, table: Table) -> State:
    """The state once the seat to move has left this table, or raise `IllegalMove`.

    Its `last` is the turn's event, still without the discard.
    """
    seat, wilds, (openings, penalties) = state.to_move, Wilds.under(state.face_up), state.extras
    before, rack = wilds.swap_table(state.table), wilds.swap_all(state.rack)
    melding = check_melding(before, rack, wilds.swap_table(table), state.rules.reach, wilds)
    laid, freed = wilds.swap_all(melding.laid), (wilds.okey,) * melding.freed
    kept = Tiles(state.rack + freed).without(laid)
    if not kept:
        raise steps.nothing_to_discard()
    opening = check_opening(state.rules, openings, seat, melding, goes_out=len(kept) == 1)
    if (tile := borrowed(state)) and tile not in laid:
        message = Message(
            "You took {tile}, so you must meld it in this turn, or put it back and draw.",
            tile=state.rules.name_of(tile),
        )
        raise IllegalMove("discard-not-melded", message, [tile])
    known = Counter(state.known[seat] + freed) - Counter(laid)
    is_new = opening != openings[seat]
    return state._replace(
        table=wilds.swap_table(melding.table),
        racks=with_seat(state.racks, seat, kept),
        known=with_seat(state.known, seat, Tiles(known.elements())),
        opened=with_seat(state.opened, seat, opening is not None),
        extras=Progress(with_seat(openings, seat, opening), penalties),
        last=Event(seat, "discard", melded=laid, opening=is_new, freed=melding.freed),
    )


def is_costly(state: State, tile: Tile) -> bool:
    """Whether discarding this tile now would cost the seat to move the penalty."""
    if len(state.rack) == 1 or not state.rules.discard_penalty:
        return False
    wilds = Wilds.under(state.face_up)
    return wilds.swap(tile) == JOKER or fits(wilds.swap(tile), wilds.swap_table(state.table))


def discard(melded: State, tile: Tile) -> State:
    """The state after a discard has ended the turn that `meld` began."""
    assert melded.last is not None
    seat, (openings, penalties), costly = melded.to_move, melded.extras, is_costly(melded, tile)
    return steps.discard(melded, Event(seat, "discard", tile))._replace(
        extras=Progress(openings, with_seat(penalties, seat, penalties[seat] + costly)),
        last=melded.last._replace(tile=tile, penalised=costly),
    )
