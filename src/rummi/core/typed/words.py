"""The words for colours and jokers in every language that has a catalogue."""

from __future__ import annotations

import re
import tomllib
import unicodedata
from functools import cache
from importlib.resources import files

from rummi.core.tiles import COLOUR_LETTERS

JOKER_LETTER = "j"
CONJUNCTION = "and"
WORDS: dict[str, dict[str, list[str]]] = tomllib.loads(
    files("rummi.core.typed").joinpath("words.toml").read_text(encoding="utf-8")
)
"""By language, the words for each colour's letter, for `JOKER_LETTER` and for `CONJUNCTION`."""

_LETTERS = frozenset(COLOUR_LETTERS + "y")
_LONGEST_ENDING = 2


def without_lone_conjunctions(text: str) -> str:
    """An "and" of one letter counts only beside its language's colours: "y" is yellow too."""
    words = re.findall(r"[^\W\d_]+", text)
    for language in WORDS.values():
        colours = tuple(word for letter in COLOUR_LETTERS for word in language[letter])
        for conjunction in language[CONJUNCTION]:
            if len(conjunction) == 1 and any(word.startswith(colours) for word in words):
                text = re.sub(rf"(?<!\S){conjunction}(?!\S)", " ", text)
    return text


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
    """The letter of a colour whose name begins with these two letters, as orange does with "or"."""
    if len(word) != 2 or meaning_of(word) is not None:
        return None
    names = _words().items()
    return next((to for name, to in names if to in _LETTERS and name.startswith(word)), None)


@cache
def _words() -> dict[str, str]:
    return {
        _without_accents(word): meaning
        for language in WORDS.values()
        for meaning, words in language.items()
        for word in words
    }


def _without_accents(word: str) -> str:
    # Going through upper case gives the Turkish dotless i the same form as i.
    letters = unicodedata.normalize("NFKD", word.upper().lower())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
