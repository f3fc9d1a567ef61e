"""A scripted browser: one cookie, one socket, and the table as the updates describe it."""

import itertools
import json
import secrets
import time
from contextlib import suppress

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from rummi.server.http.devices import COOKIE

PATIENCE = 30
DRAW = {"do": "draw"}


def eventually(condition, patience=PATIENCE):
    """Wait for a condition that no message announces."""
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
    return result


class Client:
    def __init__(self, url, token=None, **headers):
        self.url = url
        self.token = token or secrets.token_urlsafe(32)
        self.headers = {key.replace("_", "-"): value for key, value in headers.items()}
        self.headers["Cookie"] = f"{COOKIE}={self.token}"
        self.received = []
        self.state = {}
        self.socket = None
        self._ids = itertools.count()

    def http(self, method, path, **options):
        headers = {**self.headers, **options.pop("headers", {})}
        # Without `verify`, each call would load every certificate, for plain HTTP on loopback.
        options = {"verify": False, "trust_env": False, "timeout": PATIENCE, **options}
        return httpx.request(method, self.url + path, headers=headers, **options)

    def create(self, name="Ann", rules=None, **request):
        body = {"name": name, "rules": {"clock": "none", **(rules or {})}, **request}
        response = self.http("POST", "/api/tables", json=body)
        assert response.status_code == 201, response.text
        return self.join(response.json()["code"])

    def open(self, code, **options):
        self.leave()
        self.code, self.state = code, {}
        address = f"ws{self.url.removeprefix('http')}/api/tables/{code}/socket"
        options = {"proxy": None, "max_queue": None, "open_timeout": PATIENCE, **options}
        self.socket = connect(address, additional_headers=self.headers, **options).__enter__()
        return self

    def join(self, code):
        self.open(code)
        first = self.receive()
        assert first.get("full"), first
        return self.sync()

    def leave(self):
        if self.socket is not None:
            self.socket.close()

    def send(self, type, **fields):
        self.socket.send(json.dumps({"type": type, **fields}))

    def ask(self, type, **fields):
        """Send a message and return its `ok` or `refused`."""
        request = next(self._ids)
        self.send(type, id=request, **fields)
        while (reply := self.receive()).get("id") != request:
            pass
        return reply

    def do(self, type, **fields):
        reply = self.ask(type, **fields)
        assert reply["type"] == "ok", reply
        return self

    def refused(self, type, **fields):
        reply = self.ask(type, **fields)
        assert reply["type"] == "refused", reply
        return reply["code"]

    def sync(self):
        return self.do("ping")

    def receive(self, patience=PATIENCE):
        message = json.loads(text := self.socket.recv(patience))
        self.received.append(text)
        if message["type"] == "update":
            lines = {
                key: self.state[key] + message[key]
                for key in ("log", "chat")
                if key in message and not message.get("full")
            }
            self.state.update(message, **lines)
            if commitment := message.get("you", {}).get("entropy_for"):
                self.entropy = secrets.token_hex(16)
                self.send("entropy", commitment=commitment, value=self.entropy)
        return message

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition(self):
            self.receive(deadline - time.monotonic())
        return self

    def close_code(self):
        with suppress(ConnectionClosed):
            while True:
                self.receive()
        return self.socket.close_code

    def __getitem__(self, section):
        return self.state[section]

    @property
    def status(self):
        return self["room"]["status"]

    @property
    def names(self):
        return [seat["name"] for seat in self["room"]["seats"]]

    @property
    def step(self):
        return self["play"]["step"] if self["play"] else 0

    @property
    def my_turn(self):
        return self.status == "playing" and self["play"]["to_move"] in self["you"]["seats"]

    @property
    def turn(self):
        """The fields that name the turn in a move, a draft or a hint."""
        return {"seat": self["play"]["to_move"], "step": self.step}

    @property
    def view(self):
        views = self["play"]["views"]
        return views.get(str(self["play"]["to_move"])) or next(iter(views.values()))

    def draw(self):
        return self.do("move", **self.turn, move=DRAW)

    def await_turn(self):
        return self.until(lambda me: me.my_turn or me.status in ("between", "finished"))

    def draw_out_the_round(self):
        while self.await_turn().my_turn:
            self.draw()
        return self


def seat_two(ann, bob, **request):
    """Start a match of two people. Returns them with the one to move first."""
    ann.create(**request)
    bob.join(ann.code).do("sit", name="Bob").sync()
    ann.until(lambda me: len(me.names) == 2).do("start", round=0)
    bob.until(lambda me: me.status == "playing")
    return (ann, bob) if ann.my_turn else (bob, ann)
