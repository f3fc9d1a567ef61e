"""The languages that the pages speak, and their catalogues."""

import gettext
import io
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from rummi.web.scripts import STATIC_FOLDER, translated_in_scripts

LANGUAGES = {"en": "English", "de": "Deutsch"}
SOURCE_LANGUAGE = "en"
LOCALE_FOLDER = Path(__file__).parent.parent / "locale"


def negotiate(accept_language: str) -> str:
    """The best of our languages for an Accept-Language header."""
    best, best_weight = SOURCE_LANGUAGE, 0.0
    for entry in accept_language.lower().replace(" ", "").split(","):
        tag, _, quality = entry.partition(";q=")
        language = tag.partition("-")[0]
        try:
            weight = float(quality or 1)
        except ValueError:
            continue
        if language in LANGUAGES and weight > best_weight:
            best, best_weight = language, weight
    return best


@cache
def translations(language: str) -> gettext.NullTranslations:
    return gettext.GNUTranslations(io.BytesIO(compiled_catalogue(language)))


def compiled_catalogue(language: str) -> bytes:
    """The content of a .mo file."""
    compiled = io.BytesIO()
    write_mo(compiled, _catalogue(language))
    return compiled.getvalue()


@cache
def script_translations(
    language: str, folder: Path = STATIC_FOLDER, without: tuple[str, ...] = ()
) -> dict[str, str | list[str]]:
    """The part of a catalogue that the browser's scripts use, with plural forms as lists."""
    used = translated_in_scripts(folder, without)
    found: dict[str, str | list[str]] = {}
    for message in _catalogue(language):
        key = message.id if isinstance(message.id, str) else message.id[0]
        if key not in used or not message.string or message.fuzzy:
            continue
        if isinstance(message.string, str):
            found[key] = message.string
        elif all(message.string):
            found[key] = list(message.string)
    return found


@cache
def _catalogue(language: str) -> Catalog:
    path = LOCALE_FOLDER / language / "LC_MESSAGES" / "rummi.po"
    if not path.exists():
        return Catalog(locale=language)
    with path.open("rb") as file:
        return read_po(file, locale=language)
