"""The environment: an episode is one round, and the reward is its score."""

from __future__ import annotations

from os import PathLike
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt
from rummi.core.rules import Rules
from rummi.core.tiles import TILES, Tiles
from rummi.env import observation
from rummi.env.actions import ACTIONS, LAY, allowed, masked, move_of
from rummi.games.match import Match
from rummi.games.sabra.game import SABRA
from rummi.games.standing import gain


def env(
    players: int = 2,
    rules: Rules | str | PathLike[str] = "standard",
    render_mode: str | None = None,
) -> AECEnv[str, dict[str, Any], Any]:
    """One round of Sabra for `player_0`, `player_1` and so on. See docs/programmers/bots.md."""
    return OrderEnforcingWrapper(SabraEnv(players, Rules.load(rules), render_mode))


class SabraEnv(AECEnv[str, dict[str, Any], Any]):
    metadata = {  # noqa: RUF012
        "name": "rummi_sabra_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, players: int, rules: Rules, render_mode: str | None) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        if render_mode not in (None, *self.metadata["render_modes"]):
            message = Message(
                "The render mode is “ansi” or “human”, not “{mode}”.", mode=excerpt(render_mode)
            )
            raise InputError("unknown-render-mode", message)
        Match.new(SABRA, rules, players)
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._rules = rules
        self._random = Random()
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, observation.highest(rules, players), dtype=np.int16),
                action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random = Random(int(seed))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._state = SABRA.start(self._rules, len(self.agents), self._random.randbytes(32), None)
        self._set_picked(Tiles())

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        mask = np.zeros(ACTIONS, np.int8)
        picked = Tiles()
        if seat == self._state.to_move:
            mask[list(self._allowed)] = 1
            picked = self._picked
        numbers = observation.encode(SABRA.view(self._state, seat), seat, picked)
        return {"observation": numbers, "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self._state.outcome is not None:
            self._was_dead_step(action)
            return
        if action is None or int(action) not in self._allowed:
            raise masked(action)
        if action < LAY:
            self._set_picked(Tiles((*self._picked, TILES[int(action)])))
            return
        move = move_of(int(action), self._state.position, self._picked)
        self._state = SABRA.apply(self._state, move)
        self._set_picked(Tiles())
        if outcome := self._state.outcome:
            for seat, agent in enumerate(self.agents):
                self.rewards[agent] = float(gain(self._rules, outcome.scores[seat]))
                self.terminations[agent] = True
                self.infos[agent] = {"won": seat == outcome.winner}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        state = self._state
        racks = [Tiles(sorted(rack)) for rack in state.racks]
        lines = [f"table: {state.table}", f"pool: {len(state.pool)}"]
        lines += [f"{name}: {rack}" for name, rack in zip(self.possible_agents, racks, strict=True)]
        if self.render_mode == "human":
            print(*lines, sep="\n", end="\n\n")
        return "\n".join(lines) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _set_picked(self, picked: Tiles) -> None:
        state = self._state
        self._picked = picked
        self._allowed = (
            set() if state.outcome else allowed(SABRA.view(state, state.to_move), picked)
        )
        self.agent_selection = self.possible_agents[state.to_move]
