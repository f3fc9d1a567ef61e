"""A round of any game for programs. The state stays private, so that it is free to change."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from typing import Any

from rummi.core.match_rules import MatchRules
from rummi.games.match import Match
from rummi.solver import Play


@dataclass(frozen=True, slots=True, repr=False)
class Round:
    """An immutable round, from `Round.deal`. Seats count from 0."""

    _match: Match

    @classmethod
    def deal(
        cls,
        players: int,
        seed: int | str,
        rules: MatchRules | str | PathLike[str] = "standard",
        *,
        game: str = "sabra",
    ) -> Round:
        """A new round. The same arguments give the same round, on every Python."""
        from rummi.games.catalog import find_game  # Here, so that `import rummi` stays quick.

        chosen = find_game(game)
        return cls(
            Match.new(chosen, chosen.rules_type.load(rules), players).deal(str(seed).encode())
        )

    @property
    def scores(self) -> tuple[int, ...] | None:
        """The scores by seat, or None until the round is over."""
        return self._match.outcomes[0].scores if self._match.outcomes else None

    def view(self, seat: int | None = None) -> Any:
        """What a seat may see; by default, the seat whose turn it is."""
        game, state, seats = self._match.game, self._match.state, range(self._match.seats)
        return game.view(state, state.to_move if seat is None else seats[seat])

    def after(self, move: object) -> Round:
        """The round once the seat whose turn it is has made `move`, or raise `IllegalMove`.

        That is whatever a bot may answer, a move as a record writes it included.
        """
        game = self._match.game
        if isinstance(move, Mapping):
            move = game.read_move(move)
        elif move is None or isinstance(move, Play):
            move = game.read_reply(self.view(), move)
        return Round(self._match.apply(move))
