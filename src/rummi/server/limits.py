"""How much an address and a device may ask for. docs/hosting.md states these figures."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Self

from rummi.core.errors import RummiError
from rummi.core.messages import Message

UNSENT_BYTES = 1_000_000
BUSY = Message("The server is busy. Try again in a moment.")
_HALF_LIFE = 10  # Seconds, of the CPU time that counts as recent.


class TooMany(RummiError):
    """A refusal before anything was done, so the same may be asked `retry_after` seconds on."""

    def __init__(self, message: Message, seconds: float) -> None:
        super().__init__("too-many", message)
        self.retry_after = max(1, math.ceil(min(seconds, 3600)))


@dataclass(frozen=True, slots=True)
class Rate:
    burst: float
    per_second: float

    def __mul__(self, factor: float) -> "Rate":
        return Rate(self.burst * factor, self.per_second * factor)


@dataclass(frozen=True)
class Quota:
    creations: Rate = Rate(600, 600 / 3600)
    work: Rate = Rate(240, 1)  # Seconds of CPU.
    idle_work: Rate = Rate(1200, 1)
    waiting: int = 600  # Jobs in one queue.
    connections: int = 1000

    def scaled(self, factor: float) -> Self:
        return replace(
            self,
            creations=self.creations * factor,
            work=self.work * factor,
            idle_work=self.idle_work * factor,
            waiting=math.ceil(self.waiting * factor),
            connections=math.ceil(self.connections * factor),
        )


@dataclass(frozen=True)
class Limits(Quota):
    """An address's quota, the part of it that one `device` may take, and the other limits."""

    device: Quota = field(default_factory=lambda: Quota().scaled(1 / 4))
    # A device has no part of its own in these: a guesser would just drop the cookie.
    misses: Rate = Rate(300, 5 / 60)
    messages: Rate = Rate(200, 30)  # On one connection.
    chat: Rate = Rate(10, 0.5)  # On one connection.
    watchers: int = 500  # In one room.

    def scaled(self, factor: float) -> Self:
        """For a crowd `factor` times the size. What one connection may send stays."""
        return replace(
            super().scaled(factor),
            device=self.device.scaled(factor),
            misses=self.misses * factor,
            watchers=math.ceil(self.watchers * factor),
        )


class Allowance:
    """A token bucket. It can run into debt, since some costs are known only afterwards."""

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

    def wait(self) -> float:
        """The seconds until there is a token, or 0."""
        if (lacking := 1 - self.left) <= 0:
            return 0
        return lacking / self._rate.per_second if self._rate.per_second else math.inf

    def charge(self, tokens: float = 1) -> None:
        self._tokens = self.left - tokens

    def take(self) -> bool:
        if self.left < 1:
            return False
        self._tokens -= 1
        return True


class Meter(Allowance):
    """An allowance of CPU time, which also knows how much was used of late."""

    def __init__(self, rate: Rate) -> None:
        super().__init__(rate)
        self._recent, self._charged_at = 0.0, time.monotonic()

    def recent(self, now: float) -> float:
        return self._recent * math.exp2((self._charged_at - now) / _HALF_LIFE)

    def charge(self, tokens: float = 1) -> None:
        now = time.monotonic()
        self._recent, self._charged_at = self.recent(now) + tokens, now
        super().charge(tokens)


class Account:
    """What an address or a device has used of its quota."""

    def __init__(self, quota: Quota) -> None:
        self.quota = quota
        self.creations = Allowance(quota.creations)
        self.work, self.idle_work = Meter(quota.work), Meter(quota.idle_work)
        self.connections = 0

    @property
    def unused(self) -> bool:
        allowances = self.creations, self.work, self.idle_work
        return not self.connections and all(each.unused for each in allowances)


def is_missing(error: RummiError) -> bool:
    """Whether a look-up found nothing. Bad input and illegal moves have classes of their own."""
    return type(error) is RummiError and error.code.startswith("no-")
