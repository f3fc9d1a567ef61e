"""Each player's chance to win at points through a round, from every rack and the moves so far."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import exp, log, log1p
from operator import mul
from random import Random

from rummi.bots.sabra import bags
from rummi.bots.sabra.expert.beliefs import chance_of_eager
from rummi.bots.sabra.expert.oracle import OutOfNodes
from rummi.bots.sabra.expert.world import World
from rummi.coach.playouts import SECOND, oracle_for, winner_of
from rummi.coach.shared_budget import REVIEW_BUDGET, most_tiles
from rummi.core.kept import count_kept
from rummi.core.tiles import JOKER, Tiles
from rummi.games.sabra.state import Event, State
from rummi.games.sabra.view import view_for

FITTED = {
    "share of the playouts won": 1.48,
    "its logarithm": 0.216,
    "that share, if plays were missed": -2.15,
    "most sets broken in a play": 1.22,
    "plays": -1.03,
    "plays of all that was playable": 0.164,
}
"""What each feature adds to the logarithm of a seat's odds, from `scripts/fit_chances.py`.

The playouts take everyone to find every play, which few do. The last four correct for that.
"""

_POINTS = 30
_NODES_PER_POINT = SECOND * 7 // 4 // _POINTS
_NODES_PER_SHUFFLE = SECOND // 20_000
_MOST_PLAYOUTS = 400
_LEAST_PLAYOUTS = 8  # On average. With fewer, no chances are given.
# The previous point counts as so many playouts. That steadies the early points, whose playouts are
# long and few, and hardly delays the swings at the end.
_CARRIED_OVER = 30
_MISSES_THAT_TELL = 3

Features = list[tuple[float, ...]]
"""By seat, the values of the features in `FITTED`."""


def chances(states: Sequence[State]) -> dict[int, list[float]] | None:
    """The chances by seat, by the number of moves made. None if the tables are too tangled."""
    points = features(states)
    if points is None:
        return None
    found = {}
    for at, seats in points.items():
        odds = [exp(sum(map(mul, values, FITTED.values()))) for values in seats]
        found[at] = [each / sum(odds) for each in odds]
    if outcome := states[-1].outcome:
        found[len(states) - 1] = [float(seat == outcome.winner) for seat in range(len(odds))]
    return found


def features(states: Sequence[State]) -> dict[int, Features] | None:
    """At evenly spaced points, up to the last before the round is over."""
    last = len(states) - 1 - (states[-1].outcome is not None)
    stride, seats = last // _POINTS + 1, len(states[0].racks)
    shares, playouts, points = [1 / seats] * seats, 0, {}
    for at, skills in zip(range(last + 1), _skills(states), strict=False):
        if at % stride == last % stride:
            wins = _playout_wins(states[at])
            playouts += sum(wins)
            total = sum(wins) + _CARRIED_OVER
            shares = [
                (n + _CARRIED_OVER * old) / total for n, old in zip(wins, shares, strict=True)
            ]
            points[at] = [
                skill.features(share) for skill, share in zip(skills, shares, strict=True)
            ]
    return points if playouts >= _LEAST_PLAYOUTS * len(points) else None


def _playout_wins(state: State) -> list[int]:
    """How many playouts each seat wins, on shuffled pools."""
    view, seats = view_for(state, state.to_move), range(len(state.racks))
    world = World.seen(view)._replace(racks=tuple(map(bags.of, state.racks)), locked=0)
    eagerness = [chance_of_eager(view, seat) for seat in seats]
    oracle = oracle_for(state.rules, _NODES_PER_POINT)
    random = Random(f"{world.racks} {state.turn}")
    pool = sorted(state.pool)
    winners: Counter[int | None] = Counter()
    with suppress(OutOfNodes):
        for _ in range(_MOST_PLAYOUTS):
            oracle.spend(_NODES_PER_SHUFFLE)
            random.shuffle(pool)
            eager = {seat for seat in seats if random.random() < eagerness[seat]}
            winners[winner_of(world._replace(pool=tuple(pool)), eager, oracle, random)] += 1
    return [winners[seat] for seat in seats]


@dataclass
class _Skill:
    """What a seat's plays since its opening have shown."""

    plays: int = 0
    full_plays: int = 0
    most_broken: int = 0

    def note(self, before: State, event: Event, playable: Tiles) -> None:
        kept = count_kept(before.table, event.table, before.rules.one_after_thirteen)
        self.plays += 1
        self.full_plays += _numbered(event.played) >= _numbered(playable)
        self.most_broken = max(self.most_broken, len(before.table) - kept)

    def features(self, share: float) -> tuple[float, ...]:
        misses = min((self.plays - self.full_plays) / _MISSES_THAT_TELL, 1)
        counts = self.most_broken, self.plays, self.full_plays
        return share, log(share + 0.002), share * misses, *map(log1p, counts)


def _skills(states: Sequence[State]) -> Iterator[list[_Skill]]:
    """Before each move, and after the last, what every seat has shown so far."""
    skills = [_Skill() for _ in states[0].racks]
    plays = {
        at: state.position
        for at, state in enumerate(states[:-1])
        if state.position.opened and states[at + 1].history[-1].played
    }
    playable = most_tiles(plays, REVIEW_BUDGET // 5)
    for at, state in enumerate(states):
        yield skills
        if at in plays:
            skills[state.to_move].note(state, states[at + 1].history[-1], playable[at].tiles)


def _numbered(tiles: Tiles) -> int:
    """Jokers are left out, since keeping one is no oversight."""
    return len(tiles) - tiles.count(JOKER)
