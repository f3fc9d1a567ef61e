"""Sharing worker processes fairly: between addresses first, then between the devices of one.

A job cannot be interrupted, so nobody is given all the processes: a device has one at a time, and
an address all but one. Whoever has used the least CPU of late goes next.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Protocol, TypeVar, TypeVarTuple

from rummi.core.errors import RummiError
from rummi.server.limits import BUSY, Account, Meter, TooMany
from rummi.server.live.workers import CORES, Workers

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")


class Asker(Protocol):
    @property
    def address(self) -> Account: ...

    @property
    def device(self) -> Account: ...


@dataclass(eq=False, slots=True)
class _Job:
    asker: Asker
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    answer: asyncio.Future[Any]


class WorkQueue:
    def __init__(self, processes: int = max(CORES, 2) + 1, idle: bool = False) -> None:
        """`idle` work gives way to all other, and has an allowance of its own."""
        self._workers = Workers(processes, idle)
        self._meter: Callable[[Account], Meter] = attrgetter("idle_work" if idle else "work")
        self._processes = processes
        self._waiting: dict[Account, list[_Job]] = {}  # By address.
        self._running: dict[_Job, asyncio.Task[None]] = {}

    @property
    def length(self) -> int:
        """How many jobs wait or run."""
        return len(self._running) + sum(map(len, self._waiting.values()))

    async def run(
        self, asker: Asker, function: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        """The function's result, or `TooMany`. Cancelling drops a job that has not begun."""
        line = self._waiting.get(asker.address, [])
        own = sum(job.asker.device is asker.device for job in line)
        if len(line) >= asker.address.quota.waiting or own >= asker.device.quota.waiting:
            raise TooMany(BUSY, 5)
        answer: asyncio.Future[_Result] = asyncio.get_running_loop().create_future()
        job = _Job(asker, function, arguments, answer)
        self._waiting.setdefault(asker.address, []).append(job)
        self._start_jobs()
        try:
            return await answer
        finally:
            self._leave_line(job)

    async def aclose(self) -> None:
        self._waiting.clear()
        await self._workers.aclose()

    def _meters(self, job: _Job) -> tuple[Meter, Meter]:
        return self._meter(job.asker.address), self._meter(job.asker.device)

    def _leave_line(self, job: _Job) -> None:
        if job in (line := self._waiting.get(job.asker.address, [])):
            line.remove(job)
            if not line:
                del self._waiting[job.asker.address]

    def _start_jobs(self) -> None:
        while len(self._running) < self._processes and (job := self._next_job()):
            self._leave_line(job)
            if job.answer.cancelled():
                continue
            if wait := max(meter.wait() for meter in self._meters(job)):
                job.answer.set_exception(TooMany(BUSY, wait))
            else:
                self._running[job] = asyncio.create_task(self._do(job))

    def _next_job(self) -> _Job | None:
        now, meter = time.monotonic(), self._meter
        held = Counter(job.asker.address for job in self._running)
        served = {job.asker.device for job in self._running}
        addresses = (address for address in self._waiting if held[address] < self._processes - 1)
        for address in sorted(addresses, key=lambda each: (held[each], meter(each).recent(now))):
            if jobs := [job for job in self._waiting[address] if job.asker.device not in served]:
                return min(jobs, key=lambda job: meter(job.asker.device).recent(now))
        return None

    async def _do(self, job: _Job) -> None:
        try:
            result, seconds = await self._workers.run(_timed, job.function, job.arguments)
        except Exception as error:
            result, seconds = error, 0
        for meter in self._meters(job):
            meter.charge(seconds)
        if not job.answer.cancelled():
            answer = job.answer
            (answer.set_exception if isinstance(result, Exception) else answer.set_result)(result)
        del self._running[job]
        self._start_jobs()


def _timed(function: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[Any, float]:
    """The result or the refusal, and the CPU time that it took."""
    began = time.process_time()
    try:
        result = function(*arguments)
    except RummiError as refusal:
        result = refusal
    return result, time.process_time() - began
