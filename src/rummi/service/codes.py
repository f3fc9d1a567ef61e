"""Short codes that people read out to each other."""

import re
from random import Random

# No vowels, so no words, and nothing that looks like another character.
ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789"
ROOM_CODE_LENGTH = 6
SHEET_CODE_LENGTH = 10


def new_code(random: Random, length: int = ROOM_CODE_LENGTH) -> str:
    """A code is all that guards a room, so `random` must be the system's."""
    return "".join(random.choice(ALPHABET) for _ in range(length))


def read_code(typed: str) -> str:
    """The code in any letter case and with any separators, or "" if it cannot be one."""
    code = re.sub(r"[\W_]", "", typed[:100]).upper()
    return code if set(code) <= set(ALPHABET) else ""
