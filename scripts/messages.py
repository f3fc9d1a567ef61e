"""Bring each translation catalogue up to date with the sentences marked in the source."""

from __future__ import annotations

from pathlib import Path

from babel.messages.catalog import Catalog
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
}


def marked_sentences() -> Catalog:
    sentences = Catalog()
    for file, _line, message, _comments, _context in extract_from_dir(
        PACKAGE, _METHODS, _OPTIONS, _KEYWORDS
    ):
        sentences.add(message, locations=[(file, None)])
    return sentences


def catalogue_paths() -> list[Path]:
    return sorted(PACKAGE.glob("locale/*/LC_MESSAGES/rummi.po"))


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def main() -> None:
    sentences = marked_sentences()
    for path in catalogue_paths():
        catalogue = read_catalogue(path)
        catalogue.update(sentences, no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
        missing = sum(not all(each.string or [""]) for each in catalogue if each.id)
        print(f"{path.relative_to(PACKAGE)}: {missing} of {len(catalogue)} still to translate")


if __name__ == "__main__":
    main()
