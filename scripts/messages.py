"""Bring each translation catalogue up to date with the sentences marked in the source."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from gettext import c2py
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parent.parent / "src" / "rummi"

_METHODS = [
    # The command line speaks English only.
    ("cli/**", "ignore"),
    ("arena/**", "ignore"),
    ("env/**", "ignore"),
    ("**.py", "python"),
    ("**.html", "jinja2"),
    ("**.js", "javascript"),
]
_OPTIONS = {
    "**.html": {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"},
    "**.js": {"template_string": True, "parse_template_string": True, "jsx": False},
}
_KEYWORDS = {
    **dict.fromkeys(("Message", "_", "gettext", "t")),
    **dict.fromkeys(("Plural", "ngettext", "tn"), (1, 2)),
    **dict.fromkeys(("InContext", "pgettext", "tc"), ((1, "c"), 2)),
}
_PLACE = re.compile(r"\{\w+\}|%\(\w+\)\w")


def marked_sentences() -> Catalog:
    sentences = Catalog()
    for file, _line, message, comments, context in extract_from_dir(
        PACKAGE, _METHODS, _OPTIONS, _KEYWORDS, ("Translators:",), strip_comment_tags=True
    ):
        sentences.add(message, locations=[(file, None)], auto_comments=comments, context=context)
    return sentences


def catalogue_paths() -> list[Path]:
    return sorted(PACKAGE.glob("locale/*/LC_MESSAGES/rummi.po"))


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def write_catalogue(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def faults(catalogue: Catalog) -> Iterator[str]:
    """A line for each sentence that is missing, or whose places differ from the English."""
    counts = Counter(map(c2py(catalogue.plural_expr), range(200)))
    for message in catalogue:
        if message.id and (fault := _fault(message, counts)):
            yield f"{fault}: {message.id!r}"


def _fault(message: Message, counts: Counter[int]) -> str | None:
    """`counts` tells how many numbers take each plural form."""
    english, forms = (
        [each] if isinstance(each, str) else list(each or ())
        for each in (message.id, message.string)
    )
    needed = len(counts) if message.pluralizable else 1
    if message.fuzzy or len(forms) < needed or not all(forms):
        return "not translated"
    wanted = set(_PLACE.findall(english[-1]))
    for index, form in enumerate(forms):
        found = set(_PLACE.findall(form))
        if message.pluralizable and (counts[index] == 1 or (not index and "{n}" not in english[0])):
            found = found - {"{n}"} | wanted & {"{n}"}  # The words may tell the number.
        if found != wanted or set(_PLACE.sub("", form)) & set("{}"):
            return "wrong places"
    return None


def main() -> None:
    sentences = marked_sentences()
    for path in catalogue_paths():
        catalogue = read_catalogue(path)
        catalogue.update(sentences, no_fuzzy_matching=True, update_creation_date=False)
        write_catalogue(path, catalogue)
        for fault in faults(catalogue):
            print(f"{catalogue.locale}: {fault}")


if __name__ == "__main__":
    main()
