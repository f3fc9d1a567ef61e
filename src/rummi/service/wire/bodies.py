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
    expected: Annotated[int, Field(ge=2, le=16)] | None = None
    """Deal as soon as so many people have sat down, even if the host is away."""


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
    deadline: float | None = None
    """When the time for the turn runs out."""
    paused: bool = False
    finished_rounds: int | None = None


class PushSubscription(Checked):
    endpoint: Annotated[str, Field(max_length=2000)]
    p256dh: Annotated[str, Field(pattern=r"^B[A-Za-z0-9_-]{86}=?$")]
    auth: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]


class PushState(BaseModel):
    key: str
    """The server's public key."""
    endpoint: str | None
    """Null unless this browser is subscribed."""
    language: str | None
    waiting: list[str]
    """The codes of the rooms that the badge on the icon counts."""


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
    name: str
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
