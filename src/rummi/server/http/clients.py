"""Telling clients apart by network address, for their limits."""

import ipaddress

from rummi.server.limits import ClientLimits, Limits

_SMALL = 1000


class Clients:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._known: dict[str, ClientLimits] = {}
        self._prune_at = _SMALL

    def __getitem__(self, address: str) -> ClientLimits:
        key = _subscriber(address)
        if key not in self._known:
            if len(self._known) >= self._prune_at:
                self._known = {k: client for k, client in self._known.items() if not client.unused}
                self._prune_at = max(_SMALL, 2 * len(self._known))
            self._known[key] = ClientLimits(self._limits)
        return self._known[key]


def _subscriber(address: str) -> str:
    """An IPv6 subscriber owns a whole /64."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Address(int(parsed) >> 64 << 64))
