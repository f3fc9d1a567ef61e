"""Field types shared by socket messages and request bodies."""

import unicodedata
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

# Control characters, and the marks that would turn the text around a name back to front.
_UNPRINTABLE = dict.fromkeys(
    [*range(0x20), *range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A), 0x200B], " "
)


def one_line(text: str) -> str:
    """The text as one trimmed line of printable characters."""
    return " ".join(unicodedata.normalize("NFC", text).translate(_UNPRINTABLE).split())


Line = Annotated[str, Field(max_length=10_000), AfterValidator(one_line)]
Word = Annotated[str, Field(max_length=64)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Face = Literal[
    "fox", "cat", "dog", "bear", "panda", "rabbit", "owl", "frog", "penguin", "pig", "lion", "koala"
]


class Checked(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)
