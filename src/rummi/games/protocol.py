"""What rooms, records and the arena need of a game. Seats count from 0, in order of play."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

from rummi.core.match_rules import MatchRules
from rummi.core.messages import Message
from rummi.core.tiles import Tiles
from rummi.games.score_parts import Explanation
from rummi.games.wire import Objection, PublicDraft, WrittenView

Json = dict[str, Any]

TIMEOUT = "timeout"
"""The `do` of the move that ends a turn whose time is up. Only the server may submit it."""


class Outcome(NamedTuple):
    """How a round ended. `ending` is the game's own word for it, such as "out" or "blocked".

    Partners both have the score of their pair, and `winner` is the one of them who went out.
    """

    scores: tuple[int, ...]
    winner: int | None
    ending: str


class Standing(NamedTuple):
    """A match so far. `winners` is empty until it is over."""

    totals: tuple[int, ...]
    rounds_won: tuple[int, ...]
    over: bool
    winners: tuple[int, ...]


class RoundState(Protocol):
    """The part of a round's state that is the same in every game."""

    @property
    def starter(self) -> int: ...

    @property
    def to_move(self) -> int: ...

    @property
    def turn(self) -> int:
        """Grows whenever a new turn begins; a turn may take several moves."""

    @property
    def outcome(self) -> Outcome | None:
        """None while the round goes on."""


RulesT = TypeVar("RulesT", bound=MatchRules)
StateT = TypeVar("StateT", bound=RoundState)
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT")


class Game(Protocol[RulesT, StateT, MoveT, ViewT]):
    """One game, as pure functions. States, moves and views are immutable and pickle."""

    name: str
    title: Message
    blurb: Message
    how_to_play: tuple[Message, ...]
    """A few sentences for a newcomer, which hold under any house rules."""
    rules_type: type[RulesT]
    seat_counts: range
    usual_seats: int | None
    """The head count that the game is meant for, if it has one."""

    def seat_counts_under(self, rules: RulesT) -> range:
        """Those of `seat_counts` that these rules allow, such as only four for partners."""

    def start(self, rules: RulesT, seats: int, seed: bytes, starter: int | None) -> StateT:
        """A newly dealt round. With no `starter`, the game chooses one from the seed."""

    def apply(self, state: StateT, move: MoveT) -> StateT:
        """The state after the seat to move makes `move`, or raise `IllegalMove`."""

    def view(self, state: StateT, seat: int | None) -> ViewT:
        """What a seat may see; None is a watcher. Racks are shown once the round is over."""

    def uncovered(self, state: StateT) -> StateT:
        """The state for looking back: its views and its move's words hide no discard."""

    def sample(self, view: ViewT, random: Random) -> StateT:
        """A state that fits the view, with all that is hidden dealt at random."""

    def tiles(self, state: StateT) -> Tiles:
        """Every tile of the round, wherever it lies."""

    def timeout(self, state: StateT, draft: object) -> MoveT:
        """The move for a turn whose time is up. `draft` is the latest, and may be malformed."""

    def public_draft(self, state: StateT, draft: object) -> PublicDraft | None:
        """A half-made turn as the others may see it. None if it is malformed."""

    def judge_draft(self, view: ViewT, draft: object) -> Objection | None:
        """Why the seat to move could not end its turn with this draft, or None if it could.

        Raises `InputError` if the draft is malformed.
        """

    def standing(
        self, rules: RulesT, seats: int, outcomes: Sequence[Outcome], stopped: bool
    ) -> Standing:
        """The totals after these rounds, and the winners if the match is over or `stopped`."""

    def read_move(self, data: Mapping[str, object]) -> MoveT:
        """A move from its JSON form, `{"do": …}`, or raise `InputError`."""

    def read_reply(self, view: ViewT, reply: object) -> object:
        """A bot's reply with this game's shorthands turned into moves; anything else as it is."""

    def write_move(self, move: MoveT) -> Mapping[str, Any]:
        """The JSON form of a move, as the `wire` module of the game describes it."""

    def write_view(self, view: ViewT) -> WrittenView:
        """The JSON form of a view. The `wire` module of the game lists the fields that it adds."""

    def describe_move(self, state: StateT, names: Sequence[str]) -> Message:
        """The move that led to `state`, in words that everyone may read.

        For a timeout or a penalty, that is what happened and by which rule.
        """

    def was_penalised(self, state: StateT) -> bool:
        """Whether the move that led to `state` was a timeout or cost a penalty."""

    def describe_outcome(self, outcome: Outcome, names: Sequence[str]) -> Message:
        """One sentence on how the round ended and who won it."""

    def explain_scores(self, state: StateT, names: Sequence[str]) -> Explanation:
        """The parts of each seat's score in a finished round. Everyone may read them."""

    def largest_plays(self, state: StateT) -> tuple[int, ...]:
        """The most tiles that each seat laid in one turn of the round. Empty if that is no feat."""


AnyGame = Game[Any, Any, Any, Any]
