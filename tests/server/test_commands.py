"""`rummi serve` and `rummi backup`."""

import os
import re
import signal
import subprocess
import sys
import time

import pytest
import segno

from rummi.cli.welcome import welcome
from rummi.server.store.schema import rooms
from tests.cli.running import run
from tests.server.client import Client, eventually
from tests.server.running import running_server


@pytest.mark.skipif(sys.platform != "linux", reason="sets the data folder by XDG_DATA_HOME")
def test_rummi_alone_serves_from_the_data_folder_and_stops_cleanly(tmp_path):
    settings = {"XDG_DATA_HOME": str(tmp_path), "RUMMI_PORT": "0", "RUMMI_NO_BROWSER": "1"}
    with subprocess.Popen(
        [sys.executable, "-c", "from rummi.cli.main import main; main()"],
        env={**os.environ, **settings},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            (url,) = re.findall(r"http://127\.0\.0\.1:\d+", process.stdout.readline())
            ann = Client(url).create(bots=[None], start=True).await_turn()
            assert ann.http("GET", "/healthz").status_code == 200
            process.send_signal(signal.SIGTERM)
            _, log = process.communicate(timeout=30)
        finally:
            process.kill()
    assert (process.returncode, log, ann.close_code()) == (0, "", 1012)
    assert [file.name for file in (tmp_path / "rummi").iterdir()] == ["rummi.sqlite"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--database", "mysql://127.0.0.1/x"], "postgresql://"),
        (["--public-url", "https://rummi.example/game"], "a scheme and a host"),
        (["--trusted-proxies", "proxy"], "an IP address or a network"),
    ],
)
def test_a_bad_setting_is_named(arguments, words):
    status, _, error = run("serve", "--port", "0", "--no-browser", *arguments)
    assert (status, words in error) == (2, True)


def test_a_database_that_cannot_be_reached_is_named_without_its_password(postgres):
    address = postgres.url("missing").replace("rummi@", "rummi:hunter2@")
    status, _, error = run("serve", "--port", "0", "--no-browser", "--database", address)
    assert (status, "does not exist" in error, "hunter2" in error) == (2, True, False)


def test_lan_prints_the_qr_code_of_the_shared_address(capsys):
    segno.make_qr("http://192.168.1.5:8613").terminal(compact=True, border=2)
    code = capsys.readouterr().out
    welcome("http://127.0.0.1:8613", "http://192.168.1.5:8613", "rummi.sqlite", lan=True)
    assert f"Others join at http://192.168.1.5:8613\n{code}" in capsys.readouterr().out


def test_a_backup_of_a_running_server_can_be_served(database, tmp_path, visitor):
    copy = str(tmp_path / "copy.sqlite")
    with running_server(database) as server:
        ann = visitor(server).create(companions=["Bob"], start=True).await_turn().draw()
        assert run("backup", copy, "--database", database)[:2] == (0, f"Copied 1 table to {copy}\n")
        rack = ann.view["rack"]
        ann.draw()
        status, _, error = run("backup", database, "--database", copy)
        assert (status, "never overwrites" in error) == (2, True)
    with running_server(copy) as server:
        restored = visitor(server, token=ann.token).join(ann.code)
        assert (restored.step, restored.view["rack"]) == (2, rack)


def test_a_backup_of_nothing_makes_no_file(tmp_path):
    status, _, error = run("backup", str(tmp_path / "copy"), "--database", str(tmp_path / "typo"))
    assert (status, "no Rummi database" in error, list(tmp_path.iterdir())) == (2, True, [])


def test_finished_matches_are_kept_for_as_long_as_set(tmp_path, visitor):
    with running_server(tmp_path, keep_days=7) as server:
        ann, request = visitor(server), {"companions": ["Bob"], "start": True}
        old, recent = (ann.create(**request).await_turn().do("end_match").code for _ in range(2))
        unfinished = ann.create(**request).await_turn().sync().code
        with server.engine.begin() as connection:
            for code, days in ((old, 8), (recent, 6), (unfinished, 99)):
                aged = rooms.update().values(updated_at=time.time() - days * 86_400)
                connection.execute(aged.where(rooms.c.code == code))
        server.restart()
        eventually(lambda: len(ann.http("GET", "/api/tables").json()) == 2)
        assert [t["code"] for t in ann.http("GET", "/api/tables").json()] == [unfinished, recent]
