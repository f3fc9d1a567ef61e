"""The worker's way into Python: a call by name, with JSON in and out."""

import inspect
import logging
from importlib import import_module

from pydantic import ValidationError
from pydantic_core import to_json

from rummi.core.errors import RummiError
from rummi.core.messages import Message, Translations
from rummi.offline.browser import Browser
from rummi.offline.calls import CALLS, Tab, Upload
from rummi.offline.store import Store
from rummi.service.limits import BODY_BYTES
from rummi.service.wire.reading import malformed, read_json
from rummi.service.wire.writing import refusal, translate

_log = logging.getLogger(__name__)

# Importing these fills `CALLS`.
for _module in ("backup", "me", "questions", "rooms", "sheets"):
    import_module(f"rummi.offline.{_module}")


class Engine:
    def __init__(self, browser: Browser, translations: Translations) -> None:
        self.tab = Tab(browser, Store(browser), translations)

    async def call(self, name: str, arguments: str, upload: Upload | None = None) -> str:
        """`{"value": …}` or `{"refusal": …}`, in the page's language."""
        translations = self.tab.translations
        try:
            value = translate(await self._run(name, arguments, upload), translations)
        except RummiError as error:
            return to_json({"refusal": refusal(error, translations, None)}).decode()
        return to_json({"value": value}).decode()

    async def _run(self, name: str, arguments: str, upload: Upload | None) -> object:
        try:
            given = read_json(arguments, BODY_BYTES)
            assert isinstance(given, list)
            answer = CALLS[name](self.tab, *([upload] if upload else []), *given)
            return await answer if inspect.isawaitable(answer) else answer
        except ValidationError as error:
            raise malformed(error.errors()) from None
        except RummiError:
            raise
        except Exception:
            _log.exception("The call %s failed", name)
            raise RummiError("failed", Message("That did not work. Try again.")) from None
