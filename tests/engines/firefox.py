"""Drives a headless Firefox over WebDriver BiDi."""

import json
import os
import re
import socket
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.engines.programs import PATIENCE, find_program, running
from tests.server.client import eventually


@contextmanager
def running_firefox(folder):
    program = find_program("firefox-esr", "firefox")
    with socket.socket() as dead_end:
        # Telemetry, updates and the like all go to a proxy that refuses them. Loopback is exempt.
        dead_end.bind(("127.0.0.1", 0))
        preferences = {
            "network.proxy.type": 1,
            "network.proxy.socks": "127.0.0.1",
            "network.proxy.socks_port": dead_end.getsockname()[1],
            "network.proxy.socks5_remote_dns": True,
            "network.proxy.allow_bypass": False,
            "network.proxy.failover_direct": False,
            "network.dns.disabled": True,
            "intl.accept_languages": "en",
        }
        lines = (f'user_pref("{key}", {json.dumps(value)});' for key, value in preferences.items())
        (folder / "user.js").write_text("\n".join(lines))
        command = [program, "--headless", "--profile", folder, "--remote-debugging-port=0"]
        with running(command, folder, os.environ | {"HOME": str(folder)}) as log:
            announced = re.compile(r"listening on ws://.*:(\d+)\n")
            port = eventually(lambda: announced.search(log.read_text()), PATIENCE)[1]
            with connect(f"ws://127.0.0.1:{port}/session", proxy=None) as connection:
                yield Firefox(connection)


class Firefox:
    def __init__(self, connection):
        self._connection = connection
        self._ids = count()
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.getTree")["contexts"][0]["context"]

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self._call("browsingContext.setViewport", context=self._tab, viewport=viewport)

    def goto(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, function):
        answer = self._call(
            "script.evaluate",
            expression=f"Promise.resolve(({function})()).then((it) => JSON.stringify(it ?? null))",
            target={"context": self._tab},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    def perform(self, actions):
        self._call("input.performActions", context=self._tab, actions=actions)

    def _call(self, method, **parameters):
        command = {"id": next(self._ids), "method": method, "params": parameters}
        self._connection.send(json.dumps(command))
        message = json.loads(self._connection.recv(PATIENCE))
        assert "error" not in message, message
        return message["result"]
