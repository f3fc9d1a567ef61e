"""What is certain about a round of Sabra: the plays that were there, and who let whom out.

A mark states a fact that the solver has proven. Whether it was a mistake is another matter, so
advice is a separate sentence and never says so.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from rummi.coach.exercise import Exercise
from rummi.coach.shared_budget import REVIEW_BUDGET, most_tiles
from rummi.core.messages import Message, Plural
from rummi.core.position import Position
from rummi.core.tiles import Tiles
from rummi.games.sabra.state import Event, State

Kind = Literal["could-go-out", "could-open", "could-play", "let-out"]

ADVICE: dict[Kind, Message] = {
    "could-go-out": Message(
        "When few of your tiles are left over, try each of them against the whole table."
    ),
    "could-open": Message(
        "Opening early lets you use the table. Waiting hides your tiles, but risks a full rack."
    ),
    "could-play": Message(
        "Holding tiles back is often right: it gives nothing away. It costs you if someone else "
        "goes out first."
    ),
    "let-out": Message(
        "Their rack was hidden from you. When an opponent is close to going out, weigh the "
        "points you shed against what each new tile offers them."
    ),
}


class Mark(NamedTuple):
    """A fact about the move with number `move`, which `seat` made. Moves count from 1.

    The proof is that `player` could lay `tiles` in `position`, which arose after `at` moves.
    `moves` are all those of the seat of which the same is true.
    """

    kind: Kind
    seat: int
    move: int
    fact: Message
    player: int
    at: int
    position: Position
    tiles: Tiles
    moves: tuple[int, ...] = ()

    @property
    def exercise(self) -> Exercise:
        return Exercise(self.position, 1 if self.kind == "could-open" else len(self.tiles))

    @property
    def demonstration(self) -> Position:
        """The position whose best play lays just these tiles.

        A tidy play costs far more than the fact, so it is sought only when someone asks to see it.
        """
        return replace(self.position, rack=self.tiles)


class Review(NamedTuple):
    """A seat has one of the `marks` for each kind. `unsettled` moves were left open."""

    marks: list[Mark]
    unsettled: int

    @property
    def caveat(self) -> Message | None:
        message = Plural(
            "The search could not settle {n} move in time, so a mark may be missing.",
            "The search could not settle {n} moves in time, so marks may be missing.",
            self.unsettled,
        )
        return message if self.unsettled else None


def review(
    states: Sequence[State], names: Sequence[str], total_budget: int = REVIEW_BUDGET
) -> Review:
    """The review of a round, given its states from the deal on."""
    turns = {at: state.position for at, state in enumerate(states) if state.outcome is None}
    best = most_tiles(turns, total_budget * 2 // 3)
    events = [state.history[-1] for state in states[1:]]
    # A play lets the next player out only if the table before it would not have done so too.
    without_play = {
        at: replace(turns[at + 1], table=states[at].table)
        for at, event in enumerate(events)
        if event.played and at + 1 in turns and _empties(turns[at + 1], best[at + 1].tiles)
    }
    otherwise = most_tiles(without_play, total_budget // 3)
    marks: list[Mark] = []
    for at, event in enumerate(events):
        marks.extend(_missed(at, turns[at], event, best[at].tiles, names[event.seat]))
        most = otherwise.get(at)
        if most and most.proven and not _empties(without_play[at], most.tiles):
            marks.append(_let_out(at, states, names))
    unsettled = {at for each in (best, otherwise) for at, most in each.items() if not most.proven}
    alike: dict[tuple[int, Kind], list[Mark]] = {}
    for mark in marks:
        alike.setdefault((mark.seat, mark.kind), []).append(mark)
    merged = [_merged(each, names[seat]) for (seat, _), each in alike.items()]
    return Review(sorted(merged, key=lambda mark: mark.move), len(unsettled))


def _merged(marks: Sequence[Mark], name: str) -> Mark:
    """One mark for several of a kind, shown by the most telling of them."""
    shown, count = marks[0], len(marks)
    match shown.kind:
        case "could-go-out":
            fact = Plural(
                "{name} could have gone out here, and in {n} later turn.",
                "{name} could have gone out here, and in {n} later turns.",
                count - 1,
                name=name,
            )
        case "could-open":
            fact = Plural(
                "{name} could have opened here, and in {n} later turn.",
                "{name} could have opened here, and in {n} later turns.",
                count - 1,
                name=name,
            )
        case "could-play":
            shown = max(marks, key=lambda mark: len(mark.tiles))
            fact = Plural(
                "{name} kept playable tiles in {n} turn, most of them here.",
                "{name} kept playable tiles in {n} turns, most of them here.",
                count,
                name=name,
            )
        case "let-out":
            shown = marks[-1]
            fact = Plural(
                "{fact} {n} earlier play opened a way out too.",
                "{fact} {n} earlier plays opened a way out too.",
                count - 1,
                fact=shown.fact,
            )
    moves = tuple(mark.move for mark in marks)
    return shown._replace(fact=fact if count > 1 else shown.fact, moves=moves)


def _empties(position: Position, tiles: Tiles) -> bool:
    return len(tiles) == len(position.rack)


def _missed(at: int, position: Position, event: Event, best: Tiles, name: str) -> Iterator[Mark]:
    kind: Kind
    if event.kind == "redeal" or len(event.played) >= len(best):
        return
    if _empties(position, best):
        kind, fact = "could-go-out", Message("{name} could have gone out here.", name=name)
    elif event.played:
        return
    elif not position.opened:
        kind, fact = "could-open", Message("{name} could have opened here.", name=name)
    else:
        kind, fact = "could-play", _unplayed(event, len(best), name)
    yield Mark(kind, event.seat, at + 1, fact, event.seat, at, position, best)


def _unplayed(event: Event, count: int, name: str) -> Message:
    if event.drew:
        return Plural(
            "{name} drew while {n} tile was playable.",
            "{name} drew while {n} tiles were playable.",
            count,
            name=name,
        )
    return Plural(
        "{name} passed while {n} tile was playable.",
        "{name} passed while {n} tiles were playable.",
        count,
        name=name,
    )


def _let_out(at: int, states: Sequence[State], names: Sequence[str]) -> Mark:
    before, after = states[at], states[at + 1]
    position, player = after.position, after.to_move
    who = {"name": names[before.to_move], "next": names[player]}
    if at + 2 < len(states) and not states[at + 2].racks[player]:
        fact = Message("This play by {name} let {next} out.", **who)
    else:
        fact = Message("This play by {name} gave {next} a way to go out.", **who)
    tiles = Tiles(sorted(position.rack))
    return Mark("let-out", before.to_move, at + 1, fact, player, at + 1, position, tiles)
