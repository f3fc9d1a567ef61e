"""What every game sends to a page. Tiles and tables are in the notation."""

from typing import TypedDict

from rummi.core.messages import Message


class WrittenView(TypedDict):
    """The part of a seat's view that is the same in every game."""

    seat: int | None  # None for a watcher, whose rack is empty.
    rack: str
    table: str
    rack_sizes: list[int]
    starter: int
    to_move: int
    turn: int
    racks: list[str] | None  # None until the round is over.


class PublicDraft(TypedDict):
    """A half-made turn as the others see it, with "?" for each tile from the rack."""

    table: str


class Objection(TypedDict):
    """Why a half-made turn could not end as it is."""

    reason: Message
    tiles: str
    penalty: int | None  # The tiles that ending it so would cost; None if it is only refused.
