"""A database that is away, hangs or is full: the clocks, the health check and the log."""

import logging
import sys
import time
from contextlib import contextmanager

import psutil
import psycopg
import pytest

from tests.server.client import DRAW, eventually, seat_two
from tests.server.process import ServerProcess
from tests.server.running import running_server

pytestmark = pytest.mark.slow

LENGTH = 1.5  # Of an outage: too short for a lease to lapse.
BANK = {"clock": "bank", "bank_seconds": 1000, "delay_seconds": 0}


@contextmanager
def stopped(postgres, _database):
    postgres.stop()
    try:
        yield
        time.sleep(LENGTH)
    finally:
        postgres.start()


@contextmanager
def hanging(_postgres, database):
    """Writes wait, and then succeed."""
    with psycopg.connect(database) as connection:
        connection.execute("LOCK rooms, runners IN EXCLUSIVE MODE")
        yield
        time.sleep(LENGTH)


def deadline(server, code):
    clock = server.room(code).clock
    return clock.since + clock.allowed - clock.spent


@pytest.fixture(scope="module")
def host(postgres):
    with running_server(postgres.new_database()) as server:
        yield server


@pytest.mark.parametrize("outage", [stopped, hanging])
def test_an_outage_in_which_nobody_moves_is_given_back(postgres, host, visitor, outage):
    mover, _ = seat_two(visitor(host), visitor(host), rules=BANK)
    before = deadline(host, mover.code)
    with outage(postgres, host.database):
        pass
    eventually(lambda: deadline(host, mover.code) >= before + LENGTH, patience=10)


def test_a_move_that_hangs_costs_the_next_player_nothing(postgres, host, visitor):
    mover, other = seat_two(visitor(host), visitor(host), rules=BANK)
    with hanging(postgres, host.database):
        sent_at = time.time()
        mover.send("move", **mover.turn, move=DRAW)
    other.await_turn()
    eventually(lambda: deadline(host, mover.code) >= sent_at + LENGTH + 1000, patience=10)


def test_an_outage_is_logged_at_its_start_and_at_its_end(postgres, host, visitor, caplog):
    caplog.set_level(logging.INFO, "rummi")
    mover, _ = seat_two(visitor(host), visitor(host), rules=BANK)
    assert mover.http("GET", "/healthz").status_code == 200
    caplog.clear()
    with stopped(postgres, host.database):
        for _ in range(5):
            assert mover.refused("move", **mover.turn, move=DRAW) == "unavailable"
            assert mover.http("GET", "/api/tables").status_code == 503
    eventually(lambda: "works again" in caplog.text, patience=10)
    assert [record.levelname for record in caplog.records] == ["ERROR", "INFO"]


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
def test_the_health_check_follows_a_full_disk_with_nobody_playing(tmp_path, visitor):
    with ServerProcess(str(tmp_path / "rummi.sqlite")) as server:
        monitor, process = visitor(server), psutil.Process(server.process.pid)
        assert monitor.http("GET", "/healthz").json() == {"status": "ok"}
        room_to_write = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (1, room_to_write[1]))
        assert monitor.http("GET", "/healthz").status_code == 503
        for _ in range(5):
            assert monitor.http("POST", "/api/tables", json={"name": "Ann"}).status_code == 503
        assert monitor.http("HEAD", "/healthz").status_code == 503
        process.rlimit(psutil.RLIMIT_FSIZE, room_to_write)
        assert monitor.http("GET", "/healthz").status_code == 200
    start, end = server.log().splitlines()
    assert ("The database failed" in start, "works again" in end) == (True, True)
