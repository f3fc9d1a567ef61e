"""Spelling out tiles that share a colour or a number: "red 4 5 6" and "7 red, blue, black"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby, product
from typing import NamedTuple

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt
from rummi.core.typed.limits import check_count
from rummi.core.typed.words import (
    CONJUNCTION,
    JOKER_LETTER,
    colour_letters,
    meaning_of,
    without_lone_conjunctions,
)

LETTER = r"[^\W\d_]"
# Not `(?:…)*+`: before Python 3.11.5 that keeps what a failed repeat has read, here the dash.
NUMBERS = r"(?>[0-9]++(?:[ ]*-[ ]*[0-9]++)*)"

_MOST_JOKERS = 4
# The Hebrew joker has a geresh after its first letter, which most people type as an apostrophe.
_WORD = re.compile(rf"(?:\u05d5?\u05d2['\u05f3])?{LETTER}{{2,}}")
_TOKEN = re.compile(
    rf"""(?P<c>(?<!\w){LETTER}++(?![0-9]))  # A word that stands alone.
    | (?P<n>(?<!\w){NUMBERS}(?!{LETTER}))
    | (?P<j>\*) | (?P<comma>,) | (?P<gap>[ :&]+) | \w+(?:-[0-9]\w*)* | .""",
    re.VERBOSE | re.DOTALL,
)
# The manners of writing, as patterns of colours (c), numbers (n) and commas.
_MANNERS = [
    re.compile(r"cn|nc"),
    re.compile(r"c(?:,*c)+n|cn(?:,*n)*"),
    re.compile(r"n(?:,*n)+c|nc(?:,*c)*"),
]


class _Token(NamedTuple):
    """`kind` is "c", "n", "j" for a joker, "," or "other"."""

    kind: str
    start: int
    end: int
    text: str


_Phrase = tuple[_Token, ...]


def spell_out(text: str) -> str:
    """The text with a colour beside every number. What has no reading is left as it is."""
    text = _WORD.sub(_plain_word, without_lone_conjunctions(text))
    tokens = list(_tokens(text))
    for kind in "cn":
        check_count(sum(token.kind == kind for token in tokens))
    parts, done = [], 0
    for is_other, stretch in groupby(tokens, key=lambda token: token.kind == "other"):
        for phrase in () if is_other else _phrases(list(stretch), text):
            parts += [text[done : phrase[0].start], _write(phrase)]
            done = phrase[-1].end
    return "".join([*parts, text[done:]])


def _plain_word(word: re.Match[str]) -> str:
    meaning = meaning_of(word[0])
    return "joker" if meaning == JOKER_LETTER else " " if meaning == CONJUNCTION else word[0]


def _tokens(text: str) -> Iterator[_Token]:
    for found in _TOKEN.finditer(text):
        kind = found.lastgroup or "other"
        if kind == "c" and found[0] in ("j", "jj", "joker"):
            kind = "j"
        elif kind == "c" and colour_letters(found[0]) is None:
            kind = "other"
        if kind != "gap":
            yield _Token("," if kind == "comma" else kind, *found.span(), found[0])


def _phrases(stretch: list[_Token], text: str) -> list[_Phrase]:
    """The phrases of a stretch. A phrase reaches across a comma only where it has to."""
    pieces = [
        list(piece) for comma, piece in groupby(stretch, lambda t: t.kind == ",") if not comma
    ]
    found = [_readings(piece) for piece in pieces]
    if not all(found):
        found = [_readings(stretch)]
    written = excerpt(text[stretch[0].start : stretch[-1].end])
    if any(len(readings) > 1 for readings in found):
        message = Message(
            "In “{text}” it is unclear which colour goes with which number. Write each tile "
            "like r5.",
            text=written,
        )
        raise InputError("ambiguous-tile", message)
    phrases = [phrase for readings in found for reading in readings for phrase in reading]
    if any(_may_count_jokers(phrase, stretch) for phrase in phrases):
        message = Message(
            "In “{text}” a number could be a tile or count the jokers. Write each tile like r5, "
            "and J for each joker.",
            text=written,
        )
        raise InputError("ambiguous-tile", message)
    return phrases


def _readings(tokens: list[_Token]) -> set[tuple[_Phrase, ...]]:
    """The phrases in each manner that leaves no colour and no number over."""
    places = [at for at, token in enumerate(tokens) if token.kind != "j"]
    kinds = "".join(tokens[at].kind for at in places)
    return {
        tuple(
            tuple(tokens[places[found.start()] : places[found.end() - 1] + 1])
            for found in manner.finditer(kinds)
        )
        for manner in _MANNERS
        if not manner.sub("", kinds).strip(",")
    }


def _may_count_jokers(phrase: _Phrase, stretch: list[_Token]) -> bool:
    """Whether it ends as in "red 5, 2 jokers": a small number, out of step, before a joker."""
    numbers = [token.text for token in phrase if token.kind == "n"]
    if len(numbers) < 2 or phrase[-1].kind != "n":
        return False
    following = stretch[stretch.index(phrase[-1]) + 1 :][:1]
    small = [str(count) for count in range(1, _MOST_JOKERS + 1)]
    in_step = numbers[-1] in small and numbers[-2] == str(int(numbers[-1]) - 1)
    return numbers[-1] in small and not in_step and [token.kind for token in following] == ["j"]


def _write(phrase: _Phrase) -> str:
    """The phrase tile by tile. Its commas stay only if three tiles stand together between them."""
    colours, numbers = ([token.text for token in phrase if token.kind == kind] for kind in "cn")
    form = "{0} {1}" if phrase[0].kind == "c" else "{1} {0}"
    tiles = (form.format(*pair) for pair in product(colours, numbers))
    varying = "c" if len(colours) > 1 else "n"
    members = [token.kind for token in phrase if token.kind in (varying, "j", ",")]
    keeps_commas = re.search("[^,]{3}", "".join(members)) is not None
    marks = {"j": "joker", ",": "," if keeps_commas else ""}
    return " ".join(next(tiles) if kind == varying else marks[kind] for kind in members)
