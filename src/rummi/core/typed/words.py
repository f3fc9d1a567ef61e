"""The words for colours and jokers in every language that has a catalogue."""

from __future__ import annotations

import re
import unicodedata
from functools import cache
from pathlib import Path

from rummi.core.messages import Message
from rummi.core.tiles import COLOUR_LETTERS, COLOUR_NAMES, JOKER

JOKER_LETTER = "j"
CONJUNCTION = " "

_CATALOGUES = Path(__file__).parents[2] / "locale"
_MEANINGS = {
    **{name.template: letter for name, letter in zip(COLOUR_NAMES, COLOUR_LETTERS, strict=True)},
    Message("yellow").template: "o",
    JOKER.name.template: JOKER_LETTER,
    Message("{first} and {last}").template: CONJUNCTION,
}
# Parsing a whole catalogue takes a hundred times as long as picking out these few entries.
_ENTRY = rf'\nmsgid "({"|".join(map(re.escape, _MEANINGS))})"\nmsgstr "(.+)"'
_LETTERS = frozenset(COLOUR_LETTERS + "y")
_LONGEST_ENDING = 2


def meaning_of(word: str) -> str | None:
    """A colour's letter, `JOKER_LETTER` or `CONJUNCTION`; None if the word is none of these.

    A colour may have an ending, as in the German "rote" and "schwarzer".
    """
    if len(word) < 2:
        return None
    words, plain = _words(), _without_accents(word)
    for length in range(1, _LONGEST_ENDING + 1):
        stem, ending = plain[:-length], plain[-length:]
        is_ending = not set(ending) <= _LETTERS | {JOKER_LETTER}
        if plain not in words and is_ending and words.get(stem) in _LETTERS:
            return words[stem]
    return words.get(plain)


def colour_letters(word: str) -> str | None:
    """The colours that a name or a row of letters stands for: "r" for red, "kbo" for kby."""
    if (meaning := meaning_of(word)) is not None:
        return meaning if meaning in _LETTERS else None
    return word.replace("y", "o") if set(word) <= _LETTERS else None


def shortened_colour(word: str) -> str | None:
    """The letter of a colour whose name begins with these letters, as orange does with "or"."""
    if len(word) < 2 or meaning_of(word) is not None:
        return None
    names = _words().items()
    return next((to for name, to in names if to in _LETTERS and name.startswith(word)), None)


@cache
def _words() -> dict[str, str]:
    entries = [(english, english) for english in _MEANINGS]
    for path in sorted(_CATALOGUES.glob("*/LC_MESSAGES/rummi.po")):
        entries += re.findall(_ENTRY, path.read_text("utf-8"))
    # Reversed, so that English wins where two languages give one word different meanings.
    return {
        _without_accents(re.sub(r"\{\w+\}", "", translated).strip()): _MEANINGS[english]
        for english, translated in reversed(entries)
    }


def _without_accents(word: str) -> str:
    # Going through upper case gives the Turkish dotless i the same form as i.
    letters = unicodedata.normalize("NFKD", word.upper().lower())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
