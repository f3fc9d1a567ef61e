"""Grouping tiles into rows by how they lie."""

from collections.abc import Sequence
from itertools import combinations
from statistics import median

from rummi.vision.sightings import Sighting

NEAR, WITHIN_REACH = 1.45, 2.1
"""From centre to centre, in widths of a tile: neighbours in a set, and in one that lies loosely."""

Row = list[Sighting]


def spacing(one: Sighting, other: Sighting) -> float | None:
    """How far apart two tiles are, if they lie side by side. Either may be upside down."""
    places = one.locate(other.centre), other.locate(one.centre)
    turn = one.across.conjugate() * other.across
    if abs(turn.imag) > 0.55 * abs(turn) or sum(abs(place.imag) for place in places) > 0.8:
        return None
    return sum(abs(place.real) for place in places) / 2


def find_rows(sightings: Sequence[Sighting]) -> list[Row]:
    """Tiles within reach of each other, left to right as most of them read. Top rows come first."""
    gaps = ((spacing(a, b), a, b) for a, b in combinations(sightings, 2))
    links = [(gap, a, b) for gap, a, b in gaps if gap is not None and gap < WITHIN_REACH]
    row_of = {sighting: [sighting] for sighting in sightings}
    sides_taken: set[tuple[Sighting, bool]] = set()
    for _, a, b in sorted(links, key=lambda link: link[0]):
        sides = {(a, a.locate(b.centre).real > 0), (b, b.locate(a.centre).real > 0)}
        left, right = row_of[a], row_of[b]
        if left is not right and not sides & sides_taken:
            sides_taken |= sides
            row = (left if left[-1] is a else left[::-1]) + (
                right if right[0] is b else right[::-1]
            )
            row_of.update(dict.fromkeys(row, row))
    rows = [_forwards(row) for sighting, row in row_of.items() if row[0] is sighting]
    return _in_reading_order(rows)


def _forwards(row: Row) -> Row:
    way = row[-1].centre - row[0].centre
    agreement = sum((way.conjugate() * tile.across).real for tile in row)
    return row if agreement >= 0 else row[::-1]


def _in_reading_order(rows: list[Row]) -> list[Row]:
    def middle(row: Row) -> complex:
        return (row[0].centre + row[-1].centre) / 2

    width = median(abs(row[0].across) for row in rows) if rows else 0
    lines: list[list[Row]] = []
    for row in sorted(rows, key=lambda row: middle(row).imag):
        if not lines or middle(row).imag - middle(lines[-1][0]).imag > width:
            lines.append([])
        lines[-1].append(row)
    return [row for line in lines for row in sorted(line, key=lambda row: middle(row).real)]
