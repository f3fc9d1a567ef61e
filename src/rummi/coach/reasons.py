"""What a play gave away, where the solver can prove it from what followed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from rummi.bots.sabra import bags
from rummi.core.messages import Message
from rummi.core.tiles import Tile, Tiles
from rummi.games.sabra.state import State
from rummi.solver import best_counts
from rummi.solver.search import NO_WEIGHTS


def gift(states: Sequence[State], at: int, better: Tiles, names: Sequence[str]) -> Message | None:
    """Who needed tiles that the move after `at` moves laid, and that `better` would have kept.

    It looks at the play that ended the round, and then at each opponent's next turn.
    """
    given = sorted((Counter(states[at + 1].history[-1].played) - Counter(better)).elements())
    last = len(states) - 2
    way_out = [] if all(states[-1].racks) else [last]
    for later in [*way_out, *range(at + 1, min(at + len(names), last + 1))]:
        seat = states[later].to_move
        if not given or seat == states[at].to_move or not states[later].opened[seat]:
            continue
        words = {"name": names[seat], "move": later + 1}
        tile = next((tile for tile in given if _were_needed([tile], states, at, later)), None)
        if tile is not None and later in way_out:
            return Message(
                "This gave {name} the {tile} that they needed to go out at move {move}.",
                tile=tile.name,
                **words,
            )
        if tile is not None:
            return Message(
                "This gave {name} the {tile} that they needed at move {move}.",
                tile=tile.name,
                **words,
            )
        if later in way_out and _were_needed(given, states, at, later):
            return Message("{name} needed some of these tiles to go out at move {move}.", **words)
    return None


def _were_needed(tiles: Sequence[Tile], states: Sequence[State], at: int, later: int) -> bool:
    """Whether the later play fails on the earlier table, whichever later tiles help it."""
    table, played = states[at].table.tiles, states[later + 1].history[-1].played
    since = states[later].table.tiles.without([*table, *tiles])
    must, may = (bags.counts(bags.of(each)) for each in (table + played, since))
    return best_counts(must, may, NO_WEIGHTS, states[at].rules.one_after_thirteen) is None
