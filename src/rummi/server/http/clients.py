"""Telling visitors apart by network address and device, and holding them to their limits."""

import asyncio
import ipaddress
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from rummi.core.messages import Message
from rummi.server.http.guesses import Guesses
from rummi.server.limits import Account, Limits, TooMany

_Found = TypeVar("_Found")

_SMALL = 1000
_DEVICES_KEPT = 2000  # Of one address.
_CODES_KEPT = 50  # Of one device.


@dataclass(slots=True)
class _Device:
    account: Account
    opened: list[str] = field(default_factory=list)


class _Address(Account):
    def __init__(self, limits: Limits) -> None:
        super().__init__(limits)
        self.guesses = Guesses(limits.misses)
        # Cookies that were seen only once share an account, so that a new one buys nothing.
        self.strangers = Account(limits.device)
        self._devices: OrderedDict[str, _Device] = OrderedDict()

    @property
    def unused(self) -> bool:
        return super().unused and self.guesses.misses.unused

    def meet(self, cookie: str) -> _Device:
        device = self._devices.pop(cookie, None)
        if device is None:
            device = _Device(self.strangers)
        elif device.account is self.strangers:
            device.account = Account(self.strangers.quota)
        self._devices[cookie] = device
        if len(self._devices) > _DEVICES_KEPT:
            self._devices.popitem(last=False)
        return device


@dataclass(frozen=True, slots=True)
class ClientLimits:
    """What one device at one address has left. All that it uses counts for both."""

    address: _Address
    _device: _Device

    @property
    def device(self) -> Account:
        return self._device.account

    def creation(self) -> None:
        """Call before any work on something new to store, so that refused ones count too."""
        if wait := max(self.address.creations.wait(), self.device.creations.wait()):
            raise TooMany(Message("You have made too many of these. Try again in a minute."), wait)
        self.charge_creations(1)

    def charge_creations(self, count: float) -> None:
        for account in (self.address, self.device):
            account.creations.charge(count)

    async def guess(self, find: Callable[[], _Found]) -> _Found:
        """Run a blocking look-up by a code that works only once."""
        async with self.address.guesses.look_up(None):
            return await asyncio.to_thread(find)

    async def open(
        self, code: str, find: Callable[[], Awaitable[_Found]], is_own: Callable[[], bool]
    ) -> _Found:
        """Look up a room or a sheet. `is_own` may block.

        What the device holds, or has opened before, is no guess: nobody can lock it out of that.
        """
        guesses, opened = self.address.guesses, self._device.opened
        if code in opened:
            return await find()
        try:
            async with guesses.look_up(code):
                found = await find()
        except TooMany:
            if not await asyncio.to_thread(is_own):
                raise
            found = await find()
        opened[:] = [code, *opened[: _CODES_KEPT - 1]]
        return found

    @contextmanager
    def connection(self, needed: bool = False) -> Iterator[None]:
        """Counts an open socket. One that is `needed` is never refused."""
        accounts = (self.address, self.device)
        if not needed and any(each.connections >= each.quota.connections for each in accounts):
            message = Message("Too many tables are open from your address. Close some first.")
            raise TooMany(message, 5)
        for account in accounts:
            account.connections += 1
        try:
            yield
        finally:
            for account in accounts:
                account.connections -= 1


class Clients:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._known: dict[str, _Address] = {}
        self._prune_at = _SMALL

    def meet(self, address: str, cookie: str) -> ClientLimits:
        """Call once for each request."""
        key = _subscriber(address)
        if key not in self._known:
            if len(self._known) >= self._prune_at:
                self._known = {k: known for k, known in self._known.items() if not known.unused}
                self._prune_at = max(_SMALL, 2 * len(self._known))
            self._known[key] = _Address(self._limits)
        return ClientLimits(self._known[key], self._known[key].meet(cookie))


def _subscriber(address: str) -> str:
    """An IPv6 subscriber owns a whole /64."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Address(int(parsed) >> 64 << 64))
