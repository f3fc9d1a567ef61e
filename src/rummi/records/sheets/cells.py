"""What one cell of a sheet holds: a number, a date, a word of the layout, or a name."""

from __future__ import annotations

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

_NUMBER = re.compile(
    r"""(?P<before>[-+±(]?)\ ?
    (?:(?P<digits>[0-9]{1,9})(?:[.,](?:0|00|0{4,}))?  # 1.000 could be one or a thousand.
      |(?P<scientific>[0-9](?:[.,][0-9]{1,20})?e\+0[0-8]))
    (?:\ ?(?:pts?|points?|pkte?|punkte?|p)\.?)?
    \ ?(?P<after>[-)]?)""",
    re.VERBOSE | re.IGNORECASE,
)
_MONTH = r"(?:jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])"
_DATE = re.compile(
    rf"\d+([-/.]) ?\d+\1 ?\d+|^\d\d?\.\d\d?\.$|^\d\d?/\d\d?$|\d:\d\d|^(?:19|20)\d{{6}}$"
    rf"|\d\W*(?:st|nd|rd|th)?\W*{_MONTH}|\b{_MONTH}\w*\W*\d",
    re.IGNORECASE,
)

# Sheets are in the product's two languages, or borrow a heading from a neighbouring one.
_ROUND = r"rounds?|rnd|rd|runden?|durchgang|ronde|ronda|manche|partie|nr|num|number|nummer|index"
_ROUND_OR_NAME = r"r|n|no|id|game|match|hand|deal|spiel|tur|el|day|tag|turn|week|woche|session"
_TOTAL = (
    r"(?:sub)?totals?|totale|totaal|toplam|sum|summe|gesamt\w*|insgesamt|zwischen(?:summe|stand)"
    r"|end(?:stand|summe|ergebnis)|overall|cumulative|\u03c3|∑"
)
_WORDS = {
    "round": rf"(?:(?:{_ROUND}|{_ROUND_OR_NAME}) ?(?:no|nr|number|id)?|unnamed \d+)",
    "date": r"(?:\w+ )?(?:date|datum|time|timestamp|zeit|uhrzeit|when|played|played on)(?: \w+)?",
    "winner": r"(?:round )?winner|won by|went out|sieger(?:in)?|gewinner(?:in)?",
    "total": rf"(?:\w+ )*(?:{_TOTAL})(?: \w+)*|final(?: scores?)?|result|ergebnis|stand",
    "note": r"notes?|comments?|remarks?|notiz(?:en)?|bemerkung(?:en)?|kommentare?|anmerkung(?:en)?"
    r"|check|checksum|kontrolle|dealer|starter|starts|geber|location|venue|ort|blocked|ending"
    r"|duration|minutes|dauer|minuten|balance|saldo",
    "statistic": r"average|avg|mean|median|max|min|maximum|minimum|best|worst|count|rank|ranking"
    r"|place|position|wins|won|rounds won|durchschnitt|schnitt|mittelwert|ø|platz|rang|siege",
    "unit": r"pts?|points?|scores?|pkt|punkte|left|leftovers?|rest",
    "player": r"players?|names?|spieler(?:in)?",
}
_KINDS = {kind: re.compile(words) for kind, words in _WORDS.items()}
_ROUND_LABEL = re.compile(
    rf"(?:(?:{_ROUND}|{_ROUND_OR_NAME}) ?)?(\d{{1,9}})(?: 0+|st|nd|rd|th)?(?: (?:{_ROUND}))?"
)
_BLOCKED = re.compile(r"blocked|blockiert")

# A spreadsheet set to semicolons starts a cell after one, even inside quotes.
_FORMULA_START = r"""(?=[\s"]*['=+\-@\uff1d\uff0b\uff0d\uff20])"""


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


def _plain(cell: str) -> str:
    if not cell.isascii():
        cell = "".join(
            "-" if letter in "−\u02d7\u2796" or unicodedata.category(letter) == "Pd" else letter
            for letter in unicodedata.normalize("NFKC", cell)
        )
    return cell.strip("*_'\"“”„= ")


@lru_cache(maxsize=1024)
def number_in(cell: str) -> int | None:
    """A whole number, however it is signed. A lone dash is how accounting formats write zero."""
    plain = _plain(cell)
    if plain == "-":
        return 0
    found = _NUMBER.fullmatch(plain)
    signs = found["before"] + found["after"] if found else None
    if found is None or signs not in ("", "+", "±", "-", "()"):
        return None
    size = Decimal(found["digits"] or found["scientific"].replace(",", "."))
    if size % 1 or (signs == "±" and size):
        return None
    return -int(size) if signs in ("-", "()") else int(size)


def shows(cell: str, number: int) -> bool:
    """Whether the cell can be read as this number, if need be with its thousands parted."""
    ungrouped = re.sub(r"(?<=\d)[.,' ’](?=\d{3}(?!\d))", "", cell)
    return number in (number_in(cell), number_in(ungrouped))


def has_plus(cell: str) -> bool:
    return _plain(cell).startswith("+") and number_in(cell) != 0


def is_date(cell: str) -> bool:
    return len(cell) < 60 and _DATE.search(cell) is not None


def _words(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+|∑", unicodedata.normalize("NFKC", cell[:80]).casefold()))


def kind_of(cell: str) -> str | None:
    """Which word of a sheet's layout this is, if any: "round", "date", "total" and so on."""
    if cell.startswith("'"):
        return None
    if cell in ("#", "№"):
        return "round"
    words = _words(cell)
    return next((kind for kind, known in _KINDS.items() if known.fullmatch(words)), None)


def could_be_name(heading: str) -> bool:
    """Whether a heading that means "round" is also something that a player may be called."""
    return re.fullmatch(_ROUND_OR_NAME, _words(heading)) is not None


def round_number(cell: str) -> int | None:
    """The number in a label such as "3", "3.", "R3" or "Round 3"."""
    found = _ROUND_LABEL.fullmatch(_words(cell))
    return int(found[1]) if found and _plain(cell)[:1] not in "-+(" and cell[0] != "'" else None


def says_blocked(cell: str) -> bool:
    return _BLOCKED.fullmatch(_words(cell)) is not None


def write_name(name: str) -> str:
    """The name with an apostrophe wherever it could be taken for a formula, number or heading."""
    if _looks_like_layout(name.lstrip("'")):
        return "'" + re.sub(rf";{_FORMULA_START}", ";'", name)
    return re.sub(rf"(^|;){_FORMULA_START}", r"\1'", name)


def read_name(cell: str) -> str:
    if cell.startswith("'") and _looks_like_layout(cell.lstrip("'")):
        return re.sub(rf";'{_FORMULA_START}", ";", cell[1:])
    return re.sub(rf"(^|;)'{_FORMULA_START}", r"\1", cell)


def _looks_like_layout(name: str) -> bool:
    numeric = number_in(name) is not None or round_number(name) is not None
    return numeric or kind_of(name) not in (None, "statistic")
