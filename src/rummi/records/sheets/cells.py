"""What one cell of a sheet holds: a number, a date, a word of the layout, or a name."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise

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

# Under a heading that is not among these words, a column's numbers tell its use.
# Exports have escaped the names that match these words, so the list must not shrink.
_ROUND = (
    r"rounds?|rnd|rd|runden?|durchgang|ronde|ronda|manche|partie|nr|num|number|nummer|index|game"
    r"|match|hand|deal|spiel|turn|week|woche|session|סיבוב|סבב|라운드"
)
_ROUND_OR_NAME = r"r|n|no|id|tur|el|day|tag"
_TOTAL = (
    r"(?:sub)?totals?|totale|totaal|toplam|sum|summe|gesamt\w*|insgesamt|zwischen(?:summe|stand)"
    r"|end(?:stand|summe|ergebnis)|overall|cumulative|\u03c3|∑"
    r"|סה כ|סהכ|סך הכול|סך הכל|합계|총점|총합"
)
_WORDS = {
    "round or name": _ROUND_OR_NAME,
    "round": rf"(?:(?:{_ROUND}|{_ROUND_OR_NAME}) ?(?:no|nr|number|id)?|unnamed \d+)",
    "date": r"(?:\w+ )?(?:date|datum|time|timestamp|zeit|uhrzeit|when|played|played on)(?: \w+)?",
    "winner": r"(?:round )?winner|won by|went out|sieger(?:in)?|gewinner(?:in)?",
    "total": rf"(?:\w+ )*(?:{_TOTAL})(?: \w+)*|final(?: scores?)?|result|ergebnis|stand",
    "note": r"notes?|comments?|remarks?|notiz(?:en)?|bemerkung(?:en)?|kommentare?|anmerkung(?:en)?"
    r"|check|checksum|kontrolle|dealer|starter|starts|geber|location|venue|ort|ending"
    r"|duration|minutes|dauer|minuten|balance|saldo",
    "blocked": r"blocked|blockiert|geblokkeerd|bloqu[ée]e?|bloquead[ao]|t[ıi]kand[ıi]|תקוע|막힘",
    "statistic": r"average|avg|mean|median|max|min|maximum|minimum|best|worst|count|rank|ranking"
    r"|place|position|wins|won|rounds won|durchschnitt|schnitt|mittelwert|ø|platz|rang|siege",
    "unit": r"pts?|points?|scores?|pkt|punkte|left|leftovers?|rest",
    "player": r"players?|names?|spieler(?:in)?",
}
_ROUND_LABEL = re.compile(
    rf"(?:(?:{_ROUND}|{_ROUND_OR_NAME}) ?)?(\d{{1,9}})(?: 0+|st|nd|rd|th)?(?: (?:{_ROUND}))?"
)

# A spreadsheet that expects the other separator starts a cell after one, even inside quotes.
FORMULA_START = r"""(?=[\s"]*['=+\-@\uff1d\uff0b\uff0d\uff20])"""


def _plain(cell: str) -> str:
    if not cell.isascii():
        cell = "".join(
            "-" if letter in "−\u02d7\u2796" or unicodedata.category(letter) == "Pd" else letter
            for letter in unicodedata.normalize("NFKC", cell)
        )
    return cell.strip("*_'\"“”„= ")


@lru_cache(maxsize=1024)
def number_in(cell: str) -> int | None:
    """The cell's whole number, however it is signed, or None. Accountants write 0 as a dash."""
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


def is_date(cell: str) -> bool:
    return len(cell) < 60 and _DATE.search(cell) is not None


def _words(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+|∑", unicodedata.normalize("NFKC", cell[:80]).casefold()))


@lru_cache(maxsize=1024)
def kind_of(cell: str) -> str | None:
    """Which word of a sheet's layout this is, if any: "round", "date", "total" and so on."""
    if cell.startswith("'"):
        return None
    if cell in ("#", "№"):
        return "round"
    words = _words(cell)
    return next((kind for kind, known in _WORDS.items() if re.fullmatch(known, words)), None)


def round_number(cell: str) -> int | None:
    """The number in a label such as "3", "3.", "R3" or "Round 3"."""
    found = _ROUND_LABEL.fullmatch(_words(cell))
    return int(found[1]) if found and _plain(cell)[:1] not in "-+(" and cell[0] != "'" else None


def counts(numbers: list[int]) -> bool:
    """Whether the numbers could count rounds: one by one, or from 1 with repeats and restarts."""
    from_one = (
        each[:1] == [1] and all(b in (1, a, a + 1) for a, b in pairwise(each))
        for each in (numbers, numbers[::-1])
    )
    one_by_one = all(b - a == 1 for a, b in pairwise(numbers))
    return min(numbers, default=0) > 0 and (one_by_one or any(from_one))


def read_name(cell: str) -> str:
    """The name in a cell, without the apostrophes that an export adds."""
    if cell.startswith("'") and is_layout(cell.lstrip("'")):
        return re.sub(rf"([;,])'{FORMULA_START}", r"\1", cell[1:])
    return re.sub(rf"(^|[;,])'{FORMULA_START}", r"\1", cell)


def is_layout(name: str) -> bool:
    """Whether a name would be taken for a number, a round's label or a heading."""
    numeric = number_in(name) is not None or round_number(name) is not None
    return numeric or kind_of(name) not in (None, "statistic")
