"""From sightings to sets, with no model."""

import cmath
from random import Random

import pytest

from rummi.core.notation import parse_tiles
from rummi.core.rules import Rules
from rummi.vision.reading import read_rack, read_table
from rummi.vision.sightings import Guess, Sighting, read_sightings

CORNERS = (-0.5 - 0.7j, 0.5 - 0.7j, 0.5 + 0.7j, -0.5 + 0.7j)


def lying(text, turn=0.0):
    """Lines of tiles. `.` is a gap of 0.7 tiles, `r3?r8` a doubt, and `^r3` lies upside down."""
    sightings = []
    for y, line in enumerate(text.split("/")):
        x = 0
        for word in line.split():
            if word != ".":
                first, _, second = word.lstrip("^").partition("?")
                chances = (0.6, 0.35) if second else (0.99, 0.005)
                guesses = map(Guess, parse_tiles(f"{first} {second or 'J'}"), chances)
                sign = -1 if word[0] == "^" else 1
                corners = (complex(x, 1.5 * y) + sign * corner for corner in CORNERS)
                turned = tuple(corner * cmath.rect(0.03, turn) for corner in corners)
                sightings.append(Sighting(turned, 1, *guesses))
            x += 0.7 if word == "." else 1.03
    Random(text).shuffle(sightings)
    return sightings


def written(rows):
    return ", ".join(
        " ".join(f"{each.first.tile}{'?' * each.doubtful}" for each in row) for row in rows
    )


@pytest.mark.parametrize(
    ("lie", "table"),
    [
        ("r3 r4 r5 . . k9 b9 o9 / b1 b2 b3", "r3 r4 r5, k9 b9 o9, b1 b2 b3"),
        ("r3 r4 r5 . r6 r7 r8", "r3 r4 r5, r6 r7 r8"),
        ("r3 r4 . r5 r6", "r3 r4 r5 r6"),
        ("r3 r4 . . r5 r6", "r3 r4, r5 r6"),
        ("r3 r4 r5 k9 b9 o9", "r3 r4 r5, k9 b9 o9"),
        ("r3 ^r4 r5", "r3 r4 r5"),
        ("r3 r4 r5 . k1", "r3 r4 r5, k1"),
        # Doubts follow the rules, and stay marked.
        ("r2 r8?r3 r4", "r2 r3? r4"),
        ("r2 r3?r8 r4", "r2 r3? r4"),
        ("k9 o9?r9 b6?b9", "k9 o9? b9?"),
        ("r2 r8?r9 r4", "r2 r8? r4"),
        ("r8 . . r8 . . r8?r3", "r8, r8, r3?"),
        ("r8 . . r8?r3", "r8, r8?"),
        ("o9 . . o9 / k9 b9 o9?r9", "o9, o9, k9 b9 r9?"),
        # A table may be in mid-turn.
        ("r2 r8 r4", "r2 r8 r4"),
        ("r8 . . r8 . . r8", "r8, r8, r8"),
    ],
)
def test_how_tiles_lie_and_the_rules_make_the_table(lie, table):
    assert written(read_table(lying(lie), Rules())) == table


@pytest.mark.parametrize("turn", [0.5, 1.6, 3.1, 4.4])
def test_sets_read_forwards_from_any_side_of_the_table(turn):
    rows = written(read_table(lying("r3 r4 J / k9 b9 o9 / J b2 b3", turn), Rules()))
    assert sorted(rows.split(", ")) == ["J b2 b3", "k9 b9 o9", "r3 r4 J"]


def test_house_rules_decide_what_is_a_set():
    tiles = lying("r12 r13 r7?r1")
    assert written(read_table(tiles, Rules())) == "r12 r13 r7?"
    assert written(read_table(tiles, Rules(one_after_thirteen=True))) == "r12 r13 r1?"


def test_a_rack_heeds_the_supply_and_not_its_neighbours():
    tiles = lying("r2 r8?r3 r4")
    assert written(read_rack(tiles, Rules())) == "r2 r8? r4"
    assert written(read_rack(tiles, Rules(), parse_tiles("r8 r8"))) == "r2 r3? r4"


def output(number, x, heat=0.8, read=1.0, size=0.05):
    """A row of the model's output, for a black tile."""
    corners = [complex(x, 0.5) + corner * size for corner in CORNERS]
    places = [part for corner in corners for part in (corner.real, corner.imag)]
    return [heat, read, *places, *(float(n == number) for n in range(14)), 1, 0, 0, 0]


def test_only_tiles_are_kept_and_each_once():
    rows = [
        output(2, 0.21, read=0.8),
        output(1, 0.2),
        output(3, 0.4, read=0.3),
        output(4, 0.6, heat=0.2),
        output(5, 0.7, read=0.8, size=0.015),
        output(6, 0.8, read=0.8),
    ]
    assert written([read_sightings(rows)]) == "k1 k6?"


def test_a_photo_with_nothing_legible_has_no_tiles():
    illegible = output(1, 0.2)
    illegible[-4:] = [0.25] * 4
    assert read_sightings([illegible]) == []
    assert written([read_sightings([illegible, output(2, 0.6)])]) == "k1? k2"
