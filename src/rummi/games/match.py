"""A match of any game: the rounds finished and the one in play."""

from __future__ import annotations

from typing import Any, NamedTuple

from rummi.core.errors import IllegalMove, InputError
from rummi.core.match_rules import MatchRules
from rummi.core.messages import Message
from rummi.games.protocol import AnyGame, Outcome, Standing


class Match(NamedTuple):
    """The outcomes of the finished rounds, and the state of the latest one. Immutable.

    `state` is None before the first deal, and stays on a finished round until the next. The moves
    are not kept, so a late move costs no more than an early one.
    """

    game: AnyGame
    rules: MatchRules
    seats: int
    outcomes: tuple[Outcome, ...] = ()
    state: Any = None
    stopped: bool = False

    @classmethod
    def new(cls, game: AnyGame, rules: MatchRules, seats: int) -> Match:
        """A match before its first deal, or `InputError` if it cannot work."""
        allowed = game.seat_counts_under(rules)
        if seats not in allowed and len(rules.team_of(0)) > 1:
            message = Message("Partners need four players, not {seats}.", seats=seats)
            raise InputError("head-count", message)
        if seats not in allowed:
            message = Message(
                "{game} is for {least} to {most} players, not {seats}.",
                game=game.title,
                least=allowed[0],
                most=allowed[-1],
                seats=seats,
            )
            raise InputError("head-count", message)
        return cls(game, rules.for_seats(seats), seats)

    @property
    def in_round(self) -> bool:
        return self.state is not None and self.state.outcome is None and not self.stopped

    @property
    def standing(self) -> Standing:
        return self.game.standing(self.rules, self.seats, self.outcomes, self.stopped)

    def deal(self, seed: bytes, starter: int | None = None) -> Match:
        """The match with its next round dealt. `starter` counts only for the first round."""
        if self.in_round:
            raise IllegalMove("round-in-play", Message("The round is not over yet."))
        if self.standing.over:
            raise IllegalMove("match-over", Message("The match is over."))
        if self.state is not None:
            starter = (self.state.starter + 1) % self.seats
        return self._replace(state=self.game.start(self.rules, self.seats, seed, starter))

    def apply(self, move: object) -> Match:
        """The match after the seat whose turn it is has made `move`, or raise `IllegalMove`."""
        if not self.in_round:
            raise IllegalMove("no-round", Message("No round is in play."))
        state = self.game.apply(self.state, move)
        outcomes = self.outcomes if state.outcome is None else (*self.outcomes, state.outcome)
        return Match(self.game, self.rules, self.seats, outcomes, state)

    def stop(self) -> Match:
        """The match ended early, as by the host. A round still in play is not scored."""
        return self._replace(stopped=True)
