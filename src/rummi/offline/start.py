"""Starts the engine in Pyodide. static/boot.js saves the memory once this has been imported."""

import gc
import io
from collections.abc import Awaitable, Callable
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from typing import Any

from rummi.bots.catalog import create, names
from rummi.games.catalog import GAMES
from rummi.offline.browser import Ask, Browser
from rummi.offline.calls import Upload
from rummi.offline.engine import Engine

# What is imported now costs no time on any later page.
for _game in GAMES:
    for _bot in names(_game):
        create(_game, _bot)
gc.freeze()


def start(
    ask: Ask, send: Callable[[str], None], language: str
) -> Callable[[str, str, int, Any], Awaitable[str]]:
    """`Engine.call` for static/worker.js, which hands over any file as a size and a reader."""
    engine = Engine(Browser(ask, send), _translations(language))

    async def call(name: str, arguments: str, size: int = 0, read: Any = None) -> str:
        upload = None if read is None else Upload(size, lambda: read().to_bytes())
        return await engine.call(name, arguments, upload)

    return call


def _translations(language: str) -> NullTranslations:
    """The site's build puts the catalogues beside this module. English has none."""
    catalogue = files("rummi.offline") / f"{language}.mo"
    if not catalogue.is_file():
        return NullTranslations()
    return GNUTranslations(io.BytesIO(catalogue.read_bytes()))
