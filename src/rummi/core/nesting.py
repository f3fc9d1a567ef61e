"""A limit on nesting in JSON and TOML, whose parsers give out at a depth that varies by Python."""

from __future__ import annotations

import re
from itertools import accumulate

MAX_NESTING = 100

_ALL_BUT_BRACKETS = re.compile(
    r'''"""(?:[^\\]|\\.)*?(?:"{3,5}|\\?\Z) | "(?:[^"\\]++|\\.)*+"?'''  # Strings with escapes,
    r"""| '''.*?(?:'{3,5}|\Z) | '[^']*+'?"""  # strings without,
    r"""| \#[^\n]*+ | [^][{}"'\#]++""",  # comments, and the rest.
    re.VERBOSE | re.DOTALL,
)


def is_too_deep(text: str) -> bool:
    """Whether more than `MAX_NESTING` brackets are open at once, outside strings and comments."""
    steps = (1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
    return any(depth > MAX_NESTING for depth in accumulate(steps))
