import pytest

from rummi.core.errors import IllegalMove
from rummi.core.kept import count_kept
from rummi.core.notation import parse_rows, parse_table
from rummi.core.position import Position
from rummi.core.rules import Rules
from rummi.core.turn import check_turn
from tests.cases import load_cases


def verdict(table, rack, after, opened=True, rules="standard"):
    try:
        check_turn(Position.parse(table, rack, opened, rules), parse_rows(after))
    except IllegalMove as refusal:
        return refusal.code
    return "legal"


@pytest.mark.parametrize("case", load_cases("turns"), ids=lambda case: case["why"])
def test_the_cases(case):
    found = verdict(case["table"], case["rack"], case["after"], case["opened"], case["rules"])
    assert (found == "legal") == case["legal"]


@pytest.mark.parametrize(
    ("table", "rack", "after", "opened", "code", "tiles"),
    [
        ("r3-6", "r7", "r4-7", True, "tile-taken", "r3"),
        ("r3-5", "k1", "r3-6", True, "tile-not-held", "r6"),
        ("r3-5", "b5 k5", "r3 r4, r5 b5 k5", True, "invalid-set", "r3 r4"),
        ("", "k1-3", "k1-3", False, "opening-too-low", "k1 k2 k3"),
        ("r1-3", "kbo10 r4", "r1-4, kbo10", False, "table-closed", "r1 r2 r3"),
        ("r1-6", "k1", "r1-3, r4-6", False, "table-closed", "r1 r2 r3 r4 r5 r6"),
    ],
)
def test_a_refusal_names_the_rule_and_the_tiles(table, rack, after, opened, code, tiles):
    with pytest.raises(IllegalMove) as refusal:
        check_turn(Position.parse(table, rack, opened), parse_rows(after))
    assert (refusal.value.code, str(refusal.value.tiles)) == (code, tiles)
    assert tiles in refusal.value.reason


def test_a_legal_turn_gives_the_table_in_order_and_the_tiles_played():
    turn = check_turn(Position.parse("r3 r4 r5", "r2 b5 k5"), parse_rows("r4 r3 r2, r5 b5 k5"))
    assert (str(turn.table), str(turn.played)) == ("r2 r3 r4, r5 b5 k5", "k5 b5 r2")


@pytest.mark.parametrize(
    ("changes", "table", "rack", "after", "expected"),
    [
        ({}, "r4 J r6, r7-9", "r10", "r4 J r6-10", "legal"),
        ({}, "r4 J r6, k5 b5 o5 r5", "k9 b9", "r4-6, kbo5, k9 b9 J", "locked-joker"),
        ({}, "r4 J J r7", "r5 k9 b9", "r4 r5 J r7, k9 b9 J", "legal"),
        ({}, "r4 J r6 r7", "r5 k7 b7", "r4-6 J, r7 k7 b7", "legal"),
        ({}, "r9 J J", "b9", "r9 J J b9", "locked-joker"),
        ({"group_joker": "both"}, "r4 b4 J, k7-9", "o4 k4", "rbo4, k7-9 J", "locked-joker"),
        ({"group_joker": "both"}, "r4 b4 J, k7-9", "o4 k4", "rbok4, k7-9 J", "legal"),
        ({"group_joker": "both"}, "rbk4 J, k7-9", "o4", "rbok4, k7-9 J", "legal"),
        ({"freed_joker": "new-set"}, "r4 J r6, k7-9", "r5", "r4-6, k7-9 J", "freed-joker"),
        ({"freed_joker": "new-set"}, "r4 J r6", "r5 k9 b9", "r4-6, k9 b9 J", "legal"),
        ({"freed_joker": "new-set"}, "r4 J r6, k6-9", "r5 b9", "r4-6, k6-8, kb9 J", "freed-joker"),
    ],
)
def test_locked_jokers(changes, table, rack, after, expected):
    assert verdict(table, rack, after, rules=Rules(table_jokers="locked", **changes)) == expected


@pytest.mark.parametrize(
    ("table", "rack", "after", "expected"),
    [
        ("r6-8", "r9-11", "r6-11", "legal"),
        ("r7-10", "kbo10", "r7-9, kbor10", "legal"),
        ("r9-11", "r12 k1-3", "r9-12, k1-3", "opening-too-low"),
        ("k8 k9 k10, b8-10", "k11 b11 o11", "k8-11, b8-11", "opening-too-low"),
        ("r4 J r6", "r5 k13 b13", "r4-6, k13 b13 J", "opening-too-low"),
        ("r4 J r6", "r5 kbo13", "r4-6, kbo13 J", "legal"),
        ("r9 J r11", "kbr10", "r9-11, kb10 J", "opening-too-low"),
    ],
)
def test_the_table_open_in_the_opening_turn(table, rack, after, expected):
    assert verdict(table, rack, after, opened=False, rules="classic") == expected


@pytest.mark.parametrize(
    ("before", "after", "kept"),
    [
        ("r3-5, kbo7", "r2-6, rkbo7", 2),
        ("r1-3, r4-6", "r1-6", 2),
        ("r1-3, r1-3", "r1-3, kbr1, kbr2, kbr3", 1),
        ("r1-3, r3-5", "r1-5, kbr3", 1),
        ("J r5 r6", "r5 r6 J", 0),
        ("kbo7, kbr7", "kbor7, k7-9, b7-9", 1),
    ],
)
def test_kept_sets_share_no_tile(before, after, kept):
    assert count_kept(parse_table(before), parse_table(after)) == kept
