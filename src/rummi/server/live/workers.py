"""Processes for work that would hold up every room if it ran beside them."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")

CORES = min(os.cpu_count() or 1, 4)  # That workers may use.


class Workers:
    """Processes start when first needed. Functions, arguments and results must pickle."""

    def __init__(self, processes: int = CORES, idle: bool = False) -> None:
        """`idle` workers give way to every other process."""
        self.length = 0
        """How many jobs wait or run."""
        self._processes = processes
        self._niceness = 19 if idle else 5
        self._pool: ProcessPoolExecutor | None = None

    async def run(
        self, function: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        self.length += 1
        try:
            return await self._submit(function, *arguments)
        except BrokenProcessPool:  # One killed worker fails the work of all.
            return await self._submit(function, *arguments)
        finally:
            self.length -= 1

    async def _submit(
        self, function: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._processes,
            multiprocessing.get_context("spawn"),
            initializer=_prepare_worker,
            initargs=(self._niceness,),
        )
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, function, *arguments)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise

    async def aclose(self) -> None:
        if self._pool is not None:
            await asyncio.to_thread(self._pool.shutdown, cancel_futures=True)


def _prepare_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to handle.
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
