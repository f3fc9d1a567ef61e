"""What a player's name may be, wherever it comes from."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable

from rummi.core.errors import InputError
from rummi.core.messages import Message

# These draw nothing, though Unicode files them as letters, symbols or marks, or keeps them free
# for invisible characters: fillers, blank braille, blank hieroglyphs and variation selectors.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufff0-\ufffc\U00013441\U00013442\U0001d159\U000e0000-\U000e0fff]"
)
_UNSEEN_CATEGORIES = ("Cc", "Cf", "Cs", "Zs", "Zl", "Zp")


def tidy(text: str) -> str:
    """The text with single, plain spaces and without invisible marks."""
    if not (text.isascii() and text.isprintable()):
        # Joiners stay, since emoji and some scripts are spelt with them.
        text = "".join(
            letter
            for letter in unicodedata.normalize("NFC", text)
            if letter.isspace()
            or letter in "\u200c\u200d"
            or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
        )
    return " ".join(text.split())


def name_key(name: str) -> str:
    """What can be seen of a name, in lower case. Names with the same key cannot be told apart."""
    seen = "".join(
        letter
        for letter in _BLANKS.sub("", name)
        if letter.isspace() or unicodedata.category(letter) not in _UNSEEN_CATEGORIES
    )
    return " ".join(unicodedata.normalize("NFC", seen).casefold().split())


def is_blank(name: str) -> bool:
    """Whether the name shows nothing, or only accents without a letter to stand on."""
    return all(unicodedata.category(letter)[0] in "MZ" for letter in name_key(name))


def check_name(name: str, longest: int) -> None:
    """Raise `InputError` if the name is blank or has more than `longest` characters."""
    if is_blank(name):
        raise InputError("bad-name", Message("Please give a name."))
    if len(name) > longest:
        message = Message("A name can have at most {most} characters.", most=longest)
        raise InputError("bad-name", message)


def fill_blank_names(names: Iterable[str]) -> tuple[str, ...]:
    """The names with "Player 2" and so on for blank ones, which stored matches may hold."""
    return tuple(
        f"Player {seat}" if is_blank(name) else name for seat, name in enumerate(names, start=1)
    )
