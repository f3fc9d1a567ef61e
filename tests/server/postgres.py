"""A PostgreSQL of the tests' own, on loopback."""

import os
import secrets
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

from rummi.server.process.network import listen


def find_programs():
    on_path = shutil.which("initdb")
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"))
    return Path(on_path).parent if on_path else next(reversed(debian), None)


class Postgres:
    def __init__(self, programs, folder, fsync=False):
        self._programs = programs
        self._fsync = fsync
        self._data = folder / "data"
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        with listen("127.0.0.1", 0) as free:
            self.port = free.getsockname()[1]
        self._run("initdb", "--no-sync", "--auth=trust", "--username=rummi", "--encoding=UTF8")

    def start(self):
        options = (
            f"-p {self.port} -h 127.0.0.1 -c unix_socket_directories='' -c fsync={self._fsync}"
        )
        self._run("pg_ctl", "start", "--wait", "-o", options, "-l", self._data / "log")

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @property
    def pid(self):
        return int((self._data / "postmaster.pid").read_text().split()[0])

    def url(self, name):
        return f"postgresql://rummi@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"test_{secrets.token_hex(4)}"
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def execute(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._data, *arguments]
        subprocess.run(
            command, user=self._user, cwd=self._data.parent, check=True, capture_output=True
        )


@contextmanager
def running_postgres(programs, fsync=False):
    with tempfile.TemporaryDirectory(prefix="rummi-postgres-") as folder:
        postgres = Postgres(programs, Path(folder), fsync)
        postgres.start()
        try:
            yield postgres
        finally:
            postgres.stop()


@contextmanager
def running_pgbouncer(program, postgres):
    """Yields the port of a PgBouncer in session mode, with its default settings otherwise."""
    with listen("127.0.0.1", 0) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory(prefix="rummi-pgbouncer-") as folder:
        Path(folder).chmod(0o755)
        settings = Path(folder, "pgbouncer.ini")
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=rummi\n[pgbouncer]\n"
            f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
        )
        user = "nobody" if os.geteuid() == 0 else None
        with subprocess.Popen([program, settings], user=user, stderr=subprocess.PIPE) as process:
            try:
                assert any(b"process up" in line for line in process.stderr)
                yield port
            finally:
                process.kill()
