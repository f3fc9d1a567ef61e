import pickle

import pytest

from rummi.core.notation import parse_tiles
from rummi.core.sets import flaw, read_set
from rummi.core.tiles import TILES


@pytest.mark.parametrize(
    ("written", "kind", "order", "value"),
    [
        ("r9 J J", "run", "r9 J J", 30),
        ("J J r9", "group", "J J r9", 27),
        ("J r9 J", "run", "J r9 J", 27),
        ("J r9 r10", "run", "J r9 r10", 27),
        ("r5 r3 r4", "run", "r3 r4 r5", 12),
        ("r12 r13 J", "run", "J r12 r13", 36),
        ("J r5 r4", "run", "r4 r5 J", 15),
        ("J r1 r2", "run", "r1 r2 J", 6),
        ("r12 J J", "group", "r12 J J", 36),
        ("J J J", "group", "J J J", 39),
        ("J J J J", "group", "J J J J", 52),
        ("r12 J J J J", "run", "J J J r12 J", 55),
        ("r7 J k7", "group", "r7 J k7", 21),
    ],
)
def test_a_set_is_read_as_it_lies_or_else_at_its_highest(written, kind, order, value):
    reading = read_set(parse_tiles(written))
    assert (reading.kind, str(reading.tiles), reading.value) == (kind, order, value)


@pytest.mark.parametrize(
    ("written", "order", "value"),
    [
        ("r12 r13 r1", "r12 r13 r1", 26),
        ("r1 r12 r13", "r12 r13 r1", 26),
        ("r12 r13 J", "r12 r13 J", 26),
        ("J J r1", "J J r1", 26),
        ("r1-13 r1", "r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 r13 r1", 92),
        ("J r2-13 r1", "J r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 r13 r1", 92),
    ],
)
def test_a_one_after_thirteen_still_counts_one(written, order, value):
    reading = read_set(parse_tiles(written), True)
    assert (str(reading.tiles), reading.value) == (order, value)


@pytest.mark.parametrize(
    ("written", "wrap", "cause"),
    [
        ("r3 r4", False, "at least three"),
        ("r7 k7 k7", False, "k7 twice"),
        ("k8 b8 o8 r8 J", False, "at most four"),
        ("r3 b4 r5", False, "one colour"),
        ("r3 r4 r4 r5", False, "r4 twice"),
        ("r3 r4 r7", False, "lacks r5 r6"),
        ("r12 r13 r1", False, "a 1 cannot follow"),
        ("r13 r1 r2", True, "ends with the 1"),
        ("r11 r13 r1", True, "lacks r12."),
        ("r1-13 J", False, "longer than"),
    ],
)
def test_what_is_no_set_has_a_cause(written, wrap, cause):
    tiles = parse_tiles(written)
    assert read_set(tiles, wrap) is None
    assert cause in str(flaw(tiles, wrap))


def test_a_joker_stands_for_any_missing_colour_of_a_group():
    assert str(read_set(parse_tiles("k7 b7 J")).stands_for(2)) == "o7 r7"
    assert str(read_set(parse_tiles("b4 J b6")).stands_for(1)) == "b5"


def test_tiles_are_true_and_stay_themselves_across_processes():
    assert all(TILES)
    assert all(pickle.loads(pickle.dumps(tile)) is tile for tile in TILES)
