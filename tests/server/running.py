"""A real server on loopback, in a thread, with fixed deals and bots that do not dawdle.

By hand: python -m tests.server.running FOLDER [--port P] [--seed N] [--bot-delay SECONDS]
"""

import argparse
import threading
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from rummi.server.limits import Limits, Rate
from rummi.server.live.room import load_room
from rummi.server.process.logs import log_to_standard_error
from rummi.server.process.network import listen, own_url
from rummi.server.process.runner import Server, serve
from rummi.server.settings import Settings, read_push_hosts
from rummi.server.store.migrate import open_database
from rummi.server.store.rooms import RoomStore

# Scripts play far faster than people.
PLENTY = Rate(1e9, 1e9)
LOOSE_LIMITS = Limits(messages=PLENTY, chat=PLENTY).scaled(1000)


def settings_for(seed, bot_delay, **changes):
    """With a seed, every table gets the same deals; with None, they are random."""
    if seed is not None:
        changes["new_secret"] = lambda index: sha256(f"{seed}/{index}".encode()).hexdigest()
        changes["mix_entropy"] = False
    return Settings(**{"bot_pace": bot_delay, "limits": LOOSE_LIMITS, **changes})


class RunningServer:
    def __init__(self, database, settings):
        self.database = database
        self.settings = settings
        self.port = 0

    def start(self):
        listener = listen("127.0.0.1", self.port)
        self.port, self.url = listener.getsockname()[1], own_url(listener)
        self.engine = open_database(self.database)
        ready = threading.Event()
        self._server = Server(self.engine, self.settings, ready.set)
        self.app = self._server.config.app
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        assert ready.wait(60), "the server did not start"

    def stop(self):
        self._server.should_exit = True
        self._thread.join(60)
        assert not self._thread.is_alive(), "the server did not stop"

    def restart(self):
        """On the same port and database."""
        self.stop()
        self.start()

    def address(self, path):
        return self.url + path

    def room(self, code):
        """The room as stored, secrets included."""
        return load_room(RoomStore(self.engine), code)[0]


def database_at(place):
    return str(place / "rummi.sqlite") if isinstance(place, Path) else place


@contextmanager
def running_server(place, seed=1, bot_delay=0.0, **settings):
    """`place` is a folder as a Path, or a database's address."""
    server = RunningServer(database_at(place), settings_for(seed, bot_delay, **settings))
    server.start()
    try:
        yield server
    finally:
        server.stop()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--database")
    parser.add_argument("--port", type=int, default=0)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--bot-delay", type=float, default=0.0)
    parser.add_argument("--push-hosts", default="")
    given = parser.parse_args()
    log_to_standard_error()
    listener = listen("127.0.0.1", given.port)
    engine = open_database(given.database or database_at(given.folder))
    settings = settings_for(
        given.seed, given.bot_delay, push_hosts=read_push_hosts(given.push_hosts)
    )
    serve(Server(engine, settings, lambda: print(own_url(listener), flush=True)), listener)


if __name__ == "__main__":
    main()
