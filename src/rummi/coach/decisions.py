"""Which of a player's decisions cost most, judged only by what that player could see."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from rummi.bots.sabra import bags
from rummi.bots.sabra.expert.beliefs import Beliefs, Style
from rummi.bots.sabra.expert.oracle import OutOfNodes
from rummi.bots.sabra.gifts import gift_weights
from rummi.coach.playouts import SECOND, after, oracle_for, winner_of
from rummi.core.tiles import Tiles
from rummi.games.sabra.view import View
from rummi.solver import best_tiles

MOST_NAMED = 3

_CLEAR = 2.5  # Standard errors. Chance alone gets so far once in 160 times.
_LEAST_LOSS = 0.03
_LEAST_DEALS = 30
_MOST_DEALS = 2000
_FINALISTS = 4
_SHARE_TO_CONFIRM = 0.4
_NODES_PER_DEAL = SECOND // 12_000  # For each seat: dealing the hidden tiles is slow Python.
_NODES_TO_FIND = SECOND // 50


class Decision(NamedTuple):
    """After `at` moves, laying `better` would have won with `best`, and the move made with `made`.

    No tiles mean a draw or a pass. `margin` is half the 95% interval of the difference.
    """

    at: int
    better: Tiles
    best: float
    made: float
    margin: float


def costliest(turns: Mapping[int, tuple[View, Tiles]], nodes: int) -> list[Decision] | None:
    """Up to `MOST_NAMED` clear mistakes, worst first, or None if `nodes` are too few to tell.

    `turns` has the view and the tiles laid, by the number of moves before. The suspects are halved
    until a few are left. Those are measured on new deals, since the luck that singled them out
    would else count as their loss.
    """
    trials = [_Trial(at, view, laid, other_moves(view, laid)) for at, (view, laid) in turns.items()]
    trials = [trial for trial in trials if trial.others]
    stages = max((len(trials) - 1) // _FINALISTS, 1).bit_length()
    for _ in range(stages):
        for trial in trials:
            trial.play(int(nodes * (1 - _SHARE_TO_CONFIRM)) // stages // len(trials))
        trials.sort(key=_Trial.suspicion, reverse=True)
        # Whoever misses a way out mostly misses it again, and one such mark says it all.
        for repeated in [trial for trial in trials if trial.missed_a_way_out][1:]:
            trials.remove(repeated)
        del trials[max(-(-len(trials) // 2), _FINALISTS) :]
    for trial in trials:
        trial.start_anew()
        trial.play(int(nodes * _SHARE_TO_CONFIRM) // len(trials))
    if any(trial.deals < _LEAST_DEALS for trial in trials):
        return None
    found = [decision for trial in trials if (decision := trial.verdict())]
    return sorted(found, key=lambda each: each.made - each.best)[:MOST_NAMED]


def holding_beats(view: View, tiles: Tiles, nodes: int) -> Decision | None:
    """The case for drawing instead of laying `tiles`, if that is clearly better."""
    trial = _Trial(view.turn, view, tiles, [Tiles()])
    trial.play(nodes // 3)
    if trial.suspicion() < _LEAST_LOSS:
        return None
    trial.play(nodes - nodes // 3)
    return trial.verdict()


def other_moves(view: View, laid: Tiles) -> list[Tiles]:
    """What else was worth a thought: drawing, the play that gives least away, and the largest."""
    position = view.position
    largest = best_tiles(position, budget=_NODES_TO_FIND)
    if largest is None or len(laid) == len(view.rack):
        return []
    moves = [largest]
    if len(largest) < len(view.rack):
        weights = gift_weights(view.rules.box(), bags.of(view.table.tiles), bags.of(view.rack))
        moves += [best_tiles(position, weights, budget=_NODES_TO_FIND) or Tiles(), Tiles()]
    return [move for move in dict.fromkeys(moves) if sorted(move) != sorted(laid)]


class _Trial:
    """The move made and the `others`, each played out on the same deals of the hidden tiles."""

    def __init__(self, at: int, view: View, laid: Tiles, others: Sequence[Tiles]) -> None:
        self._at, self._view, self._laid, self.others = at, view, laid, others
        self._oracle = oracle_for(view.rules, 0)
        self._beliefs = Beliefs(view, self._oracle)
        self._random = Random(f"{bags.of(view.rack):x} {view.turn}")
        self._wins: dict[Tiles, list[bool]] = {move: [] for move in (laid, *others)}

    @property
    def deals(self) -> int:
        return len(self._wins[self._laid])

    @property
    def missed_a_way_out(self) -> bool:
        return len(self.others[0]) == len(self._view.rack)

    def play(self, nodes: int) -> None:
        self._oracle.nodes = nodes
        with suppress(OutOfNodes):
            while self.deals < _MOST_DEALS:
                for wins, won in zip(self._wins.values(), self._play_a_deal(), strict=True):
                    wins.append(won)

    def start_anew(self) -> None:
        """Forget the deals so far, and all the other moves but the best."""
        self.others = [self._best]
        self._wins = {move: [] for move in (self._laid, *self.others)}

    def suspicion(self) -> float:
        """How much the move made may well have cost."""
        return sum(self._loss()) if self.deals > 1 else 1

    def verdict(self) -> Decision | None:
        if self.deals < _LEAST_DEALS:
            return None
        loss, error = self._loss()
        if loss < max(_CLEAR * error, _LEAST_LOSS):
            return None
        best, made = (fmean(self._wins[move]) for move in (self._best, self._laid))
        return Decision(self._at, self._best, best, made, 1.96 * error)

    @property
    def _best(self) -> Tiles:
        return max(self.others, key=lambda move: sum(self._wins[move]))

    def _loss(self) -> tuple[float, float]:
        """The best other move's lead, and its standard error."""
        pairs = zip(self._wins[self._best], self._wins[self._laid], strict=True)
        gaps = [best - made for best, made in pairs]
        return fmean(gaps), stdev(gaps) / sqrt(len(gaps))

    def _play_a_deal(self) -> list[bool]:
        oracle, random = self._oracle, self._random
        oracle.spend(_NODES_PER_DEAL * len(self._view.rack_sizes))
        world, styles = self._beliefs.sample(random)
        eager = {seat for seat, style in styles.items() if style is Style.EAGER}
        return [
            winner_of(after(world, bags.of(move)), eager, oracle, random) == world.me
            for move in self._wins
        ]
