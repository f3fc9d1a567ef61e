"""The server under load: the real command, in processes of its own."""

import os
import re
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil


class Target(NamedTuple):
    urls: list[str]
    processes: list[psutil.Process]
    postgres: psutil.Process | None
    collections: Path

    @property
    def url(self) -> str:
        return self.urls[0]

    def cpu_seconds(self) -> float:
        """Of the servers themselves, without the workers for bots and solves."""
        return float(sum(sum(process.cpu_times()[:2]) for process in self.processes))

    def database_cpu_seconds(self) -> float:
        """Of all PostgreSQL's processes, also those that have ended. SQLite is in the server's."""
        total = 0.0
        for process in _family(self.postgres) if self.postgres else []:
            with suppress(psutil.NoSuchProcess):
                total += sum(process.cpu_times()[:4])
        return total

    def longest_collection(self) -> float:
        """Of garbage, in seconds."""
        return max(map(float, self.collections.read_text().split()), default=0.0)

    def megabytes(self) -> float:
        """Resident, workers included."""
        total = 0
        for process in (member for server in self.processes for member in _family(server)):
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
        return total / 1e6


def _family(process: psutil.Process) -> list[psutil.Process]:
    return [process, *process.children()]


@contextmanager
def serving(
    database: str | None = None, *, postgres: bool = False, release: Path | None = None
) -> Iterator[Target]:
    """One server, by default on a new SQLite file; with `postgres`, two on a new PostgreSQL."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the servers are stopped.
    with ExitStack() as stack:
        folder, postmaster = Path(stack.enter_context(tempfile.TemporaryDirectory())), None
        (collections := folder / "collections").touch()
        if postgres:
            database, postmaster = stack.enter_context(_postgres())
        elif database is None:
            database = str(folder / "load.sqlite")
        servers = [_server(database, release, collections) for _ in range(1 + postgres)]
        urls, processes = zip(*map(stack.enter_context, servers), strict=True)
        yield Target(list(urls), list(processes), postmaster, collections)


@contextmanager
def _server(
    database: str, release: Path | None, collections: Path
) -> Iterator[tuple[str, psutil.Process]]:
    command = [sys.executable, "-m", "benchmarks.load.timed_server", str(collections), "serve"]
    command += ["--host", "127.0.0.1", "--port", "0", "--no-browser", "--database", database]
    environment = {**os.environ, "PYTHONPATH": str(release)} if release else None
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            assert server.stdout is not None
            (url,) = re.findall(r"http://\S+", server.stdout.readline())
            yield url, psutil.Process(server.pid)
        finally:
            server.terminate()
            server.wait()


@contextmanager
def _postgres() -> Iterator[tuple[str, psutil.Process]]:
    from tests.server.postgres import find_programs, running_postgres  # It needs the extra.

    if (programs := find_programs()) is None:
        raise SystemExit("PostgreSQL is not installed.")
    with running_postgres(programs, fsync=True) as postgres:
        yield postgres.new_database(), psutil.Process(postgres.pid)
