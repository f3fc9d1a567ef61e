"""Reading tiles from normalised text: `r5`, `5 red`, `r3-5`, `kbo7` and `J`."""

from __future__ import annotations

import re

from rummi.core.errors import InputError
from rummi.core.messages import Message
from rummi.core.tiles import COLOUR_LETTERS, COLOUR_NAMES, HIGHEST, JOKER, Tile, tile_of
from rummi.core.typed.limits import check_count
from rummi.core.typed.marks import quote
from rummi.core.typed.phrases import LETTER, NUMBERS
from rummi.core.typed.words import colour_letters, shortened_colour

_TOKEN = re.compile(
    rf"""(?P<numbered_joker>(?:joker|\*|j)[0-9]++(?!{LETTER}|-))
    | (?P<joker>joker(?!s)|\*|j(?=[jkboyr]*+(?!{LETTER})))
    | (?P<colours>{LETTER}++)[ ]*(?P<numbers>{NUMBERS})
    | (?P<leading>{NUMBERS})(?:[ ]+(?!{LETTER}++[0-9]))?(?P<trailing>{LETTER}+)
    | (?P<dash>[ ]*-)
    | (?P<gap>[\s,;|/\\()\[\]{{}}"'`.:+&_·•]+)
    | (?P<unknown>\w+|.)""",
    re.VERBOSE | re.DOTALL,
)


def scan(text: str, one_after_thirteen: bool) -> list[Tile]:
    """The tiles in the text, in order. Raises `InputError` for anything else.

    A dash between two tiles of one colour fills in the run, unless dashes also part tiles.
    """
    tiles: list[Tile] = []
    dash: re.Match[str] | None = None
    dashes_in_word, dash_parts_tiles = 0, False
    filled: list[Tile] = []
    for token in _TOKEN.finditer(text):
        if token["gap"]:
            dashes_in_word = 0
            continue
        if token["dash"]:
            dash, dashes_in_word = token if tiles else None, dashes_in_word + 1
            continue
        if token["unknown"] or token["numbered_joker"]:
            raise _unknown(token[0])
        found = [JOKER] if token["joker"] else _expand(token, one_after_thirteen)
        if dash:
            last, first = tiles[-1], found[0]
            same_colour = last.colour == first.colour and last != first
            between = _span(last.number, first.number)[:-1] if same_colour else range(0)
            spaced = dash[0] != "-" or dash.end() != token.start()
            if between:
                filled = [last, first]
                tiles.extend(tile_of(last.colour, number) for number in between)
            dash_parts_tiles |= not same_colour or dashes_in_word > 1
            if filled and (dash_parts_tiles or (between and spaced)):
                raise _ambiguous_dash(f"{filled[0]}-{filled[1]}")
            if between and one_after_thirteen and _could_pass_thirteen(last.number, first.number):
                raise _ambiguous_dash(f"{last}-{first}")
        dash = None
        tiles.extend(found)
        check_count(len(tiles))
    return tiles


def _could_pass_thirteen(start: int, end: int) -> bool:
    """Whether a range could run up through 13 to 1: `r12-1` is three tiles, or twelve."""
    return end == 1 and start > HIGHEST // 2


def _ambiguous_dash(written: str) -> InputError:
    message = Message(
        "The dash in “{text}” can be read in two ways. Write a run like r3-5 or tile by tile, and "
        "part sets with commas.",
        text=written,
    )
    return InputError("ambiguous-tile", message)


def _expand(token: re.Match[str], one_after_thirteen: bool) -> list[Tile]:
    """The tiles of a word such as `r5`, `5r`, `red 3-5` or `kbo7`."""
    written = quote(token[0])
    letters = _colours(token["colours"] or token["trailing"], written)
    ends = [digits.strip() for digits in (token["numbers"] or token["leading"]).split("-")]
    if not all(len(digits) <= 2 and 1 <= int(digits) <= HIGHEST for digits in ends):
        raise InputError(
            "unknown-number",
            Message("There is no tile “{text}”: the numbers go from 1 to 13.", text=written),
        )
    numbers = [int(ends[0])]
    for digits in ends[1:]:
        numbers.extend(_span(numbers[-1], int(digits)))
    turns_back = len(set(numbers)) < len(numbers)
    if turns_back or (one_after_thirteen and _could_pass_thirteen(numbers[0], numbers[-1])):
        raise _ambiguous_dash(written)
    check_count(len(letters) * len(numbers))
    return [tile_of(COLOUR_LETTERS.index(letter), n) for letter in letters for n in numbers]


def _colours(word: str, written: str) -> str:
    """The letters of the colours that a word names. A refusal quotes `written`."""
    letters = colour_letters(word)
    if word in ("bl", "bk"):
        message = Message(
            "“{text}” could be black or blue. Write k for black, b for blue.", text=written
        )
        raise InputError("ambiguous-tile", message)
    if letters is None:
        message = Message(
            "“{text}” has no known colour. Write k (black), b (blue), o (orange) or r (red).",
            text=written,
        )
        raise InputError("unknown-colour", message)
    if letter := shortened_colour(word):
        message = Message(
            "“{text}” could be one tile or several. Write {letter} for {colour}, or each tile by "
            "itself.",
            text=written,
            letter=letter,
            colour=COLOUR_NAMES[COLOUR_LETTERS.index(letter)],
        )
        raise InputError("ambiguous-tile", message)
    return letters


def _span(start: int, end: int) -> range:
    """The numbers after `start` up to `end`, in either direction."""
    step = 1 if end >= start else -1
    return range(start + step, end + step, step)


def _unknown(word: str) -> InputError:
    text = quote(word)
    if word.isdecimal():
        message = Message("“{text}” has no colour. Write a tile like r5 or red 5.", text=text)
    elif colour_letters(word):
        message = Message("“{text}” has no number. Write a tile like r5 or red 5.", text=text)
    else:
        message = Message("“{text}” is not a tile. Write a tile like r5, red 5 or J.", text=text)
    return InputError("unknown-tile", message)
