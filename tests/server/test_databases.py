"""The databases that people really have: an old SQLite, and PostgreSQL behind a pooler."""

import os
import shutil
import sqlite3

import pytest
import sqlalchemy as sa

from rummi.core.errors import InputError
from rummi.server.store.migrate import open_database
from tests.server.client import seat_two
from tests.server.running import running_server


def timeouts(engine):
    with engine.connect() as connection:
        names = ("lock_timeout", "idle_in_transaction_session_timeout")
        return [connection.scalar(sa.text(f"SHOW {name}")) for name in names]


def test_a_match_is_played_through_pgbouncer_with_the_timeouts_set(postgres, visitor):
    from tests.server.postgres import running_pgbouncer

    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if program is None:
        pytest.skip("PgBouncer is not installed")
    with running_pgbouncer(program, postgres) as port:
        address = postgres.new_database().replace(f":{postgres.port}/", f":{port}/")
        with running_server(address) as server:
            mover, other = seat_two(visitor(server), visitor(server))
            assert mover.draw().step == other.await_turn().step == 2
            assert timeouts(server.engine) == ["5s", "5s"]


def test_a_timeout_in_the_operators_url_stays(postgres):
    engine = open_database(postgres.new_database() + "?options=-c%20lock_timeout%3D9s")
    assert timeouts(engine) == ["9s", "5s"]
    engine.dispose()


def test_too_old_a_sqlite_is_named_at_the_start(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 22, 0))
    with pytest.raises(InputError, match=r"SQLite 3\.24 or newer, and this Python has 3\.22\.0"):
        open_database(str(tmp_path / "rummi.sqlite"))
