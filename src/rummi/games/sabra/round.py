"""A round of Sabra for programs. The state stays private, so that it is free to change."""

from __future__ import annotations

from dataclasses import dataclass
from os import PathLike

from rummi.core.rules import Rules
from rummi.games.match import Match
from rummi.games.sabra.game import SABRA
from rummi.games.sabra.moves import Draw, Lay
from rummi.games.sabra.view import View


@dataclass(frozen=True, slots=True, repr=False)
class Round:
    """An immutable round, from `Round.deal`. Seats count from 0."""

    _match: Match

    @classmethod
    def deal(
        cls, players: int, seed: int | str, rules: Rules | str | PathLike[str] = "standard"
    ) -> Round:
        """A new round. The same arguments give the same round, on every Python."""
        return cls(Match.new(SABRA, Rules.load(rules), players).deal(str(seed).encode()))

    @property
    def scores(self) -> tuple[int, ...] | None:
        """The scores by seat, or None until the round is over."""
        return self._match.outcomes[0].scores if self._match.outcomes else None

    def view(self, seat: int | None = None) -> View:
        """What a seat may see; by default, the seat whose turn it is."""
        state = self._match.state
        return SABRA.view(state, state.to_move if seat is None else range(self._match.seats)[seat])

    def after(self, move: Lay | Draw) -> Round:
        """The round once the seat whose turn it is has made `move`, or raise `IllegalMove`."""
        return Round(self._match.apply(move))
