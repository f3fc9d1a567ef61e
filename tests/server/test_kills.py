"""Many tables play on while the server is killed at random moments."""

import json
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import WebSocketException

from rummi.core.rules import Rules
from rummi.games.catalog import GAMES
from rummi.server.store.migrate import open_database
from rummi.server.store.rooms import RoomStore
from rummi.service.rooms.history import History
from tests.server.client import DRAW, Client, eventually
from tests.server.process import ServerProcess

pytestmark = pytest.mark.slow


class Player:
    """Plays against a bot and, like the page, reconnects and sends an unanswered move again."""

    def __init__(self, url):
        self.client = Client(url).create(bots=["easy"], rules={"match_end": "host"}, start=True)
        self.sent, self.acknowledged, self.unanswered = set(), set(), None

    def play(self, stop):
        while not stop.is_set():
            try:
                self.client.join(self.client.code)
                assert self.client.step > max(self.acknowledged, default=-1)
                while not stop.is_set():
                    self._take_turn()
            except (WebSocketException, OSError, EOFError):
                time.sleep(0.3)
        self.client.leave()

    def _take_turn(self):
        client = self.client
        if self.unanswered is None and client.await_turn().status == "between":
            client.do("ready", round=client["room"]["round"])
            return
        self.unanswered = turn = self.unanswered or client.turn
        self.sent.add(turn["step"])
        reply = client.ask("move", **turn, move=DRAW)
        self.unanswered = None
        if reply["type"] == "ok":
            assert turn["step"] not in self.acknowledged
            self.acknowledged.add(turn["step"])
        else:
            assert reply["code"] == "stale"


def steps_of_the_person(entries):
    """The steps at which the journal has a move of the first seat."""
    history, steps = History(), set()
    for entry in map(json.loads, entries):
        if entry["kind"] == "move" and history.match.state.to_move == 0:
            assert entry["move"] == DRAW
            steps.add(history.step)
        history = history.after(entry, GAMES["sabra"], Rules(match_end="host"), ["Ann", "Widget"])
    return steps


def play_through_kills(database, tables, kills):
    chance, stop = random.Random(kills), threading.Event()
    with ServerProcess(database) as server, ThreadPoolExecutor(tables) as threads:
        players = [Player(server.url) for _ in range(tables)]
        playing = [threads.submit(player.play, stop) for player in players]

        def every_table_goes_on():
            wanted = {player: len(player.acknowledged) + 2 for player in players}
            eventually(
                lambda: (
                    any(each.done() for each in playing)
                    or all(len(player.acknowledged) >= count for player, count in wanted.items())
                )
            )

        try:
            for _ in range(kills):
                every_table_goes_on()
                time.sleep(chance.uniform(0, 0.1))
                server.kill()
                server.start()
            every_table_goes_on()
        finally:
            stop.set()
        for each in playing:
            each.result()
    store = RoomStore(open_database(database))
    for player in players:
        stored = steps_of_the_person(store.read(player.client.code).entries)
        assert player.acknowledged <= stored <= player.sent
    store.engine.dispose()
    assert "Traceback" not in server.log()


def test_no_acknowledged_move_is_lost_or_doubled(tmp_path):
    play_through_kills(str(tmp_path / "rummi.sqlite"), tables=6, kills=3)


@pytest.mark.long
def test_nor_in_fifty_kills_on_either_database(database):
    play_through_kills(database, tables=12, kills=50)
