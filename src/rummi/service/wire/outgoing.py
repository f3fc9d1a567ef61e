"""What the server sends on a room's socket. Sentences come in the connection's language."""

from enum import IntEnum
from typing import Literal, NotRequired, TypedDict

from rummi.coach.hints import WrittenHint
from rummi.games.protocol import Json
from rummi.games.score_parts import WrittenPart
from rummi.games.wire import Objection, WrittenView

Status = Literal["lobby", "playing", "between", "finished"]
Pace = Literal["slow", "normal", "fast"]
LogKind = Literal["deal", "move", "result", "hint", "leave"]


class SeatInfo(TypedDict):
    name: str
    bot: str | None  # The level, or null for a person.
    face: str | None  # A person's, if they chose one.
    stand_in: bool
    chose_stand_in: bool  # The player asked for it, and only they can end it.
    vacated: bool  # A bot keeps the seat of a person who left or was removed.
    ready: bool


class RuleInfo(TypedDict):
    key: str
    label: str
    value: str
    help: str
    is_default: bool


class RoomInfo(TypedDict):
    code: str
    url: str  # The address to share, which other devices can reach.
    game: str
    rules: Json  # Every switch; from the deal on, with the head count settled.
    summary: list[RuleInfo]
    hints: bool
    pace: Pace  # Of the bots.
    status: Status
    paused: bool
    deserted: bool  # The pause began because all players were gone, and ends when one is back.
    starting: bool  # In the lobby: the deal follows by itself once every browser has answered.
    expected: int | None  # In the lobby: the match starts by itself with so many people.
    slow: bool  # A turn may take an hour or more.
    round: int  # Rounds dealt so far.
    seats: list[SeatInfo]
    host: int | None  # Null once every person has left.
    min_seats: int
    max_seats: int
    commitment: str | None  # The hash of the seed of the next deal.
    round_commitment: str | None  # That of the latest deal.
    rematch: str | None


class You(TypedDict):
    seats: list[int]  # Empty for a watcher, several on a shared device.
    host: bool
    removed: bool  # The host took this device's last seat.
    keys: dict[str, str]  # By seat: the key for its private link.
    entropy_for: str | None  # A commitment that still lacks this browser's randomness.


class Play(TypedDict):
    step: int  # Counts deals and moves through the whole match.
    turn: int  # Changes when the turn does.
    to_move: int | None
    # By held seat, and "watcher" unless one person has the device to themselves.
    # Each game adds its own fields.
    views: dict[str, WrittenView]


class ClockInfo(TypedDict):
    """Seconds at the moment of sending."""

    seat: int | None  # Null between rounds, when it counts down to the next deal.
    running: bool
    left: float  # Until time runs out, bank included.
    total: float  # What `left` was when the turn began.
    banks: list[float] | None  # By seat, as they stood when the turn began.


class RoundScore(TypedDict):
    scores: list[int]
    parts: list[list[WrittenPart]]  # By seat; they add up to the score. Empty for a rack's sum.
    winner: int | None
    text: str
    commitment: str
    seed: str
    mixed: list[str]  # The randomness from the browsers.


class Scores(TypedDict):
    rounds: list[RoundScore]
    totals: list[int]
    winners: list[int]  # Empty until the match is over.
    lowest_wins: bool


class Presence(TypedDict):
    online: list[int]
    watchers: int


class DraftInfo(TypedDict):
    seat: int
    step: int
    draft: Json  # Whole for the seat's own device; for others, rack tiles are face down.


class LogLine(TypedDict):
    number: int
    seat: int | None
    kind: LogKind
    text: str
    penalty: bool  # A timeout or a penalty, which `text` gives the reason for.


class ChatLine(TypedDict):
    number: int
    name: str | None  # Null for a watcher.
    text: str


class Update(TypedDict):
    """The sections that changed. Each replaces its last value, but `log` and `chat` add lines.

    The first update on a connection is `full`: it has every section, and replaces the lines too.
    """

    type: Literal["update"]
    full: NotRequired[bool]
    room: NotRequired[RoomInfo]
    you: NotRequired[You]
    play: NotRequired[Play | None]
    clock: NotRequired[ClockInfo | None]
    scores: NotRequired[Scores | None]
    presence: NotRequired[Presence]
    # Seconds until a player may take the role of the absent host; null while the host is here.
    takeover: NotRequired[float | None]
    draft: NotRequired[DraftInfo | None]  # A connection's own drafts are not echoed to it.
    desks: NotRequired[dict[str, Json]]  # By held seat. Only in full updates.
    log: NotRequired[list[LogLine]]
    chat: NotRequired[list[ChatLine]]


class Ok(TypedDict):
    type: Literal["ok"]
    id: int | str


class Refused(TypedDict):
    """Nothing changed. Code "stale" follows a full update; after "unavailable", try again."""

    type: Literal["refused"]
    id: int | str | None
    code: str
    reason: str
    tiles: list[str]
    retry_after: NotRequired[int]  # Seconds after which the same may be sent again.


class HintAnswer(TypedDict):
    type: Literal["hint"]
    seat: int
    step: int
    level: int
    hint: WrittenHint


class Verdict(TypedDict):
    """The answer to "judge". `objection` is null if the turn could end so."""

    type: Literal["verdict"]
    seat: int
    step: int
    objection: Objection | None


Outgoing = Update | Ok | Refused | HintAnswer | Verdict


class Close(IntEnum):
    """A `refused` before the close gives the reason. Reconnect unless the code is 4000 or more."""

    TRY_AGAIN = 1013
    NO_ROOM = 4404
    UNREADABLE = 4422
    TOO_MANY = 4429
