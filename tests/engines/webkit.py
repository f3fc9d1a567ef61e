"""Drives WebKitGTK, which has Safari's engine, over WebDriver on a virtual screen."""

import os
import re
import socket
from contextlib import contextmanager

import httpx

from tests.engines.programs import PATIENCE, find_program, running
from tests.server.client import eventually


@contextmanager
def running_webkit(folder):
    driver, xvfb = find_program("WebKitWebDriver"), find_program("Xvfb")
    # No proxy, no session bus and no files of the user's. This browser calls nobody by itself.
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8"}
    screen = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
    with running(screen, folder, environment) as said:
        display = eventually(lambda: re.search(r"^(\d+)\n", said.read_text(), re.MULTILINE))[1]
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        environment |= {
            "DISPLAY": f":{display}",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # It is slow without a graphics card.
        }
        url = f"http://127.0.0.1:{port}"
        with (
            running([driver, "--host=127.0.0.1", f"--port={port}"], folder, environment),
            httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False) as client,
        ):
            eventually(lambda: _is_listening(port))
            yield WebKit(client)


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class WebKit:
    def __init__(self, client):
        self._client = client
        self._session = "/session"
        self._session += "/" + self._post("", capabilities={})["sessionId"]

    def resize(self, width, height):
        """The browser's toolbar keeps the window from being quite as narrow as a phone."""
        frame = self.evaluate("() => outerHeight - innerHeight")
        self._post("/window/rect", width=width, height=height + frame)
        eventually(lambda: self.evaluate("() => innerHeight") == height)

    def goto(self, url):
        self._post("/url", url=url)

    def evaluate(self, function):
        return self._post("/execute/sync", script=f"return ({function})()", args=[])

    def perform(self, actions):
        self._post("/actions", actions=actions)

    def _post(self, path, **body):
        response = self._client.post(self._session + path, json=body)
        assert response.is_success, response.text
        return response.json()["value"]
