"""Turns and the ends of rounds, in words that everyone at the table may read."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from rummi.core.messages import Message, Plural, listing
from rummi.core.tiles import Table, Tiles
from rummi.games.sabra.state import Event, State


def describe_move(state: State, names: Sequence[str]) -> Message:
    *earlier, event = state.history
    name = names[event.seat]
    opening = not any(each.seat == event.seat and each.played for each in earlier)
    before = earlier[-1].table if earlier else Table()
    told = _describe(event._replace(played=_as_they_lie(event, before)), name, opening)
    return Message("Time ran out. {turn}", turn=told) if event.timed_out else told


def _as_they_lie(event: Event, before: Table) -> Tiles:
    """The tiles played, set by set, which is easier to follow than by colour."""
    changed = Table((Counter(event.table) - Counter(before)).elements()).tiles
    return changed.without(changed.without(event.played))


def _describe(event: Event, name: str, opening: bool) -> Message:
    match event.kind:
        case "play":
            tiles = listing(tile.name for tile in event.played)
            if opening:
                return Message("{name} opened with {tiles}.", name=name, tiles=tiles)
            return Message("{name} played {tiles}.", name=name, tiles=tiles)
        case "draw":
            return Message("{name} drew a tile.", name=name)
        case "pass":
            return Message("{name} passed.", name=name)
        case "penalty":
            return Plural(
                "{name} left the table illegal: it was restored, at the cost of {n} tile.",
                "{name} left the table illegal: it was restored, at the cost of {n} tiles.",
                event.drew,
                name=name,
            )
        case "redeal":
            return Message("{name} held three pairs and asked for a new deal.", name=name)
