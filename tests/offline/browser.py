"""A browser for the offline host under CPython: its storage is a dict, and its time is wound."""

import asyncio
import json

from rummi.core.messages import ENGLISH
from rummi.offline.browser import Browser
from rummi.offline.calls import Upload
from rummi.offline.engine import Engine


class Refused(Exception):
    def __init__(self, refusal):
        super().__init__(refusal["reason"])
        self.code = refusal["code"]


class Device:
    """What the tabs of one browser share. Its methods are those of static/store.js."""

    def __init__(self):
        self.items = {}
        self.now = 1_800_000_000.0
        self.full = False

    def get(self, kind, key, known):
        item = self.items.get((kind, key))
        return item if item and item["version"] != known else None

    def heads(self, kind):
        return [item for item in self.items.values() if item["kind"] == kind]

    def commit(self, items):
        if self.full:
            raise Refused({"code": "unavailable", "reason": "Full."})
        keyed = {(item["kind"], item["key"]): item for item in items}
        for key, item in keyed.items():
            if self.items.get(key, {"version": 0})["version"] != item["version"] - 1:
                return False
        self.items |= keyed
        return True

    def remove(self, kind, key):
        self.items.pop((kind, key), None)

    def journal(self, code):
        return [json.loads(entry) for entry in self.items["room", code]["body"]["journal"]]

    async def sleep(self, seconds):
        end = self.now + seconds
        while self.now < end:
            await asyncio.sleep(0)


async def settle():
    """Lets all that can go on without time passing do so."""
    for _ in range(100):
        await asyncio.sleep(0)


class Tab:
    def __init__(self, device, translations=None):
        self.device = device
        self.shown = {}
        self.complaints = []
        self._engine = Engine(Browser(self._ask, self._show), translations or ENGLISH)
        self._engine.tab.time = lambda: device.now

    async def call(self, name, *arguments, file=None):
        upload = None if file is None else Upload(len(file), lambda: file)
        answer = json.loads(await self._engine.call(name, json.dumps(arguments), upload))
        if "refusal" in answer:
            raise Refused(answer["refusal"])
        return answer["value"]

    async def open(self, code):
        self.code = code
        await self.call("rooms.open", code, "")
        return self

    async def start(self, **request):
        """Makes a room, by default for two people on this device, and has it dealt."""
        usual = {"name": "Ann", "companions": ["Bo"], "rules": {"clock": "none"}, "start": True}
        await self.open((await self.call("rooms.create", usual | request))["code"])
        await self.send("entropy", commitment=self.shown["you"]["entropy_for"], value="0" * 16)
        return self

    async def send(self, kind, **fields):
        return await self.call("rooms.request", json.dumps({"type": kind, **fields}))

    @property
    def turn(self):
        return {"seat": self.shown["play"]["to_move"], "step": self.shown["play"]["step"]}

    async def draw(self):
        await self.send("move", **self.turn, move={"do": "draw"})

    async def watch(self, seconds):
        """Time passes with the page on show."""
        for _ in range(seconds):
            self.device.now += 1
            await self.call("rooms.tick")
            await settle()

    def _show(self, message):
        self.shown |= json.loads(message)
        if play := self.shown["play"]:
            stored = [each for each in self.device.journal(self.code) if each["kind"] != "hint"]
            assert play["step"] <= len(stored), "a move was shown before it was stored"

    async def _ask(self, name, arguments):
        await asyncio.sleep(0)
        values = json.loads(arguments)
        try:
            if name == "work":
                return json.dumps({"value": await self.call("work", *values)})
            offer = self.complaints.append if name == "complain" else getattr(self.device, name)
            return json.dumps({"value": offer(*values)})
        except Refused as refusal:
            return json.dumps({"refusal": {"code": refusal.code, "reason": str(refusal)}})
