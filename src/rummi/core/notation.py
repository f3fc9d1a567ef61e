"""Reading tiles and tables as people type them. Writing is `str()` of the result."""

from __future__ import annotations

import re
import unicodedata
from itertools import chain

from rummi.core.errors import InputError, LooseTiles
from rummi.core.messages import Message, excerpt
from rummi.core.sets import flaw, read_set
from rummi.core.tiles import COLOUR_LETTERS, HIGHEST, JOKER, TILES, Table, Tile, Tiles, tile_of

MAX_CHARACTERS = 10_000
MAX_TILES = 212

_CLEAN = {str(tile): tile for tile in TILES}
_COLOUR_WORDS = {"black": "k", "blue": "b", "orange": "o", "yellow": "o", "red": "r"}
_SET_BREAK = re.compile(r"[;|/\r\n()\[\]{}]")
_BULLET = re.compile(r"^ *- ", re.MULTILINE)
_NUMBERS = r"[0-9]+(?:[ ]*-[ ]*[0-9]+)*"
_TOKEN = re.compile(
    rf"""(?P<joker>joker|\*|j(?=[jkboyr]*(?![a-z])))
    | (?P<colours>[a-z]+)[ ]*(?P<numbers>{_NUMBERS})
    | (?P<leading>{_NUMBERS})[ ]*(?P<trailing>[a-z]+)
    | (?P<dash>[ ]*-)
    | (?P<gap>[\s,;|/\\()\[\]{{}}"'`.:+&_·•]+)
    | (?P<unknown>\w+|.)""",
    re.VERBOSE | re.DOTALL,
)


def parse_tiles(text: str, one_after_thirteen: bool = False) -> Tiles:
    """Tiles parted by anything, in the order given."""
    _check_length(text)
    try:
        tiles = [_CLEAN[word] for word in text.split()]
    except KeyError:
        tiles = _scan(_normalise(text), one_after_thirteen)
    _check_count(len(tiles))
    return Tiles(tiles)


def parse_rows(text: str, one_after_thirteen: bool = False) -> Table:
    """The rows of a table as they were written, whether or not they are sets."""
    _check_length(text)
    if not text.isascii():
        text = _normalise(text)
    parts = [
        [parse_tiles(piece, one_after_thirteen) for piece in part.split(",")]
        for part in _SET_BREAK.split(text)
    ]
    parts = [[piece for piece in part if piece] for part in parts if any(part)]
    _check_count(sum(len(piece) for part in parts for piece in part))
    rows: list[Tiles] = []
    for pieces in parts:
        whole = Tiles(chain.from_iterable(pieces))
        if _commas_part_sets(pieces, whole, len(parts) == 1, one_after_thirteen):
            rows.extend(pieces)
        else:
            rows.append(whole)
    return Table(rows)


def parse_table(text: str, one_after_thirteen: bool = False) -> Table:
    """A table of valid sets, each in its proper order."""
    rows = parse_rows(text, one_after_thirteen)
    unparted = len(rows) == 1 or all(len(row) == 1 for row in rows)
    if rows and unparted:
        rows = Table([rows.tiles])
    sets = []
    for row in rows:
        reading = read_set(row, one_after_thirteen)
        if reading is None:
            error = LooseTiles if unparted and len(row) >= 6 else InputError
            raise error("invalid-set", flaw(row, one_after_thirteen), row)
        sets.append(reading.tiles)
    return Table(sets)


def _commas_part_sets(pieces: list[Tiles], whole: Tiles, alone: bool, wrap: bool) -> bool:
    """Commas part sets, unless other marks do that or each tile has its own comma."""
    are_sets = [read_set(piece, wrap) is not None for piece in pieces]
    if all(are_sets):
        return True
    if alone:
        return any(len(piece) > 1 for piece in pieces)
    return any(are_sets) and read_set(whole, wrap) is None


def _check_length(text: str) -> None:
    if not isinstance(text, str):
        raise InputError("not-text", Message("Tiles are written as text, such as “r3 r4 r5”."))
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            "too-long", Message("The text is longer than {limit} characters.", limit=MAX_CHARACTERS)
        )


def _check_count(count: int) -> None:
    if count > MAX_TILES:
        raise InputError(
            "too-many-tiles", Message("No game has more than {limit} tiles.", limit=MAX_TILES)
        )


def _normalise(text: str) -> str:
    """Lower case, with plain spaces and dashes and nothing invisible."""
    text = unicodedata.normalize("NFKC", text).lower()
    _check_length(text)  # One character can stand for many.
    plain = []
    for letter in text:
        category = unicodedata.category(letter)
        if category == "Pd" or letter == "−":
            plain.append("-")
        elif category in ("Zl", "Zp"):
            plain.append("\n")
        elif category in ("Zs", "Pi", "Pf") or letter == "\t":
            plain.append(" ")
        elif category != "Cf":
            plain.append(letter)
    return "".join(plain)


def _scan(text: str, wrap: bool) -> list[Tile]:
    """A dash between two tiles of one colour fills in the run, where it cannot be a parting."""
    tiles: list[Tile] = []
    dash: re.Match[str] | None = None
    dashes_in_word, dash_parts_tiles = 0, False
    filled: list[Tile] = []
    for token in _TOKEN.finditer(_BULLET.sub(" ", text)):
        if token["gap"]:
            dashes_in_word = 0
            continue
        if token["dash"]:
            dash, dashes_in_word = token if tiles else None, dashes_in_word + 1
            continue
        if token["unknown"]:
            raise _unknown(token["unknown"])
        found = [JOKER] if token["joker"] else _expand(token, wrap)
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
            if between and wrap and _could_pass_thirteen(last.number, first.number):
                raise _ambiguous_dash(f"{last}-{first}")
        dash = None
        tiles.extend(found)
        _check_count(len(tiles))
    return tiles


def _could_pass_thirteen(start: int, end: int) -> bool:
    """Where 1 follows 13, `r12-1` is as likely three tiles as twelve."""
    return end == 1 and start > HIGHEST // 2


def _ambiguous_dash(written: str) -> InputError:
    message = Message(
        "The dash in “{text}” can be read in two ways. Write a run like r3-5 or tile by tile, and "
        "part sets with commas.",
        text=written,
    )
    return InputError("ambiguous-tile", message)


def _expand(token: re.Match[str], wrap: bool) -> list[Tile]:
    """The tiles of a word such as `r5`, `5r`, `red 3-5` or `kbo7`."""
    written = excerpt(token[0])
    word = token["colours"] or token["trailing"]
    letters = _COLOUR_WORDS.get(word, word.replace("y", "o"))
    if word in ("bl", "bk"):
        raise InputError(
            "ambiguous-tile",
            Message(
                "“{text}” could be black or blue. Write k for black, b for blue.", text=written
            ),
        )
    if not set(letters) <= set(COLOUR_LETTERS):
        raise InputError(
            "unknown-colour",
            Message(
                "“{text}” has no known colour. Write k (black), b (blue), o (orange) or r (red).",
                text=written,
            ),
        )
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
    if turns_back or (wrap and _could_pass_thirteen(numbers[0], numbers[-1])):
        raise _ambiguous_dash(written)
    _check_count(len(letters) * len(numbers))
    return [tile_of(COLOUR_LETTERS.index(letter), n) for letter in letters for n in numbers]


def _span(start: int, end: int) -> range:
    """The numbers after `start` up to `end`, in either direction."""
    step = 1 if end >= start else -1
    return range(start + step, end + step, step)


def _unknown(word: str) -> InputError:
    text = excerpt(word)
    if word.isdecimal():
        message = Message("“{text}” has no colour. Write a tile like r5 or red 5.", text=text)
    elif word in _COLOUR_WORDS or word in COLOUR_LETTERS:
        message = Message("“{text}” has no number. Write a tile like r5 or red 5.", text=text)
    else:
        message = Message("“{text}” is not a tile. Write a tile like r5, red 5 or J.", text=text)
    return InputError("unknown-tile", message)
