"""Playing the deals of a contest. This is what runs on a worker."""

from __future__ import annotations

import random
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from rummi.arena.entrants import BOT_FAULTS, bot_maker, describe_error
from rummi.bots.protocol import Bot
from rummi.core.errors import RummiError
from rummi.core.match_rules import MatchRules
from rummi.games.match import Match
from rummi.games.protocol import AnyGame, Outcome
from rummi.games.standing import gain
from rummi.records.record import Record, RoundRecord
from rummi.records.record_file import dumps
from rummi.records.seed import Seed

_PACKAGE = Path(__file__).parents[1]
# A Dask worker's threads share `random` and the standard output.
_ONE_AT_A_TIME = Lock()


class Contest(NamedTuple):
    """The bots that play, and how. `folder` is searched first for `module:Class` bots."""

    game: AnyGame
    rules: MatchRules
    bots: tuple[str, ...]
    seed: int = 0
    keep_records: bool = False
    folder: str = "."

    def makers(self) -> list[Callable[[], Bot]]:
        """For each bot a function that makes a new one, or raise `InputError`."""
        Match.new(self.game, self.rules, len(self.bots))
        with redirect_stdout(sys.stderr):
            return [bot_maker(self.game, name, self.folder) for name in self.bots]


class Forfeit(NamedTuple):
    """A round that a bot lost by raising or by an illegal move.

    `player` is an index into the contest's bots. The other numbers count from 1.
    """

    player: int
    deal: int
    rotation: int
    move: int
    reason: str


class Round(NamedTuple):
    """One deal in one rotation. `wins` and `scores` are in the order of the contest's bots."""

    deal: int
    rotation: int
    wins: tuple[float, ...]
    scores: tuple[int, ...]
    forfeits: tuple[Forfeit, ...]
    record: str | None


def play_deals(contest: Contest, deals: range) -> list[list[Round]]:
    """For each deal, its rounds: one for every rotation of the seats."""
    rotations = range(1, len(contest.bots) + 1)
    # What a bot prints must not end up among the results.
    with _ONE_AT_A_TIME, redirect_stdout(sys.stderr):
        makers = contest.makers()
        return [[_play(contest, makers, deal, each) for each in rotations] for deal in deals]


def _play(contest: Contest, makers: Sequence[Callable[[], Bot]], deal: int, rotation: int) -> Round:
    game, seats = contest.game, len(makers)
    players = [(seat + rotation - 1) % seats for seat in range(seats)]
    seed = Seed.new(f"arena {contest.seed} deal {deal}")
    # Fresh bots and a seeded `random` keep a round apart from those that its worker played before.
    random.seed(f"bots {contest.seed} {deal} {rotation}")
    bots: dict[int, Bot] = {}
    forfeits: dict[int, Forfeit] = {}
    moves: list[object] = []
    state = Match.new(game, contest.rules, seats).deal(seed.value, starter=0).state
    while state.outcome is None:
        seat = state.to_move
        if seat in forfeits:
            move = game.timeout(state, None)
            state = game.apply(state, move)
        else:
            try:
                if seat not in bots:
                    bots[seat] = makers[players[seat]]()
                move = bots[seat].move(game.view(state, seat))
                state = game.apply(state, move)
            except BOT_FAULTS as error:
                reason = _reason(error)
                forfeits[seat] = Forfeit(players[seat], deal, rotation, len(moves) + 1, reason)
                continue
        moves.append(move)
    record = None
    if contest.keep_records:
        names = tuple(contest.bots[player] for player in players)
        played = RoundRecord(seed, tuple(moves), state.outcome.scores)
        record = dumps(Record(game, contest.rules, names, (played,), stopped=True, starter=0))
    wins = _wins(contest.rules, state.outcome, forfeited=set(forfeits))
    seat_of = [players.index(player) for player in range(seats)]
    return Round(
        deal,
        rotation,
        wins=tuple(wins[seat] for seat in seat_of),
        scores=tuple(state.outcome.scores[seat] for seat in seat_of),
        forfeits=tuple(forfeits.values()),
        record=record,
    )


def _wins(rules: MatchRules, outcome: Outcome, forfeited: set[int]) -> list[float]:
    """Each seat's share of the win.

    A seat that forfeits cannot win. If no other seat does, the best other score takes the win.
    """
    seats = range(len(outcome.scores))
    winners = [seat for seat in seats if seat == outcome.winner and seat not in forfeited]
    if forfeited and not winners:
        rest = {seat: gain(rules, outcome.scores[seat]) for seat in seats if seat not in forfeited}
        winners = [seat for seat, score in rest.items() if score == max(rest.values())]
    return [1 / len(winners) if seat in winners else 0.0 for seat in seats]


def _reason(error: BaseException) -> str:
    """What went wrong and, if it was in the bot's own code, on which line."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not Path(frame.filename).is_relative_to(_PACKAGE)]
    if isinstance(error, RummiError) and not own:
        return f"Illegal move: {error}"
    frame = (own or frames)[-1]
    return f"{describe_error(error)} ({Path(frame.filename).name}, line {frame.lineno})"
