"""How a match went for one seat. A result follows from its room, and outlives it."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Literal, NamedTuple, Self

from pydantic import BaseModel, Field, ValidationError, model_validator

from rummi.core.names import name_key
from rummi.games.catalog import GAMES
from rummi.service.rooms.room import Room

Ending = Literal["won", "lost", "drawn", "left"]


class Player(BaseModel):
    name: str
    bot: str | None
    face: str | None
    left: bool
    total: int


class RoundResult(BaseModel):
    scores: tuple[int, ...]
    winner: int | None
    helped: tuple[int, ...]
    """The seats that took a hint, or for which a bot moved in a person's place."""


class Result(BaseModel):
    """As it is stored. It names no person's id, and nothing in it depends on the bots' ratings."""

    format: Literal[1] = 1
    match: str
    """The same for all seats of one match, and for no other."""
    game: str
    ended_at: float = Field(allow_inf_nan=False)
    seat: int
    host: bool
    shared: bool
    """The device held another seat too."""
    players: tuple[Player, ...]
    rounds: tuple[RoundResult, ...] = Field(min_length=1)
    winners: tuple[int, ...]
    lowest_wins: bool
    partner: int | None = None
    cut_short: bool
    largest_play: int
    """The most tiles laid in one turn without help; 0 in games that do not count them."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        seats = range(len(self.players))
        winners = [each.winner for each in self.rounds if each.winner is not None]
        if self.game not in GAMES or not {*self.team, *self.winners, *winners} <= set(seats):
            raise ValueError("no such game or seat")
        if any(len(each.scores) != len(seats) for each in self.rounds):
            raise ValueError("a score for each seat")
        return self

    @property
    def team(self) -> tuple[int, ...]:
        """My seat, and my partner's."""
        return (self.seat,) if self.partner is None else (self.seat, self.partner)

    @property
    def ending(self) -> Ending:
        if self.players[self.seat].left:
            return "left"
        if len(self.winners) == len(self.players):
            return "drawn"
        return "won" if self.seat in self.winners else "lost"

    def gain(self, points: int) -> int:
        """The points, signed so that more is better."""
        return -points if self.lowest_wins else points


class StoredResult(NamedTuple):
    body: str
    code: str | None
    """None once the room is deleted."""
    people: Mapping[int, str] = {}
    """The id of the person at each seat that has a result."""


class Played(NamedTuple):
    """One of my matches."""

    result: Result
    code: str | None
    people: Mapping[int, str]

    def who(self, seat: int) -> tuple[str, str]:
        """What a player is known by from match to match: a level, an id, or else a name."""
        player, person = self.result.players[seat], self.people.get(seat)
        if player.bot:
            return "bot", player.bot
        first = min((other for other in self.people if self.people[other] == person), default=None)
        if person and seat == first and person != self.people.get(self.result.seat):
            return "person", person
        return "name", name_key(player.name)


def results_due(before: Room | None, room: Room, now: float) -> list[tuple[str, Result]]:
    """The results that this change settles, each with its person: at the end, or on leaving.

    Without `before`, those of all who sit in a finished room. It takes one finished round to have
    a result. A seat may come up twice, and its first result stands.
    """
    if room.match is None or not room.match.outcomes:
        return []
    if before and before.seats is room.seats and room.to_move is not None:
        return []  # An ordinary move.
    ends = room.status == "finished" and not (before and before.status == "finished")
    before = before or room
    return [
        (old.device, _result(before, room, seat, now))
        for seat, (old, new) in enumerate(zip(before.seats, room.seats, strict=True))
        if old.device and (ends or not new.device)
    ]


def _result(before: Room, room: Room, seat: int, now: float) -> Result:
    """`before` still has the seat of a person who is leaving."""
    match, history, mine = room.match, room.history, before.seats[seat]
    assert match is not None and mine.device is not None
    standing, left = match.standing, dict(history.left)
    rounds = tuple(
        RoundResult(
            scores=outcome.scores,
            winner=outcome.winner,
            helped=tuple(
                other
                for other in range(match.seats)
                if (index, other) in history.helped or index >= left.get(other, index + 1)
            ),
        )
        for index, outcome in enumerate(match.outcomes)
    )
    plays = zip(history.largest_plays, rounds, strict=True)
    return Result(
        match=f"{room.code}.{history.seeds[0].hash[:16]}",
        game=room.game.name,
        ended_at=now,
        seat=seat,
        host=mine.host,
        shared=mine.shared or len(before.seats_of(mine.device)) > 1,
        players=tuple(
            Player(
                name=each.name,
                bot=None if each.vacated else each.bot,
                face=each.face,
                left=index in left,
                total=standing.totals[index],
            )
            for index, each in enumerate(before.seats)
        ),
        rounds=rounds,
        winners=standing.winners,
        lowest_wins=match.rules.lowest_wins,
        partner=next((each for each in match.rules.team_of(seat) if each != seat), None),
        cut_short=match.stopped and match.rules.match_end != "host",
        largest_play=max(
            (sizes[seat] for sizes, each in plays if sizes and seat not in each.helped), default=0
        ),
    )


def my_matches(stored: Iterable[StoredResult], name: str) -> list[Played]:
    """Each match once, the earliest first. Damaged results are left out.

    Of several seats in one match, mine is the one with my name, else the host's, else the first.
    """
    by_match: dict[str, list[Played]] = {}
    for body, code, people in stored:
        with suppress(ValidationError):
            result = Result.model_validate_json(body)
            by_match.setdefault(result.match, []).append(Played(result, code, people))

    def likeness(played: Played) -> tuple[bool, bool, int]:
        result = played.result
        is_named = name_key(result.players[result.seat].name) == name_key(name)
        return is_named, result.host, -result.seat

    matches = []
    for seats in by_match.values():
        mine = max(seats, key=likeness)
        if len(seats) > 1:  # Also two browsers that played each other, and were linked later.
            mine = mine._replace(result=mine.result.model_copy(update={"shared": True}))
        matches.append(mine)
    return sorted(matches, key=lambda played: (played.result.ended_at, played.result.match))
