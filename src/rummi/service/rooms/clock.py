"""A room's clock. Times are seconds since 1970, and always passed in."""

from dataclasses import dataclass, replace
from typing import Self

from rummi.core.match_rules import MatchRules

SLOW_TURN = 3600
"""With this many seconds for a turn, people go away between their moves."""
_SHORTEST_TURN = 1.0  # With an empty bank and no delay, a turn would end as it began.


@dataclass(frozen=True, slots=True)
class Clock:
    seat: int | None
    """Whose turn is being timed; None for the wait before a deal."""
    allowed: float
    since: float | None
    """When it last started; None while it stands."""
    spent: float = 0.0
    """The time used before that."""
    banks: tuple[float, ...] | None = None

    @property
    def ends_at(self) -> float | None:
        """When the time runs out; None while the clock stands."""
        return None if self.since is None else self.since + self.allowed - self.spent

    def used(self, now: float) -> float:
        return self.spent + (0.0 if self.since is None else max(0.0, now - self.since))

    def left(self, now: float) -> float:
        return max(0.0, self.allowed - self.used(now))

    def stopped(self, now: float) -> Self:
        return replace(self, spent=self.used(now), since=None)

    def started(self, now: float) -> Self:
        return replace(self, since=now) if self.since is None else self

    def forgiving(self, outage_began: float, now: float) -> Self:
        """The clock as if it had stood since the outage began."""
        return self if self.since is None else self.stopped(outage_began).started(now)

    def passed_to(self, seat: int, rules: MatchRules, now: float) -> "Clock":
        if self.banks is None:
            return Clock(seat, rules.turn_seconds, now)
        charge = max(0.0, self.used(now) - rules.delay_seconds)
        banks = tuple(
            max(0.0, bank - charge) if owner == self.seat else bank
            for owner, bank in enumerate(self.banks)
        )
        return Clock(seat, max(_SHORTEST_TURN, rules.delay_seconds + banks[seat]), now, banks=banks)


def longest_turn(rules: MatchRules) -> int:
    """The most seconds that a turn can take; 0 without a clock."""
    turn = {"turn": rules.turn_seconds, "bank": rules.bank_seconds + rules.delay_seconds}
    return turn.get(rules.clock, 0)


def is_slow(rules: MatchRules) -> bool:
    return longest_turn(rules) >= SLOW_TURN


def clock_for_round(rules: MatchRules, seats: int, starter: int, now: float) -> Clock | None:
    if rules.clock == "none":
        return None
    banks = (float(rules.bank_seconds),) * seats if rules.clock == "bank" else None
    return Clock(None, 0.0, None, banks=banks).passed_to(starter, rules, now)
