"""Where the deals are played: in this process, on every core, or on a Dask cluster."""

from __future__ import annotations

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from typing import Any

from rummi.arena.contest import Contest, Round, play_deals
from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt

_CONNECT_SECONDS = 10
_BATCHES = 256
_LARGEST_BATCH = 50
_MOST_WINDOWS_WORKERS = 61


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, _MOST_WINDOWS_WORKERS)


def play(
    contest: Contest, deals: int, jobs: int = 1, cluster: str | None = None
) -> Generator[list[Round], None, None]:
    """The rounds of each deal, in order, and the same wherever they are played."""
    size = min(deals // _BATCHES + 1, _LARGEST_BATCH)
    numbers = range(1, deals + 1)
    batches = [numbers[start : start + size] for start in range(0, deals, size)]
    with _processes(min(jobs, len(batches))) if cluster is None else _dask(cluster) as executor:
        for batch in executor.map(partial(play_deals, contest), batches):
            yield from batch


class _ThisProcess(Executor):
    """Runs the deals in this process, where a debugger or a profiler sees the bots."""

    def map(self, fn: Callable[..., Any], *iterables: Iterable[Any], **_: Any) -> Iterator[Any]:
        return map(fn, *iterables)


@contextmanager
def _processes(jobs: int) -> Iterator[Executor]:
    if jobs <= 1:
        yield _ThisProcess()
        return
    others = set(multiprocessing.active_children())
    # Forking is unsafe beside the progress bar's thread.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _ignore_ctrl_c)
    try:
        yield pool
    except BrokenExecutor as error:
        raise _worker_died() from error
    except BaseException:
        # A bot that never answers would keep the pool from closing.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _ignore_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def _dask(address: str) -> Iterator[Executor]:
    try:
        distributed = import_module("distributed")
    except ImportError as error:
        message = Message('A cluster needs Dask: run pip install ".[cluster]" in the clone.')
        raise InputError("missing-extra", message) from error
    try:
        # A client that fails on a malformed address holds up the exit for 20 seconds.
        distributed.comm.get_address_host_port(address)
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        message = Message(
            "No Dask scheduler answers at “{address}”: {cause}",
            address=excerpt(address, 100),
            cause=excerpt(error, 200),
        )
        raise InputError("no-cluster", message) from error
    with client:
        try:
            yield client.get_executor(pure=False)
        except distributed.KilledWorker as error:
            raise _worker_died() from error


def _worker_died() -> InputError:
    message = Message("A worker process died: a bot ended it, or the machine ran out of memory.")
    return InputError("worker-died", message)
