"""Who is connected to a room in other processes."""

import time

from rummi.service.wire.outgoing import Presence

LIFETIME = 15.0
"""Seconds for which a process is believed, so that one that died takes its people with it."""


class RemotePresence:
    def __init__(self) -> None:
        self._heard: dict[str, tuple[float, Presence, list[int]]] = {}

    def hear(self, process: str, presence: Presence, looking: list[int]) -> None:
        self._heard[process] = (time.monotonic() + LIFETIME, presence, looking)

    @property
    def looking(self) -> set[int]:
        now = time.monotonic()
        return {seat for until, _, seats in self._heard.values() if until > now for seat in seats}

    def added_to(self, here: Presence) -> Presence:
        now = time.monotonic()
        self._heard = {process: heard for process, heard in self._heard.items() if heard[0] > now}
        parts = [here, *(presence for _, presence, _ in self._heard.values())]
        return Presence(
            online=sorted({seat for part in parts for seat in part["online"]}),
            watchers=sum(part["watchers"] for part in parts),
        )
