"""The server under load: the real command, in a process of its own."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil


class Target(NamedTuple):
    url: str
    process: psutil.Process

    def cpu_seconds(self) -> float:
        """Of the server itself, without the workers for bots and solves."""
        return float(sum(self.process.cpu_times()[:2]))

    def megabytes(self) -> float:
        """Resident, workers included."""
        total = 0
        for process in (self.process, *self.process.children()):
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
        return total / 1e6


@contextmanager
def serving(database: str | None = None) -> Iterator[Target]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-c", "from rummi.cli.main import main; main()", "serve"]
        command += ["--host", "127.0.0.1", "--port", "0", "--no-browser"]
        command += ["--database", database or str(Path(folder, "load.sqlite"))]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                (url,) = re.findall(r"http://\S+", server.stdout.readline())
                yield Target(url, psutil.Process(server.pid))
            finally:
                server.terminate()
