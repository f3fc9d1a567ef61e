"""One learner against bots, as a Gymnasium environment."""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from rummi.bots.catalog import create
from rummi.bots.protocol import Bot
from rummi.core.errors import IllegalMove
from rummi.core.messages import Message
from rummi.core.rules import Rules
from rummi.core.tiles import TILES, Tiles
from rummi.env import observation
from rummi.env.actions import ACTIONS, DRAW, LAY, allowed, masked, move_of
from rummi.games.match import Match
from rummi.games.round import Round
from rummi.games.sabra.game import SABRA
from rummi.games.sabra.view import View
from rummi.games.standing import gain

Observation = NDArray[np.int16]
_LEARNER = 0


def against(
    bots: Sequence[str | Bot], rules: Rules | str | PathLike[str] = "standard"
) -> gymnasium.Env[Observation, Any]:
    """One round of Sabra against these bots, by name or your own. See docs/programmers/bots.md."""
    named = [bots] if isinstance(bots, str) else bots
    others = [create(SABRA.name, bot) if isinstance(bot, str) else bot for bot in named]
    return SoloEnv(others, Rules.load(rules))


class SoloEnv(gymnasium.Env[Observation, Any]):
    def __init__(self, bots: Sequence[Bot], rules: Rules) -> None:
        self._bots, self._rules, self._seats = bots, rules, len(bots) + 1
        Match.new(SABRA, rules, self._seats)
        self.action_space = spaces.Discrete(ACTIONS)
        highest = observation.highest(rules, self._seats)
        self.observation_space = spaces.Box(0, highest, dtype=np.int16)
        self._allowed: set[int] = set()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._allowed = set()
        while not self._allowed:  # A bot can go out before the learner's first turn.
            self._go_on(Round.deal(self._seats, self.np_random.bytes(16).hex(), self._rules))
        return self._observation(), {}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An action that the mask forbids draws, since Gymnasium's own tools ignore masks."""
        if not self._allowed:
            raise IllegalMove("no-round", Message("No round is in play."))
        if not 0 <= int(action) < ACTIONS:
            raise masked(action)
        info = {"masked": int(action) not in self._allowed}
        action = DRAW if info["masked"] else int(action)
        if action < LAY:
            self._pick(Tiles((*self._picked, TILES[action])))
        else:
            self._go_on(self._round.after(move_of(action, self._view.position, self._picked)))
        if (outcome := self._view.outcome) is None:
            return self._observation(), 0.0, False, False, info
        reward = float(gain(self._rules, outcome.scores[_LEARNER]))
        return self._observation(), reward, True, False, {**info, "won": outcome.winner == _LEARNER}

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is allowed now."""
        return np.array([action in self._allowed for action in range(ACTIONS)])

    def _go_on(self, round: Round) -> None:
        """Let the bots play up to the learner's turn."""
        while round.scores is None and (view := round.view()).seat != _LEARNER:
            round = round.after(self._bots[view.seat - 1].move(view))
        self._round = round
        self._view: View = round.view(_LEARNER)
        self._pick(Tiles())

    def _pick(self, picked: Tiles) -> None:
        self._picked = picked
        self._allowed = set() if self._view.outcome else allowed(self._view, picked)

    def _observation(self) -> Observation:
        return observation.encode(self._view, _LEARNER, self._picked)
