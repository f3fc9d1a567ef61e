"""A room: who sits in it, its settings, its clock and its history."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from rummi.bots.catalog import Guest
from rummi.core.errors import RummiError
from rummi.core.match_rules import MatchRules
from rummi.core.messages import Message
from rummi.games.match import Match
from rummi.games.protocol import AnyGame, Json
from rummi.service.rooms.clock import Clock
from rummi.service.rooms.history import History
from rummi.service.wire.outgoing import Pace, Status


class Moment(NamedTuple):
    """All that a change takes from the world: the time, chance, and the bots on offer."""

    now: float
    new_key: Callable[[], str]
    new_secret: Callable[[int], str]
    """For the round with this index."""
    mix_entropy: bool = True
    guests: tuple[Guest, ...] = ()


@dataclass(frozen=True, slots=True)
class Seat:
    """A bot has a level in `bot`; a person has a `device` and the `key` that moves the seat."""

    name: str
    bot: str | None = None
    device: str | None = field(default=None, repr=False)
    key: str | None = field(default=None, repr=False)
    host: bool = False
    stand_in: bool = False
    ready: bool = False
    entropy: str | None = None
    used_key: str | None = field(default=None, repr=False)
    """The key that brought the seat to this device, which may send it again."""
    chose_stand_in: bool = False
    """The stand-in is the player's own choice, so it stays when they connect again."""
    vacated: bool = False
    """A bot keeps the seat of a person who left, under their name."""
    shared: bool = False
    """Another seat left this device during the match, and its player may still be holding it."""
    face: str | None = None


@dataclass(frozen=True, slots=True)
class Room:
    code: str
    game: AnyGame
    rules: MatchRules
    next_secret: str = field(repr=False)
    seats: tuple[Seat, ...] = ()
    hints: bool = False
    pace: Pace = "normal"
    paused: bool = False
    deserted: bool = False
    """The pause began because every player was gone, and ends when one is back."""
    starting: bool = False
    rematch: str | None = None
    clock: Clock | None = None
    removed: tuple[str, ...] = field(default=(), repr=False)
    """The latest devices that the host took a seat from, so that they can be told."""
    history: History = field(default=History(), repr=False)
    unsaved: tuple[Json, ...] = field(default=(), repr=False)
    """The journal entries that the store does not have yet."""
    expected: int | None = None
    """The match starts by itself once so many people have sat down."""

    @property
    def match(self) -> Match | None:
        return self.history.match

    @property
    def state(self) -> Any:
        """The latest round, secrets included; None in the lobby."""
        return (match := self.history.match) and match.state

    @property
    def round(self) -> int:
        return len(self.history.seeds)

    @property
    def status(self) -> Status:
        if (match := self.history.match) is None:
            return "lobby"
        if match.in_round:
            return "playing"
        return "finished" if match.standing.over else "between"

    @property
    def to_move(self) -> int | None:
        match = self.history.match
        return match.state.to_move if match and match.in_round else None

    @property
    def seat_counts(self) -> range:
        """The numbers of players that the game allows under this room's rules."""
        return self.game.seat_counts_under(self.rules)

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def devices(self) -> set[str]:
        return {seat.device for seat in self.seats if seat.device}

    @property
    def host(self) -> int | None:
        """The host's seat; None once every person has left."""
        return next((index for index, seat in enumerate(self.seats) if seat.host), None)

    def seat_named(self, name: str) -> int:
        """The seat of this player. Raises "stale" if they have gone or been renamed."""
        if name not in self.names:
            raise stale()
        return self.names.index(name)

    def seats_of(self, device: str) -> tuple[int, ...]:
        return tuple([index for index, seat in enumerate(self.seats) if seat.device == device])

    def is_host(self, device: str) -> bool:
        return any(seat.host and seat.device == device for seat in self.seats)

    def require_host(self, device: str) -> Self:
        if not self.is_host(device):
            raise RummiError("not-host", Message("Only the host can do that."))
        return self

    def require_seated(self, device: str) -> tuple[int, ...]:
        if not (seats := self.seats_of(device)):
            raise RummiError("not-your-seat", Message("Only a player can do that."))
        return seats

    def require_holder(self, device: str, seat: int) -> None:
        if seat not in self.seats_of(device):
            raise RummiError("not-your-seat", Message("That is not your seat."))

    def require_lobby(self) -> None:
        if self.match is not None:
            raise RummiError("match-begun", Message("The match has already begun."))

    def with_seats(self, chosen: tuple[int, ...], **changes: Any) -> Self:
        seats = (replace(s, **changes) if i in chosen else s for i, s in enumerate(self.seats))
        return replace(self, seats=tuple(seats))

    def with_device_shared(self, device: str | None) -> Self:
        """Keeps the device's racks covered after one of its seats has gone."""
        held = self.seats_of(device) if device and self.match else ()
        return self.with_seats(held, shared=True)

    def with_move(self, move: object, stand_in: bool = False) -> Self:
        """The room after the seat to move makes `move`, or raises `IllegalMove`."""
        entry: Json = {"kind": "move", "move": self.game.write_move(move)}
        if stand_in:
            entry["stand_in"] = True
        history = self.history.after_move(move, self.names, stand_in)
        return replace(self, history=history, unsaved=(*self.unsaved, entry))

    def with_entry(self, entry: Json) -> Self:
        """The room with one more journal entry."""
        history = self.history.after(entry, self.game, self.rules, self.names)
        return replace(self, history=history, unsaved=(*self.unsaved, entry))


Edit = Callable[[Room, Moment], Room]


def stale() -> RummiError:
    """The refusal of a message that was sent on seeing an earlier state of the room."""
    return RummiError("stale", Message("The table has changed in the meantime."))


def no_room() -> RummiError:
    return RummiError("no-table", Message("There is no table with this code."))
