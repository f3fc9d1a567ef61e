"""Bodies of the HTTP routes under /api."""

from typing import Annotated

from pydantic import BaseModel, Field

from rummi.games.protocol import Json
from rummi.service.wire.fields import Checked, Line, Word
from rummi.service.wire.outgoing import Pace, Status


class NewRoom(Checked):
    name: Line
    """The host's."""
    game: Word = "sabra"
    rules: Json = Field(default_factory=dict)
    """As in a rules file: an optional `preset`, then the changes."""
    companions: Annotated[list[Line], Field(max_length=16)] = Field(default_factory=list)
    """More people who share the host's device."""
    bots: Annotated[list[Word | None], Field(max_length=16)] = Field(default_factory=list)
    """A level for each bot, or null for the game's default."""
    hints: bool = False
    pace: Pace = "normal"
    start: bool = False
    """Deal as soon as the host's browser has sent its randomness."""


class SeatKey(Checked):
    key: Word


class RoomAddress(BaseModel):
    code: str
    path: str


class RoomSummary(RoomAddress):
    game: str
    status: Status
    names: list[str]
    round: int
    your_turn: bool
    to_move: str | None
    updated_at: float
    """Seconds since 1970."""


class DeviceLabel(Checked):
    label: Annotated[Line, Field(max_length=60)] = ""
    """What the asking browser calls itself, such as "iPhone · Safari"."""


class LinkCode(DeviceLabel):
    code: Word


class DeviceLink(BaseModel):
    code: str
    link: str
    image: str
    """The link as a QR code."""
    seconds: int


class LinkOffer(BaseModel):
    label: str


class LinkedDevice(BaseModel):
    handle: str
    label: str
    linked_at: float
    current: bool


class Refusal(BaseModel):
    code: str
    reason: str
    tiles: list[str]
