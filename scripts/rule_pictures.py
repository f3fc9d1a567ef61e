"""Draw the pictures of docs/players/rules.md."""

from __future__ import annotations

from pathlib import Path

from rummi.core.notation import parse_rows, parse_tiles
from rummi.core.svg import draw

IMAGES = Path(__file__).parent.parent / "docs" / "images"


def main() -> None:
    pictures = {
        "sets": draw(parse_rows("b3-6, kor8, r10 J r12")),
        "opening": draw(parse_rows("kbo4, r5-7")),
        "before": draw(parse_rows("r3-5"), parse_tiles("r2 b5 k5")),
        "after": draw(parse_rows("r2-4, r5 b5 k5"), marked=parse_tiles("r2 b5 k5")),
    }
    for name, picture in pictures.items():
        (IMAGES / f"rules-{name}.svg").write_text(picture + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
