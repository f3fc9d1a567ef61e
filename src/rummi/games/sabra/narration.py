"""Turns, in words that everyone at the table may read."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from rummi.core.errors import IllegalMove
from rummi.core.messages import Message, Plural
from rummi.core.rules import Rules
from rummi.core.tiles import Table, Tiles, tile_list
from rummi.games.sabra.state import Event, State


def describe_move(state: State, names: Sequence[str]) -> Message:
    *earlier, event = state.history
    name = names[event.seat]
    opening = not any(each.seat == event.seat and each.played for each in earlier)
    before = earlier[-1].table if earlier else Table()
    message = _describe(event._replace(played=_as_they_lie(event, before)), name, opening)
    return _timed_out(event, name, message) if event.timed_out else message


def was_penalised(state: State) -> bool:
    return any(event.timed_out or event.kind == "penalty" for event in state.history[-1:])


def broken_rule(refusal: IllegalMove, rules: Rules) -> Message:
    """The rule for which the turn check refused a table, in words that name no rack tile."""
    match refusal.code:
        case "locked-joker" | "freed-joker":
            return refusal.message
        case "tile-taken":
            return Message("No tile may leave the table.")
        case "tile-not-held":
            return Message("Tiles must come from the table or from the player's own rack.")
        case "table-closed":
            return Message("The sets on the table must stay as they are in the opening turn.")
        case "opening-too-low":
            return Message(
                "An opening needs sets from the rack alone that are worth {needed} or more.",
                needed=rules.opening_value,
            )
    return Message("Every tile on the table must lie in a valid set when the turn ends.")


def _timed_out(event: Event, name: str, message: Message) -> Message:
    match event.kind:
        case "play":
            return Message("Time ran out on a legal play, so it stands. {turn}", turn=message)
        case "draw":
            return Message("Time ran out with no tile laid, so {name} had to draw one.", name=name)
        case "pass":
            return Message("Time ran out with the pool empty, so {name} passed.", name=name)
    return Message("Time ran out. {turn}", turn=message)


def _as_they_lie(event: Event, before: Table) -> Tiles:
    """The tiles played, in their order on the table, which is easier to follow than by colour."""
    changed = Table((Counter(event.table) - Counter(before)).elements()).tiles
    return changed.without(changed.without(event.played))


def _describe(event: Event, name: str, opening: bool) -> Message:
    match event.kind:
        case "play":
            tiles = tile_list(tile.name for tile in event.played)
            if opening:
                return Message("{name} opened with {tiles}.", name=name, tiles=tiles)
            return Message("{name} played {tiles}.", name=name, tiles=tiles)
        case "draw":
            return Message("{name} drew a tile.", name=name)
        case "pass":
            return Message("{name} passed.", name=name)
        case "penalty" if not event.drew:
            return Message(
                "{name} left the table illegal: it was restored, and the turn is lost. {rule}",
                name=name,
                rule=event.broken_rule,
            )
        case "penalty":
            return Plural(
                "{name} left the table illegal: it was restored, at the cost of {n} tile. {rule}",
                "{name} left the table illegal: it was restored, at the cost of {n} tiles. {rule}",
                event.drew,
                name=name,
                rule=event.broken_rule,
            )
        case "redeal":
            return Message("{name} held three pairs and asked for a new deal.", name=name)
