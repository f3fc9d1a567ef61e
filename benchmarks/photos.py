"""How many tiles the photo reader gets right, on a folder of labelled photos.

    python -m benchmarks.photos FOLDER [--model FILE] [--series NAME ...] [--errors]

FOLDER has `labels.jsonl`. Each line has a `photo` and its `tiles`, and each tile its `tile` and an
`outline` in fractions of the photo. A series is the part of a photo's name before the last dash.
A missed, a false and a misread tile each count as one wrong.
"""

import argparse
import json
from collections import Counter, defaultdict
from pathlib import Path

from rummi.core.rules import Rules
from rummi.vision.limits import SIDE
from rummi.vision.model import MODEL_FILE, find_tiles
from rummi.vision.photo import open_photo
from rummi.vision.reading import read_table

COLUMNS = ("photos", "tiles", "missed", "false", "misread", "marked", "wrong and marked")


def judge(path: Path, labels: list[dict], model: Path) -> tuple[Counter[str], list[str]]:
    photo = open_photo(path.read_bytes())
    seen = [tile for row in read_table(find_tiles(photo, model), Rules()) for tile in row]
    counts = Counter(photos=1, tiles=len(labels), marked=sum(each.doubtful for each in seen))
    errors = []

    def count(kind: str, place: complex, what: str, marked: bool) -> None:
        counts.update({kind: 1, "wrong and marked": marked})
        x, y = place.real * SIDE / photo.width, place.imag * SIDE / photo.height
        errors.append(f"{path.name} {x:.3f} {y:.3f} {kind} {what}")

    for label in labels:
        xs, ys = zip(*label["outline"], strict=True)
        x, y = (min(xs) + max(xs)) * photo.width, (min(ys) + max(ys)) * photo.height
        centre = complex(x, y) / 2 / SIDE
        there = [each for each in seen if each.covers(centre)]
        if not there:
            count("missed", centre, label["tile"], False)
            continue
        match = min(there, key=lambda each: abs(each.centre - centre))
        seen.remove(match)
        if str(match.first.tile) != label["tile"]:
            what = f"{label['tile']} as {match.first.tile} {match.first.chance:.2f}"
            count("misread", centre, what, match.doubtful)
    for each in seen:
        count("false", each.centre, f"{each.first.tile} {each.presence:.2f}", each.doubtful)
    return counts, errors


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model", type=Path, default=MODEL_FILE)
    parser.add_argument("--series", nargs="+")
    parser.add_argument("--errors", action="store_true")
    arguments = parser.parse_args()
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for line in (arguments.folder / "labels.jsonl").read_text("utf-8").splitlines():
        entry = json.loads(line)
        series = entry["photo"].rpartition("-")[0]
        if series in (arguments.series or [series]):
            counts, errors = judge(
                arguments.folder / entry["photo"], entry["tiles"], arguments.model
            )
            totals[series] += counts
            for error in errors if arguments.errors else ():
                print(error)
    print("| Series |", " | ".join(COLUMNS), "| right |")
    for series, counts in [*sorted(totals.items()), ("all", sum(totals.values(), Counter()))]:
        wrong = counts["missed"] + counts["false"] + counts["misread"]
        right = f"{1 - wrong / counts['tiles']:.1%}" if counts["tiles"] else ""
        print("|", " | ".join([series, *(str(counts[name]) for name in COLUMNS), right]), "|")


if __name__ == "__main__":
    main()
