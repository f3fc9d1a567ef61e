"""Reading text as editors and spreadsheets save it."""

from __future__ import annotations

import codecs
from pathlib import Path

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt

# UTF-32 comes first because its mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def sniff_encoding(start: bytes) -> str:
    """The Unicode encoding that a file's first bytes suggest."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    if start[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if start[:1] == b"\0" else "utf-8-sig"


def decode(data: bytes) -> str:
    """Text with plain line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    encoding = sniff_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise InputError("not-text", Message("The file is not plain text."))
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, max_bytes: int) -> str:
    name = excerpt(path, 200)
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        message = Message("Cannot read {file}: {cause}.", file=name, cause=cause)
        raise InputError("unreadable-file", message) from error
    if len(data) > max_bytes:
        message = Message("{file} is larger than {limit} kB.", file=name, limit=max_bytes // 1000)
        raise InputError("too-long", message)
    return decode(data)
