"""Playing the deals of a contest. This is what runs on a worker."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from threading import Lock
from typing import NamedTuple

from rummi.arena.entrants import Entrant, entrant
from rummi.bots.foreign.loading import fault_of
from rummi.bots.protocol import MOVE_SECONDS
from rummi.core.match_rules import MatchRules
from rummi.games.match import Match
from rummi.games.protocol import AnyGame, Outcome
from rummi.games.standing import gain, teams
from rummi.records.record import Record, RoundRecord
from rummi.records.record_file import dumps
from rummi.records.seed import Seed

# A Dask worker's threads share `random` and the standard output.
_ONE_AT_A_TIME = Lock()


class Contest(NamedTuple):
    """The bots that play, and how. `folder` is searched first for `module:Class` bots.

    Those have `seconds` for a move, or with 0 no limit.
    """

    game: AnyGame
    rules: MatchRules
    bots: tuple[str, ...]
    seed: int = 0
    keep_records: bool = False
    folder: str = "."
    seconds: float = MOVE_SECONDS

    def entrants(self) -> list[Entrant]:
        """The bots, ready to play, or raise `InputError`."""
        Match.new(self.game, self.rules, len(self.bots))
        with redirect_stdout(sys.stderr):
            return [
                entrant(self.game, name, player, self.folder, self.seconds)
                for player, name in enumerate(self.bots)
            ]


class Forfeit(NamedTuple):
    """A round that a bot lost by raising, hanging or an illegal move.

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
        bots = contest.entrants()
        return [[_play(contest, bots, deal, each) for each in rotations] for deal in deals]


def _play(contest: Contest, bots: Sequence[Entrant], deal: int, rotation: int) -> Round:
    game, seats = contest.game, len(bots)
    players = [(seat + rotation - 1) % seats for seat in range(seats)]
    seed = Seed.new(f"arena {contest.seed} deal {deal}")
    # Fresh bots and a seeded `random` keep a round apart from those that its worker played before.
    round_key = f"bots {contest.seed} {deal} {rotation}"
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
                move = bots[players[seat]](game.view(state, seat), round_key)
                state = game.apply(state, move)
            except Exception as error:
                reason = fault_of(error)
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
    """Each seat's share of the win. Partners both have their pair's.

    A seat that forfeits cannot win, nor can its partner. If no other seat does, the best other
    score takes the win.
    """
    seats = len(outcome.scores)
    left = [team for team in teams(rules, seats) if forfeited.isdisjoint(team)]
    winners = [team for team in left if outcome.winner in team]
    if forfeited and not winners:
        gains = {team: gain(rules, outcome.scores[team[0]]) for team in left}
        winners = [team for team, score in gains.items() if score == max(gains.values())]
    return [1 / len(winners) if rules.team_of(seat) in winners else 0.0 for seat in range(seats)]
