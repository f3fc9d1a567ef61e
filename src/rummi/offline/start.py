"""Starts the engine in Pyodide. static/boot.js saves the memory once this has been imported."""

import gc
import zlib
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from rummi.bots.catalog import create, names
from rummi.games.catalog import GAMES
from rummi.offline.browser import Ask, Browser
from rummi.offline.calls import Upload
from rummi.offline.engine import Engine
from rummi.service.catalogue import Catalogue

# What is imported now costs no time on any later page.
for _game in GAMES:
    for _bot in names(_game):
        create(_game, _bot)
gc.freeze()


class _IntlCatalogue(Catalogue):
    """Babel and its data are too large to download, and the browser has the same formats."""

    def __init__(self, language: Any) -> None:
        compiled = zlib.decompress(language.catalogue.to_bytes())
        super().__init__(compiled, right_to_left=language.isRightToLeft)
        self._language = language

    def format_number(self, number: int, grouped: bool, /) -> str:
        return str(self._language.number(number, grouped))

    def format_list(self, items: Sequence[str], /) -> str:
        return str(self._language.list(*items))

    def format_unit(self, count: int, unit: str, /) -> str:
        return str(self._language.unit(count, unit))


def start(
    ask: Ask, send: Callable[[str], None], language: Any
) -> Callable[[str, str, int, Any], Awaitable[str]]:
    """`Engine.call` for static/worker.js, which hands over any file as a size and a reader.

    `language` is what static/language.js loads.
    """
    engine = Engine(Browser(ask, send), _IntlCatalogue(language))

    async def call(name: str, arguments: str, size: int = 0, read: Any = None) -> str:
        upload = None if read is None else Upload(size, lambda: read().to_bytes())
        return await engine.call(name, arguments, upload)

    return call
