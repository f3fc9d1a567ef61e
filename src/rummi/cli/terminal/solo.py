"""A match of one person against bots, kept as a record so that it can be saved and taken back."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rummi.bots.catalog import create, seat_name
from rummi.bots.foreign.process import BotProcess
from rummi.cli.terminal.screen import say
from rummi.core.errors import RummiError
from rummi.core.rules import Rules
from rummi.games.match import Match
from rummi.games.sabra.game import SABRA
from rummi.games.sabra.moves import Move
from rummi.games.sabra.state import State
from rummi.records.record import Record, RoundRecord
from rummi.records.replay import frames, replay
from rummi.records.seed import Seed

YOU = 0


def new_record(rules: Rules, bots: int, level: str) -> Record:
    Match.new(SABRA, rules, bots + 1)
    names = ["You"]
    for _ in range(bots):
        names.append(seat_name(SABRA.name, level, names))
    return Record(SABRA, rules, tuple(names))


class Solo:
    def __init__(self, record: Record, level: str) -> None:
        self.record = record
        self.level = level
        self.match = replay(record)
        self._own_bot: BotProcess | None = None
        if ":" not in level:
            create(SABRA.name, level)  # Refuses an unknown level now, not in mid-round.

    def load_own_bot(self) -> None:
        """Start the `module:Class` that is the level. No saved file may cause this call."""
        self._own_bot = BotProcess(self.level, str(Path.cwd()), rounds_at_once=self.match.seats)

    @property
    def state(self) -> State:
        state: State = self.match.state
        return state

    def deal(self) -> None:
        seed = Seed.new()
        self.match = self.match.deal(seed.value, self.record.starter)
        self.record = self.record._replace(rounds=(*self.record.rounds, RoundRecord(seed)))

    def move(self, move: Move) -> None:
        self.match = self.match.apply(move)
        self._set_moves((*self.record.rounds[-1].moves, move))

    def bots_move(self) -> Iterator[State]:
        """Let the bots play up to the person's turn, giving the state after each move."""
        while self.match.in_round and self.state.to_move != YOU:
            try:
                self.move(self._bot_move(self.state.to_move))
            except RummiError as fault:
                say(
                    f"{self.record.players[self.state.to_move]} loses its turn. {fault}",
                    style="red",
                )
                self.move(SABRA.timeout(self.state, None))
            yield self.state

    def take_back(self) -> bool:
        """Undo the person's latest move in this round. Returns False if there was none."""
        current = len(self.record.rounds) - 1
        matches = [frame.match for frame in frames(self.record) if frame.round == current]
        mine = [at for at, match in enumerate(matches[:-1]) if match.state.to_move == YOU]
        if mine:
            self.match = matches[mine[-1]]
            self._set_moves(self.record.rounds[-1].moves[: mine[-1]])
        return bool(mine)

    def stop(self) -> None:
        self.match = self.match.stop()
        self.record = self.record._replace(stopped=True)

    def _bot_move(self, seat: int) -> Any:
        view = SABRA.view(self.state, seat)
        if self._own_bot is None:
            return create(SABRA.name, self.level).move(view)
        return self._own_bot.move(SABRA, view, f"{len(self.record.rounds)} {seat}")

    def _set_moves(self, moves: tuple[Move, ...]) -> None:
        *earlier, current = self.record.rounds
        scores = None if self.state.outcome is None else self.state.outcome.scores
        current = current._replace(moves=moves, scores=scores)
        self.record = self.record._replace(rounds=(*earlier, current))
