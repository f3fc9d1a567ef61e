"""How much one client may ask for. docs/hosting.md states these figures."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from rummi.core.errors import RummiError
from rummi.core.messages import Message
from rummi.service.limits import too_many

UNSENT_BYTES = 1_000_000


@dataclass(frozen=True, slots=True)
class Rate:
    burst: float
    per_second: float


@dataclass(frozen=True, slots=True)
class Limits:
    messages: Rate = Rate(200, 30)  # On one connection.
    chat: Rate = Rate(10, 0.5)  # On one connection.
    creations: Rate = Rate(100, 100 / 3600)
    misses: Rate = Rate(30, 10 / 60)
    work: Rate = Rate(120, 2)
    work_at_once: int = 4
    connections: int = 300
    watchers: int = 200  # In one room.


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate = rate
        self._clock = clock
        self._tokens = rate.burst
        self._counted_at = clock()

    @property
    def left(self) -> float:
        now = self._clock()
        earned = (now - self._counted_at) * self._rate.per_second
        self._tokens, self._counted_at = min(self._rate.burst, self._tokens + earned), now
        return self._tokens

    @property
    def unused(self) -> bool:
        return self.left >= self._rate.burst

    def take(self) -> bool:
        if self.left < 1:
            return False
        self._tokens -= 1
        return True

    def give_back(self) -> None:
        self._tokens += 1


def is_missing(error: RummiError) -> bool:
    """Whether a look-up found nothing. Bad input and illegal moves have classes of their own."""
    return type(error) is RummiError and error.code.startswith("no-")


class ClientLimits:
    """What one network address has left."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._creations = Allowance(limits.creations)
        self._misses = Allowance(limits.misses)
        self._work = Allowance(limits.work)
        self._open: Counter[str] = Counter()

    @property
    def unused(self) -> bool:
        allowances = (self._creations, self._misses, self._work)
        return not self._open.total() and all(allowance.unused for allowance in allowances)

    @property
    def may_guess(self) -> bool:
        return self._misses.left >= 1

    def creation(self) -> None:
        """Call before any work on a new room or sheet, so that refused ones count too."""
        if not self._creations.take():
            raise too_many(Message("You have made too many of these. Try again in a minute."))

    @contextmanager
    def guess(self) -> Iterator[None]:
        """Wraps a look-up by code. Once too many found nothing, right codes are refused too."""
        # Paying first keeps a burst of look-ups from all getting in before one has missed.
        if not self._misses.take():
            raise too_many(Message("Too many wrong codes were tried. Try again in a minute."))
        missed = False
        try:
            yield
        except RummiError as error:
            missed = is_missing(error)
            raise
        finally:
            if not missed:
                self._misses.give_back()

    @contextmanager
    def work(self) -> Iterator[None]:
        refusal = Message("Too many requests to the solver. Try again in a moment.")
        with self._holding("work", self._limits.work_at_once, refusal):
            if not self._work.take():
                raise too_many(refusal)
            yield

    @contextmanager
    def connection(self) -> Iterator[None]:
        refusal = Message("Too many tables are open from your address. Close some first.")
        with self._holding("connection", self._limits.connections, refusal):
            yield

    @contextmanager
    def _holding(self, kind: str, most: int, refusal: Message) -> Iterator[None]:
        if self._open[kind] >= most:
            raise too_many(refusal)
        self._open[kind] += 1
        try:
            yield
        finally:
            self._open[kind] -= 1
