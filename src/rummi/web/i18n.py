"""The languages that the pages speak, and their catalogues."""

import io
from collections.abc import Sequence
from functools import cache, lru_cache
from gettext import c2py
from pathlib import Path

from babel import Locale, negotiate_locale
from babel.lists import format_list
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal
from babel.units import format_unit

from rummi.core.typed.words import WORDS
from rummi.service.catalogue import Catalogue
from rummi.web.scripts import CONTEXT_MARK, STATIC_FOLDER, translated_in_scripts

LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "nl": "Nederlands",
    "tr": "Türkçe",
    "he": "עברית",
    "ko": "한국어",
}
SOURCE_LANGUAGE = "en"
LOCALE_FOLDER = Path(__file__).parent.parent / "locale"


class _BabelCatalogue(Catalogue):
    def __init__(self, language: str) -> None:
        # The English is British, with no comma before "and".
        self._locale = Locale.parse("en_GB" if language == SOURCE_LANGUAGE else language)
        super().__init__(compiled_catalogue(language), right_to_left=direction(language) == "rtl")

    def format_number(self, number: int, grouped: bool, /) -> str:
        return _number_text(number, grouped, self._locale)

    def format_list(self, items: Sequence[str], /) -> str:
        return format_list(items, locale=self._locale)

    def format_unit(self, count: int, unit: str, /) -> str:
        return format_unit(count, f"duration-{unit}", locale=self._locale)


@lru_cache(maxsize=1024)  # Every move's log line has the same few, and Babel takes 10 µs for each.
def _number_text(number: int, grouped: bool, locale: Locale) -> str:
    return format_decimal(number, locale=locale, group_separator=grouped)


def negotiate(accept_language: str) -> str:
    """The best of our languages for an Accept-Language header."""
    weights: dict[str, float] = {}
    for entry in accept_language.lower().replace(" ", "").split(","):
        tag, _, quality = entry.partition(";q=")
        try:
            weights.setdefault(tag, float(quality or 1))
        except ValueError:
            continue
    wanted = sorted((tag for tag in weights if weights[tag] > 0), key=lambda tag: -weights[tag])
    return negotiate_locale(wanted, LANGUAGES, sep="-", aliases={}) or SOURCE_LANGUAGE


@cache
def direction(language: str) -> str:
    """The value of HTML's `dir`: "ltr" or "rtl"."""
    return Locale.parse(language).text_direction


@cache
def translations(language: str) -> Catalogue:
    return _BabelCatalogue(language)


def compiled_catalogue(language: str) -> bytes:
    """The content of a .mo file."""
    compiled = io.BytesIO()
    write_mo(compiled, _catalogue(language))
    return compiled.getvalue()


@cache
def plural_forms(language: str) -> str:
    """Which form the catalogue's rule gives each count below 200, as one digit for each.

    A page may not evaluate the rule itself. Rules repeat themselves from one hundred to the next.
    """
    rule = c2py(_catalogue(language).plural_expr)
    return "".join(str(rule(count)) for count in range(200))


def tile_words(language: str) -> dict[str, list[str]]:
    """The words that a move typed at the table may use: the page's own, and the English."""
    english = WORDS[SOURCE_LANGUAGE]
    return {key: sorted({*english[key], *words}) for key, words in WORDS[language].items()}


@cache
def script_translations(
    language: str, folder: Path = STATIC_FOLDER, without: tuple[str, ...] = ()
) -> dict[str, str | list[str]]:
    """The part of a catalogue that the browser's scripts use, with plural forms as lists."""
    used = translated_in_scripts(folder, without)
    found: dict[str, str | list[str]] = {}
    for message in _catalogue(language):
        key = message.id if isinstance(message.id, str) else message.id[0]
        if message.context:
            key = message.context + CONTEXT_MARK + key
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
        return Catalog(locale=language, fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, locale=language)
