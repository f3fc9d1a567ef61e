"""A server in a process of its own, to be killed."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).parents[2]


class ServerProcess:
    def __init__(self, database, bot_delay=0.0, push_hosts=""):
        self._command = [sys.executable, "-m", "tests.server.running", ".", "--database", database]
        self._command += ["--bot-delay", str(bot_delay), "--push-hosts", push_hosts]
        self._port = "0"
        self._readers = ThreadPoolExecutor()
        self._logs = []

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        self.process = subprocess.Popen(
            [*self._command, "--port", self._port],
            cwd=ROOT,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self._logs.append(self._readers.submit(self.process.stderr.read))
        self.url = self.process.stdout.readline().strip()
        assert self.url, self.log()
        self._port = self.url.rpartition(":")[2]

    def kill(self):
        self.process.kill()
        self.process.wait()

    def log(self):
        """All that was logged. It is complete only once the workers have ended too."""
        return "".join(log.result(timeout=30) for log in self._logs)
