"""What a browser may send on a room's socket.

`seat` is a position in `room.seats`. Messages that change the seating name the seat instead, since
names are unique in a room and positions shift.
"""

from typing import Annotated, Literal

from pydantic import Field

from rummi.games.protocol import Json
from rummi.service.wire.fields import Checked, Count, Face, Line, Word
from rummi.service.wire.outgoing import Pace


class Request(Checked):
    id: Count | Word | None = None
    """If given, it comes back in `ok` or `refused`, after the update that the request caused."""


class Ping(Request):
    """With an `id` it shows that the connection is alive."""

    type: Literal["ping"]
    hidden: bool | None = None
    """Whether the page is out of sight. A page that says it is not must keep saying so."""


class Sit(Request):
    """Take a seat in the lobby. Sent again with another name, it adds a person on this device."""

    type: Literal["sit"]
    name: Line


class Rename(Request):
    type: Literal["rename"]
    seat: Count
    name: Line


class ShowFace(Request):
    type: Literal["face"]
    seat: Count
    face: Face


class Claim(Request):
    """Move the seat that has this key to this device. The seat then gets a new key."""

    type: Literal["claim"]
    key: Word


class Remove(Request):
    """The host removes anyone, and anyone themselves. In a match, a bot takes the seat for good."""

    type: Literal["remove"]
    name: Line


class HandOver(Request):
    """Host: make this person the host."""

    type: Literal["hand_over"]
    name: Line


class TakeHost(Request):
    """Any player, once `takeover` has run down: become the host in place of one who is away."""

    type: Literal["take_host"]


class AddBot(Request):
    """Host. `seat` is the number of seats so far, so that a repeat adds no second bot."""

    type: Literal["add_bot"]
    seat: Count
    level: Word | None = None


class Reorder(Request):
    """Host, in the lobby: every name, in the new order."""

    type: Literal["reorder"]
    names: Annotated[list[Line], Field(max_length=16)]


class Configure(Request):
    """Host. The rules (as in a rules file) change in the lobby only, the rest at any time."""

    type: Literal["configure"]
    rules: Json | None = None
    hints: bool | None = None
    pace: Pace | None = None


class Entropy(Request):
    """This browser's randomness for the next deal: send it whenever `you.entropy_for` is set."""

    type: Literal["entropy"]
    commitment: Word
    value: Annotated[str, Field(pattern=r"^[0-9a-f]{16,64}$")]


class Start(Request):
    """Host: deal the round after `room.round` now, without waiting for anyone."""

    type: Literal["start"]
    round: Count


class Ready(Request):
    """This device has seen the scores of `room.round`. When all have, the next round is dealt."""

    type: Literal["ready"]
    round: Count


class Pause(Request):
    """Host."""

    type: Literal["pause"]
    paused: bool


class StandIn(Request):
    """A bot plays one's own seat until one takes over, or for the host someone's who is away."""

    type: Literal["stand_in"]
    seat: Count
    on: bool


class EndMatch(Request):
    """Host: end the match with the totals of the finished rounds."""

    type: Literal["end_match"]


class Rematch(Request):
    """Host, after the match: make a room with the same seats. Its code is `room.rematch`."""

    type: Literal["rematch"]


class Move(Request):
    """A move in the game's own JSON form, made on seeing `play.step`."""

    type: Literal["move"]
    seat: Count
    step: Count
    move: Json


class Draft(Request):
    """The half-made turn in the game's own JSON form, or null when the turn is reset.

    Others get it with rack tiles face down, and the server plays it if time runs out.
    """

    type: Literal["draft"]
    seat: Count
    step: Count
    draft: Json | None


class Judge(Request):
    """Ask whether the turn could end with this draft. Nothing changes, and nobody else is told."""

    type: Literal["judge"]
    seat: Count
    step: Count
    draft: Json


class RackLayout(Request):
    """Whatever the seat wants back on any device, such as its rack order. Private and not read."""

    type: Literal["desk"]
    seat: Count
    desk: Json


class Hint(Request):
    """Level 1 asks whether a play exists, 2 with which tile, 3 for the steps."""

    type: Literal["hint"]
    seat: Count
    step: Count
    level: Annotated[int, Field(ge=1, le=3)]


class Chat(Request):
    type: Literal["chat"]
    text: Line
    seat: Count | None = None
    """Who speaks, on a shared device."""
    nonce: Word | None = None
    """A random string, so that a line sent twice is shown once."""


Incoming = Annotated[
    Ping
    | Sit
    | Rename
    | ShowFace
    | Claim
    | Remove
    | HandOver
    | TakeHost
    | AddBot
    | Reorder
    | Configure
    | Entropy
    | Start
    | Ready
    | Pause
    | StandIn
    | EndMatch
    | Rematch
    | Move
    | Draft
    | Judge
    | RackLayout
    | Hint
    | Chat,
    Field(discriminator="type"),
]
