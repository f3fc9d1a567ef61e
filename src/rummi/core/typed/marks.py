"""Cleaning typed text, and refusing the marks in it that have two readings."""

from __future__ import annotations

import re
import unicodedata

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt
from rummi.core.typed.phrases import LETTER

_BULLET = re.compile(r"^ *(?:- |[0-9]{1,2}[.)] (?=.*[0-9]))", re.MULTILINE)
_DASHED_LINE = re.compile(r"^ *-", re.MULTILINE)
_STARRED_LINE = re.compile(r"^ *\* +(\S.*)", re.MULTILINE)

_JOKER = r"(?:joker|j|\*)"
_TILE = rf"(?:{LETTER}{{1,12}}[ ]?[0-9]{{1,2}}|[0-9]{{1,2}}[ ]?{LETTER}{{1,12}})"
_GLUED = r"(?:[kboyr][0-9]{1,2}|[0-9]{1,2}[kboyr])"
_GROUP = r"[0-9]*[kboyr]{3}"
_START, _END = r"(?<![^\s,;])", r"(?![^\s,;])"
# A joker that is tied to one tile more tightly than the tiles are to each other.
_NOTE = re.compile(
    rf"""(?<!{LETTER}){_JOKER}[ ]*[(\[{{][ =]*(?!{_GROUP})(?:{_TILE}|[0-9]{{1,2}})[ ]*[)\]}}]
    | (?<!{LETTER}){_JOKER}[ ]*(?:[=:>→]|->)[ ]*{_TILE}
    | {_TILE}[ ]*(?:[(\[{{][ ]*{_JOKER}[ ]*[)\]}}]|=[ ]*{_JOKER})
    | {_START}(?:{_JOKER}-?{_GLUED}|{_GLUED}[-:]?{_JOKER}){_END}""",
    re.VERBOSE,
)
_SLASHED_NOTE = re.compile(rf"{_START}{_JOKER}/{_GLUED}{_END}")  # On a table, / parts sets.
_PAIR = re.compile(rf"(?:(?:{_GLUED}|{_JOKER})[ ,]*){{2}}")
_ELLIPSIS = re.compile(rf"{_TILE}[ ]*\.\.+[ ]*{_TILE}")
_MINUS = re.compile(rf"(?<![^\s,;(\[])-(?:{_TILE}|{_JOKER})")


def normalise(text: str) -> str:
    """The text in lower case, with plain spaces, dashes and line ends, and nothing invisible."""
    text = unicodedata.normalize("NFKC", text).lower().replace("\r", "\n")
    if text.isascii():
        return text.replace("\t", " ")
    plain = []
    for letter in text:
        category = unicodedata.category(letter)
        if category == "Pd" or letter == "−":
            plain.append("-")
        elif letter == "’" and plain[-1:] == ["\N{HEBREW LETTER GIMEL}"]:
            plain.append("'")  # A phone curls the apostrophe in the Hebrew for joker.
        elif category in ("Zl", "Zp"):
            plain.append("\n")
        elif category in ("Zs", "Pi", "Pf") or letter == "\t":
            plain.append(" ")
        elif category != "Cf":
            plain.append(letter)
    return "".join(plain)


def without_bullets(text: str) -> str:
    """The text without the dashes or numbers that begin the items of a list."""
    lines = [line for line in text.split("\n") if line.strip()]
    if all(map(_DASHED_LINE.match, lines)) and len(lines) > 1:
        return _DASHED_LINE.sub(" ", text)
    return _BULLET.sub(" ", text)


def check_stars(text: str, as_table: bool) -> None:
    """Refuse several lines that begin with a star, unless a set needs its star as a joker."""
    lines = _STARRED_LINE.findall(text)
    is_needed = as_table and any(_PAIR.fullmatch(line) for line in lines)
    if len(lines) > 1 and not is_needed:
        message = Message(
            "The stars that begin the lines could be bullets or jokers. Write - for a bullet, "
            "and J for a joker."
        )
        raise InputError("ambiguous-tile", message)


def check_marks(text: str, as_table: bool) -> None:
    """Refuse a note on a joker, as in "J(r7)", a minus before a tile, and dots between two."""
    note = _NOTE.search(text) or (None if as_table else _SLASHED_NOTE.search(text))
    # A whole text without any partings, such as "k5J", has nothing tied more tightly.
    if note and not (note[0] == text.strip() and note[0].isalnum()):
        message = Message(
            "“{text}” could be two tiles, or a joker and the tile that it stands for. Write the "
            "joker as J alone, with a space on each side.",
            text=quote(note[0]),
        )
        raise InputError("ambiguous-tile", message)
    if minus := _MINUS.search(text):
        message = Message(
            "The minus in “{text}” could take a tile away. Write only the tiles that are there.",
            text=quote(minus[0]),
        )
        raise InputError("ambiguous-tile", message)
    if dots := _ELLIPSIS.search(text):
        message = Message(
            "“{text}” could be two tiles or a run. Write a run like r3-5.", text=quote(dots[0])
        )
        raise InputError("ambiguous-tile", message)


def quote(text: str) -> str:
    """Normalised text for a message, with the joker's letter in upper case again."""
    return excerpt(re.sub(rf"(?<!{LETTER})j(?=[kboyr]?(?!{LETTER}))", "J", text))
