"""Downtime, a full disk, damaged rows and failing bots."""

import asyncio
import gc
import json
import logging
import os
import sys

import psutil
import pytest
import sqlalchemy as sa

from rummi.server.live.shielding import shielded
from rummi.server.process.logs import DiscreetFormatter, log_loop_failure
from rummi.server.store.migrate import open_database
from rummi.server.store.schema import entries, rooms, runners
from rummi.service.rooms import thinking
from tests.server.client import DRAW, eventually
from tests.server.process import ServerProcess
from tests.server.running import running_server

pytestmark = pytest.mark.slow


def edit_state(connection, code, edit):
    here = rooms.c.code == code
    state = json.loads(connection.scalar(sa.select(rooms.c.state).where(here)))
    edit(state)
    connection.execute(rooms.update().where(here).values(state=json.dumps(state)))


def test_time_while_the_server_was_dead_is_not_charged(tmp_path, visitor):
    database = str(tmp_path / "rummi.sqlite")
    with ServerProcess(database) as server:
        rules = {"clock": "bank", "bank_seconds": 1000, "delay_seconds": 0}
        ann = visitor(server).create(rules=rules, companions=["Bob"], start=True).await_turn()
    # As if the turn had run for 200 seconds when the server died, an hour ago.
    engine = open_database(database)
    with engine.begin() as connection:
        edit_state(
            connection, ann.code, lambda s: s["clock"].update(since=s["clock"]["since"] - 3800)
        )
        connection.execute(runners.update().values(seen_at=runners.c.seen_at - 3600))
    engine.dispose()
    with running_server(database) as server:
        seat = ann.turn["seat"]
        back = visitor(server, token=ann.token).join(ann.code)
        assert back.step == 1
        assert 770 < back.draw()["clock"]["banks"][seat] <= 801


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
def test_a_full_disk_refuses_the_move_and_the_table_goes_on_afterwards(tmp_path, visitor):
    with ServerProcess(str(tmp_path / "rummi.sqlite")) as server:
        ann = visitor(server).create(bots=["easy"], start=True).await_turn()
        step, rack, key = ann.step, ann.view["rack"], ann["you"]["keys"]["0"]
        process = psutil.Process(server.process.pid)
        room_to_write = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (1, room_to_write[1]))
        refusal = ann.ask("move", **ann.turn, move=DRAW)
        assert (refusal["code"], ann.step) == ("unavailable", step)
        assert "Nothing is lost" in refusal["reason"]
        assert ann.http("POST", "/api/tables", json={"name": "Ann"}).status_code == 503
        process.rlimit(psutil.RLIMIT_FSIZE, room_to_write)
        assert ann.draw().await_turn().step == step + 2
    log = server.log()
    assert "The database failed" in log
    assert not any(secret in log for secret in ("Traceback", rack, key, ann.token))


def corrupt_move(connection, code):
    body = json.dumps({"kind": "move", "move": {"do": "play", "table": "r1 r1 r1"}})
    connection.execute(
        entries.update().where(entries.c.code == code, entries.c.number == 1).values(body=body)
    )


DAMAGES = [
    (corrupt_move, "damaged-table"),
    (lambda db, code: db.execute(entries.delete().where(entries.c.code == code)), "damaged-table"),
    (
        lambda db, code: db.execute(rooms.update().where(rooms.c.code == code).values(state="{")),
        "damaged-table",
    ),
    (lambda db, code: edit_state(db, code, lambda s: s.update(seats=[])), "damaged-table"),
    (lambda db, code: edit_state(db, code, lambda s: s.update(format=999)), "newer-table"),
]


def test_damaged_and_newer_tables_are_refused_untouched_and_stop_no_other(tmp_path, visitor):
    with running_server(tmp_path) as server:
        ann = visitor(server)
        request = {"companions": ["Bob"], "rules": {"clock": "turn"}, "start": True}
        sound, *codes = (ann.create(**request).await_turn().draw().code for _ in range(6))
        server.stop()
        stored = rooms.select().where(rooms.c.code != sound).order_by(rooms.c.code)
        with server.engine.begin() as connection:
            for code, (damage, _) in zip(codes, DAMAGES, strict=True):
                damage(connection, code)
            before = connection.execute(stored).all()
        server.start()
        for code, (_, reason) in zip(codes, DAMAGES, strict=True):
            assert (ann.open(code).receive()["code"], ann.close_code()) == (reason, 4422)
            assert ann.http("GET", f"/api/tables/{code}").status_code == 409
        assert ann.join(sound).draw().step == 3
        assert sound in [table["code"] for table in ann.http("GET", "/api/tables").json()]
        with server.engine.connect() as connection:
            assert connection.execute(stored).all() == before


def test_a_table_follows_a_database_that_was_put_back(server, visitor):
    ann = visitor().create(companions=["Bob"], start=True).await_turn().sync()
    here = rooms.c.code == ann.code
    with server.engine.connect() as connection:
        earlier = connection.execute(rooms.select().where(here)).one()
    ann.draw()
    with server.engine.begin() as connection:
        connection.execute(rooms.update().where(here).values(earlier._asdict()))
        connection.execute(entries.delete().where(entries.c.code == ann.code, entries.c.number > 0))
    assert ann.close_code() == 1013
    assert ann.join(ann.code).draw().step == 2


def test_a_bot_that_fails_loses_its_turn_and_no_more(visitor, monkeypatch, caplog):
    monkeypatch.setattr(thinking, "choose_move", os.getpid)  # It takes no arguments, and raises.
    ann = visitor().create(bots=["easy"], start=True).await_turn().draw().await_turn()
    assert ann.view["recent"][-1]["timed_out"]
    assert "The easy bot failed" in caplog.text


def test_bots_carry_on_when_their_worker_is_killed(server, visitor):
    ann = visitor().create(bots=["easy"], start=True).await_turn().draw().await_turn()
    worker = psutil.Process(next(iter(server.app.state.shared.hub.services.bots._pool._processes)))
    worker.kill()
    eventually(lambda: not worker.is_running())
    assert not ann.draw().await_turn().view["recent"][-1]["timed_out"]


def test_a_logged_exception_shows_its_place_but_not_its_text():
    rack = "r5 b7 J"
    try:
        raise KeyError(rack)
    except KeyError:
        record = logging.LogRecord("rummi", logging.ERROR, "", 0, "Failed", (), sys.exc_info())
    logged = DiscreetFormatter().format(record)
    assert ("test_failures.py" in logged, "KeyError" in logged, rack in logged) == (
        True,
        True,
        False,
    )


def test_a_refusal_that_nobody_waits_for_is_not_logged_and_a_fault_only_discreetly(caplog):
    rack = "r5 b7 J"

    async def fail():
        await asyncio.sleep(0)
        raise KeyError(rack)

    async def abandon(work, cancel):
        asyncio.get_running_loop().set_exception_handler(log_loop_failure)
        caller = asyncio.create_task(work)
        await asyncio.sleep(0)
        if cancel:
            caller.cancel()
        for _ in range(5):
            await asyncio.sleep(0)

    asyncio.run(abandon(shielded(fail()), cancel=True))
    gc.collect()
    assert caplog.records == []
    asyncio.run(abandon(fail(), cancel=False))
    gc.collect()
    (logged,) = map(DiscreetFormatter().format, caplog.records)
    assert ("KeyError" in logged, rack in logged) == (True, False)
