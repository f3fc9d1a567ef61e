"""Someone's bot in a process of its own, since nothing less can stop a bot that hangs."""

from __future__ import annotations

import faulthandler
import os
import pickle
import signal
import sys
import time
import weakref
from contextlib import suppress
from subprocess import PIPE, Popen
from typing import Any

from rummi.bots.foreign.loading import BotFault, LoadedBot, cannot_load
from rummi.bots.protocol import MOVE_SECONDS
from rummi.core.errors import RummiError
from rummi.core.messages import Message
from rummi.games.protocol import AnyGame

_LOAD_SECONDS = 120


class BotProcess:
    """A `LoadedBot` with `seconds` for each move. A process that has ended is started again.

    It is not a child of `multiprocessing`, which Dask's workers may not have.
    """

    def __init__(
        self, name: str, folder: str, seconds: float = MOVE_SECONDS, rounds_at_once: int = 1
    ) -> None:
        self._name, self._folder, self._rounds_at_once = name, folder, rounds_at_once
        self._seconds = seconds
        self.games = self._start()

    def move(self, game: AnyGame, view: Any, round_key: str) -> Any:
        if not self.close.alive:
            self._start()
        return self._ask(self._seconds, game, view, round_key)

    def _start(self) -> tuple[str, ...]:
        # With -P, no file in the current folder can take the place of one of Python's own.
        path = list(map(str, sys.path))
        program = f"import sys; sys.path = {path!r}; import {__name__} as bot; bot.answer()"
        self._process = Popen([sys.executable, "-P", "-c", program], stdin=PIPE, stdout=PIPE)
        self.close = weakref.finalize(self, _end, self._process)
        try:
            return tuple(self._ask(_LOAD_SECONDS, self._name, self._folder, self._rounds_at_once))
        except RummiError as error:
            self.close()
            if isinstance(error, BotFault):
                raise cannot_load(self._name, error.reason.removesuffix(".")) from None
            raise

    def _ask(self, seconds: float, *arguments: object) -> Any:
        assert self._process.stdin and self._process.stdout
        began = time.monotonic()
        try:
            pickle.dump((seconds, arguments), self._process.stdin)
            self._process.stdin.flush()
            reply = pickle.load(self._process.stdout)
        except (EOFError, OSError):
            self.close()
            if time.monotonic() - began < seconds:
                raise BotFault("bot-fault", Message("Its process ended.")) from None
            late = Message("It gave no answer within {seconds} s.", seconds=format(seconds, "g"))
            raise BotFault("bot-fault", late) from None
        if isinstance(reply, RummiError):
            raise reply
        return reply


def _end(process: Popen[bytes]) -> None:
    with suppress(BrokenPipeError), process:
        process.kill()


def answer() -> None:
    """The process's own side: load the bot, then make moves until the parent is gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle.
    questions, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    if hasattr(os, "register_at_fork"):  # Or the bot's own workers would hide this process's end.
        os.register_at_fork(after_in_child=replies.close)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    bot = None
    with suppress(EOFError, BrokenPipeError):
        while True:
            seconds, arguments = pickle.load(questions)
            # This watchdog needs no interpreter lock, and prints the line at which the bot hung.
            faulthandler.dump_traceback_later(seconds, exit=True)
            try:
                if bot is None:
                    bot = LoadedBot(*arguments)
                    reply: object = bot.games
                else:
                    reply = bot.move(*arguments)
            except RummiError as error:
                reply = error
            faulthandler.cancel_dump_traceback_later()
            pickle.dump(reply, replies)
            replies.flush()
