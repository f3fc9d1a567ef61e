"""Reading files, and turning their bytes into text."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from math import inf
from pathlib import Path

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt

WESTERN = "cp1252"

# Left to choose among all encodings, or among these at once, the library garbles short files.
_WITH_ZERO_BYTES = ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]
_WITHOUT_ZERO_BYTES = ["utf_8", "utf_16", WESTERN]


def find_encoding(data: bytes) -> str | None:
    """Python's name for the encoding: UTF-8, UTF-16, UTF-32 or Windows-1252. None if none fits."""
    from charset_normalizer import from_bytes  # Imported late, since most runs read no file.

    allowed = _WITH_ZERO_BYTES if b"\0" in data else _WITHOUT_ZERO_BYTES
    # Columns of numbers do not look like prose, so no reading is dropped for being messy.
    matches = from_bytes(data, cp_isolation=allowed, threshold=inf, preemptive_behaviour=False)
    best = max(matches, key=lambda match: _ascii_share(str(match)), default=None)
    return None if best is None else best.encoding


def _ascii_share(text: str) -> float:
    return (len(text.encode("ascii", "ignore")) + 1) / (len(text) + 1)


def decode(data: bytes, encoding: str | None = None) -> str:
    """The text, with plain line ends, in the given encoding or else the one that is found."""
    found = encoding or find_encoding(data)
    if found is None:
        message = Message("The file is not plain text in a known encoding. Save it as UTF-8.")
        raise InputError("not-text", message)
    try:
        text = data.decode(found)
    except UnicodeError as error:
        message = Message("The file is not in the encoding “{name}”.", name=excerpt(found))
        raise InputError("not-text", message) from error
    except (LookupError, ValueError) as error:
        message = Message(
            "There is no encoding “{name}”. Examples are utf-8, cp1250 and cp1254.",
            name=excerpt(found),
        )
        raise InputError("unknown-encoding", message) from error
    if "\0" in text:
        raise not_text()
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def not_text() -> InputError:
    return InputError("not-text", Message("The file is not plain text."))


@contextmanager
def open_file(path: Path) -> Iterator[BufferedReader]:
    """The file, open for reading bytes. Raises `InputError` if it cannot be opened."""
    try:
        file = path.open("rb")
    except (OSError, ValueError) as error:
        raise _unreadable(path, error) from error
    with file:
        yield file


def read_bytes(path: Path, max_bytes: int) -> bytes:
    """The file's content. Raises `InputError` if it cannot be read or is too large."""
    with open_file(path) as file:
        try:
            data = file.read(max_bytes + 1)
        except OSError as error:
            raise _unreadable(path, error) from error
    if len(data) > max_bytes:
        message = Message(
            "{file} is larger than {limit} kB.", file=excerpt(path, 200), limit=max_bytes // 1000
        )
        raise InputError("too-long", message)
    return data


def read_text(path: Path, max_bytes: int) -> str:
    return decode(read_bytes(path, max_bytes))


def _unreadable(path: Path, error: Exception) -> InputError:
    cause = getattr(error, "strerror", None) or str(error)
    message = Message("Cannot read {file}: {cause}.", file=excerpt(path, 200), cause=cause)
    return InputError("unreadable-file", message)
