"""Bots as users write them, for `module:Class`."""

import os
import re
import time
from pathlib import Path

import rummi


class Greedy:
    def move(self, view):
        return rummi.solve(view.position)


class Spinner:
    """Hangs in its first turn of a round, inside one call that holds the interpreter lock."""

    def move(self, view):
        if view.turn < 2:
            re.match(r"(a+)+$", "a" * 99 + "b")


class Sleeper:
    def move(self, view):
        time.sleep(3600)


class Forker:
    """Hangs beside a child that outlives it, until the file `stop` appears or a minute is over."""

    def move(self, view):
        if os.fork():
            time.sleep(3600)
        for _ in range(600):
            time.sleep(0 if Path("stop").exists() else 0.1)
        Path(f"ended {os.getpid()}").touch()
        os._exit(0)


class Killer:
    def move(self, view):
        os._exit(1)


class Taker:
    games = ("Okey",)

    def move(self, view):
        return rummi.bot("easy", "okey").move(view)
