"""Run after adding a migration: keeps a database of the new version as a fixture.

python -m tests.server.keep_database
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from rummi.server.store.migrate import revisions
from tests.server.client import Client
from tests.server.running import running_server

STORED = Path(__file__).with_name("databases")


def shown_to(client):
    return {
        "names": client.names,
        "rack": client.view["rack"],
        "table": client.view["table"],
        "totals": client["scores"]["totals"],
        "banks": client["clock"]["banks"],
        "chat": [line["text"] for line in client["chat"]],
        "desks": client["desks"],
        "draft": client["draft"]["draft"],
    }


def play_into_second_round(ann):
    rules = {"clock": "bank", "rack_size": 32, "empty_pool": "stop"}
    ann.create("Zoë", rules, companions=["Bob"], bots=["easy"], hints=True, start=True)
    ann.draw_out_the_round().do("chat", text="Schön gespielt!").do("ready", round=1)
    ann.await_turn().draw().await_turn().draw().await_turn().do("hint", **ann.turn, level=1)
    ann.do("desk", seat=0, desk={"order": [2, None, 1]}).do("pause", paused=True)
    return ann.do("draft", **ann.turn, draft={"table": ann.view["table"]}).join(ann.code)


def main():
    with tempfile.TemporaryDirectory() as folder:
        with running_server(Path(folder)) as server:
            ann = play_into_second_round(Client(server.url))
        with closing(sqlite3.connect(server.database)) as connection:
            dump = "\n".join(connection.iterdump())
    expected = {"code": ann.code, "token": ann.token, "shown": shown_to(ann)}
    for suffix, text in ((".sql", dump), (".json", json.dumps(expected, indent=2))):
        with (STORED / revisions()[0]).with_suffix(suffix).open("x", encoding="utf-8") as file:
            print(text, file=file)


if __name__ == "__main__":
    main()
