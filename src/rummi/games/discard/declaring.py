"""Which discards leave a hand that wins as a whole, and why a declared hand does not."""

from __future__ import annotations

from collections.abc import Callable

from rummi.core.errors import IllegalMove
from rummi.core.messages import Message
from rummi.core.tiles import JOKER, Tile, Tiles, tile_list
from rummi.games.discard.cover import Cover
from rummi.games.discard.rules import DiscardRules


def spare_tiles(rack: Tiles) -> Tiles:
    """Each tile whose discard leaves all sets or all pairs; a joker first."""
    cover = Cover(rack)
    nearly_sets = len(cover.left_over(rack)) <= 1

    def fits(hand: Tiles) -> bool:
        singles = sum(hand.count(tile) == 1 for tile in hand if tile != JOKER)
        return singles <= hand.count(JOKER) or (nearly_sets and not cover.left_over(hand))

    return Tiles(tile for tile in sorted(set(rack), reverse=True) if fits(rack.without([tile])))


def left_over_refusal(
    rules: DiscardRules, hand: Tiles, printed: Callable[[Tile], Tile] = lambda tile: tile
) -> IllegalMove | None:
    """The refusal of a hand, naming the tiles that fit no set, or None if all do.

    `printed` turns a tile as it plays into the tile that the player sees.
    """
    left = Tiles(map(printed, Cover(hand).left_over(hand)))
    if not left:
        return None
    message = Message(
        "That is no winning hand: the best sets leave {tiles} over.",
        tiles=tile_list(map(rules.name_of, left)),
    )
    return IllegalMove("no-winning-hand", message, left)
