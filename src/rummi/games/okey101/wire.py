"""Okey 101's view as JSON."""

from typing import Literal, TypedDict

from rummi.games.discard import wire


class WrittenOpening(TypedDict):
    kind: Literal["sets", "pairs"]
    size: int  # The value of the sets, or the number of pairs.


class Help(TypedDict):
    """What one seat's own rack can do."""

    needed_value: int
    needed_pairs: int
    borrowed: str | None  # The discard that it took, and must meld or put back.
    offer_melds: bool  # Whether it could meld the discard on offer.
    opening: str | None  # The table after its best opening, if it can open now.


class WrittenView(wire.MeldingView):
    okey: str
    openings: list[WrittenOpening | None]
    penalties: list[int]  # What each seat's discards have cost in this round.
    help: Help | None  # None for a watcher.
