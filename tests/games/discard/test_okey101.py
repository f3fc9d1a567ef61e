import pytest

from rummi.core.notation import parse_tiles
from rummi.games.okey101.game import OKEY101
from rummi.games.okey101.openings import Opening
from rummi.games.okey101.rules import Okey101Rules
from tests.games.discard.okey101_rounds import (
    FIVE_PAIRS,
    PAIRS,
    SETS,
    WORTH_100,
    WORTH_101,
    okey101,
)


def melding(rack, after, *, table="", openings=(), **rules):
    """The refusal's code, or None, for a turn that keeps the orange 13 and discards the blue 1."""
    seats = ["r1"] * max(1, len(openings) - 1)
    game = okey101(f"{rack} o13", *seats, table=table, openings=openings, **rules).do("draw")
    objection = game.game.judge_draft(game.game.view(game.state, 0), {"table": after})
    if objection:
        return game.refusal("discard", "b1", after).code
    game.do("discard", "b1", after)
    return None


def test_everyone_has_21_tiles_and_the_starter_22():
    state = OKEY101.start(Okey101Rules(), 4, b"deal", 2)
    assert [len(rack) for rack in state.racks] == [21, 21, 22, 21]
    assert len(state.stock) == 20 and OKEY101.view(state, 2).must_discard
    assert (Okey101Rules().match_end, Okey101Rules().rounds) == ("rounds", 5)


@pytest.mark.parametrize(
    ("sets", "code"),
    [
        (WORTH_101, None),
        (WORTH_100, "opening-too-low"),
        (WORTH_101.replace("k12", "o5"), None),
        (WORTH_101.replace("k5", "J"), None),
        (WORTH_101.replace("k12", "J"), "invalid-set"),
        (f"{WORTH_101}, r12 r13 r1", "invalid-set"),
        (FIVE_PAIRS, None),
        (FIVE_PAIRS.replace("k2 k2", "k2 o5"), None),
        (FIVE_PAIRS.replace("k2 k2", "J J"), None),
        (FIVE_PAIRS.replace("k2 k2", "k2 J"), "invalid-set"),
        (FIVE_PAIRS.replace("k2 k2", "k2 r2"), "invalid-set"),
        (FIVE_PAIRS.replace("k2 k2, ", ""), "opening-too-low"),
        (f"{FIVE_PAIRS}, k11 k12 k13", "sets-and-pairs"),
        (f"{WORTH_101}, k9 k9", "sets-and-pairs"),
    ],
)
def test_an_opening_is_101_in_sets_or_five_pairs(sets, code):
    assert melding(sets, sets) == code


def test_a_refusal_names_the_tiles_as_they_are_printed():
    refusal = okey101("k11 J k13", "r1").do("draw").refusal("discard", "b1", "k11 J k13")
    assert str(refusal).startswith("k11 J k13 is not a set")
    refusal = okey101("k11 k13", "r1").do("draw").refusal("discard", "b1", "k11 o5 k13")
    assert str(refusal) == "You do not hold orange 5."


def test_the_turn_goes_on_after_the_opening_but_the_table_adds_nothing_to_it():
    more = {"table": "o7 o8 o9, r8 o5 r10", "openings": (None, SETS)}
    assert melding(f"{WORTH_101} o10", f"o7-10, r8 o5 r10, {WORTH_101}", **more) is None
    assert (
        melding(f"{WORTH_100} o10", f"o7-10, r8 o5 r10, {WORTH_100}", **more) == "opening-too-low"
    )
    assert melding("o10", "o7-10, r8 o5 r10", **more) == "opening-too-low"
    with_freed = f"o7-9, r8-10, {WORTH_101.replace('k12', 'o5')}"
    assert melding(WORTH_101.replace("k12", "r9"), with_freed, **more) == "opening-too-low"
    more = {"table": "r9 o5", "openings": (None, PAIRS)}
    with_freed = f"r9 r9, {FIVE_PAIRS.replace('k2 k2', 'k2 o5')}"
    assert melding(FIVE_PAIRS.replace("k2 k2", "k2 r9"), with_freed, **more) == "opening-too-low"


@pytest.mark.parametrize(
    ("openings", "rack", "after", "code"),
    [
        ((SETS, SETS), "k7 k8 k9", "r3-5, k7-9", None),
        ((SETS, SETS), "k7 k7", "r3-5, k7 k7", "no-pairs"),
        ((SETS, PAIRS), "k7 k7", "r3-5, k7 k7", None),
        ((PAIRS, SETS), "k7 k7 r6 r7 r8", "r3-8, k7 k7", None),
        ((PAIRS, SETS), "k7 k8 k9", "r3-5, k7-9", "no-sets"),
        ((None, PAIRS), f"{WORTH_101} k7 k7", f"r3-5, {WORTH_101}, k7 k7", None),
        ((None, PAIRS), f"{FIVE_PAIRS} k3-5", f"r3-5, {FIVE_PAIRS}, k3-5", "opening-too-low"),
        ((SETS, SETS), "r6 r7 r5", "r3 r4 r5, r5 r6 r7", None),
        ((SETS, SETS), "r2 k5 b5", "r2-4, r5 k5 b5", "table-rearranged"),
    ],
)
def test_what_each_kind_of_opener_may_lay(openings, rack, after, code):
    assert melding(rack, after, table="r3-5", openings=openings) == code


def test_a_pair_never_grows():
    assert melding("k7", "k7 o5 k7", table="k7 o5", openings=(SETS, PAIRS)) == "invalid-set"
    assert melding("k8", "o5 k7 k8", table="k7 o5", openings=(SETS, PAIRS)) == "table-rearranged"


@pytest.mark.parametrize(
    ("table", "rack", "after", "kept"),
    [
        ("r8 o5 r10", "r9", "r8-10", "o5"),
        ("r8 o5 r10", "r9", "r8 r9 r10 o5", ""),
        ("o4 o5 o6", "J", "o4 J o6", "o5"),
        ("k7 b7 o5", "o7 r7", "k7 b7 o7 r7", "o5"),
        ("k7 b7 r7 o5", "o7", "k7 b7 r7 o7", "o5"),
        ("k7 o5", "k7", "k7 k7", "o5"),
    ],
)
def test_an_okey_goes_to_the_rack_for_its_tile(table, rack, after, kept):
    game = okey101(f"o13 {rack}", "r1", table=table, openings=(SETS, PAIRS)).do("draw")
    game.do("discard", "b1", after)
    assert game.state.racks[0] == parse_tiles(f"o13 {kept}")
    assert game.state.known[0] == parse_tiles(kept)
    assert "Ann took 1 okey from the table." in game.told


def test_an_okey_is_not_had_more_cheaply():
    more = {"openings": (SETS, SETS)}
    assert melding("o7", "k7 b7 o7", table="k7 b7 o5", **more) == "both-colours"
    assert melding("r7", "r7-9", table="r8 r9 o5", **more) == "table-rearranged"
    assert melding("k8", "k7 k8", table="k7 o5", **more) == "invalid-set"


def test_the_switch_allows_two_tiles_at_each_end():
    more = {"table": "r5-7", "openings": (SETS, SETS), "adding": "two"}
    assert melding("r3 r4 r8 r9", "r3-9", **more) is None
    assert melding("r8-10", "r5-10", **more) == "too-many-added"
    assert melding("r2-4", "r2-7", **more) == "too-many-added"


@pytest.mark.parametrize(
    ("sets", "openings", "rules", "code"),
    [
        (WORTH_101, (None, SETS), {}, None),
        (WORTH_101, (None, SETS), {"rising_openings": True}, "opening-too-low"),
        (WORTH_101, (None, Opening("sets", 100)), {"rising_openings": True}, None),
        (WORTH_101, (None, PAIRS), {"rising_openings": True}, None),
        (FIVE_PAIRS, (None, PAIRS), {"rising_openings": True}, "opening-too-low"),
        (f"{FIVE_PAIRS}, b9 b9", (None, PAIRS, None), {"rising_openings": True}, None),
        (WORTH_101, (None, None, SETS, None), {"rising_openings": True, "partners": True}, None),
        (WORTH_100, (), {"opening_value": 100}, None),
        (FIVE_PAIRS, (), {"opening_pairs": 6}, "opening-too-low"),
    ],
)
def test_the_switches_of_the_opening(sets, openings, rules, code):
    assert melding(sets, sets, openings=openings, **rules) == code


def test_a_taken_discard_is_melded_or_goes_back_at_no_cost():
    rack = f"{WORTH_101.replace('k13', 'o13')} b1"
    game = okey101(rack, "r1", offer="r9 k13").do("take")
    assert game.refusal("discard", "o13").code == "discard-not-melded"
    assert game.view(0)["help"]["borrowed"] == "k13" and not game.view(1)["help"]["borrowed"]
    game.do("draw")
    assert game.told == "Ann put the discard back, and drew a tile."
    assert game.state.piles[1] == parse_tiles("r9 k13") and not game.state.known[0]
    assert (game.refusal("take").code, game.refusal("draw").code) == ("already-taken",) * 2
    assert game.do("discard", "o13").view(0)["penalties"] == [0, 0]

    game = okey101(rack, "r1", offer="k13").do("take").do("discard", "o13", WORTH_101)
    assert game.told == "Ann opened with sets worth 101. Ann discarded a tile."
    game = okey101(f"{WORTH_101} b1", "r1", offer="o13").do("take")
    assert game.refusal("discard", "b1", WORTH_101).code == "discard-not-melded"


@pytest.mark.parametrize(
    ("tile", "cost"),
    [("o5", 101), ("r2", 101), ("o7", 101), ("J", 101), ("r4", 0), ("k9", 0), ("k1", 0)],
)
def test_an_okey_or_a_tile_that_fits_is_penalised_also_before_opening(tile, cost):
    table = "r3 o5 r5, k7 b7 r7, o2-4, k9 k9, k11-13"
    game = okey101(f"{tile} o13", "r1", table=table, openings=(None, SETS)).do("draw")
    game.do("discard", tile)
    assert game.view(None)["penalties"] == [cost, 0]
    assert game.game.was_penalised(game.state) == ("costs 101" in game.told) == bool(cost)


def test_a_tile_that_fits_a_set_of_this_turn_is_penalised_by_the_switch():
    game = okey101(f"{WORTH_101} k10", "r1", discard_penalty=50).do("draw")
    assert game.do("discard", "k10", WORTH_101).view(0)["penalties"] == [50, 0]


def test_a_timeout_puts_the_discard_back_and_costs_no_penalty():
    game = okey101("k2 o5", "r1", table="b2-4", offer="k9").do("take").do("timeout")
    assert game.state.piles == (parse_tiles("k2"), parse_tiles("k9"))
    assert game.state.racks[0] == parse_tiles("o5 b1") and game.view(0)["penalties"] == [0, 0]


def test_the_whole_rack_needs_no_101_but_keeps_a_discard():
    game = okey101("b2 b3 k1 k2 k3 k4", "r1").do("draw")
    assert game.refusal("discard", "k4", "b1-3, k1-4").code == "no-discard-left"
    assert game.refusal("discard", "k1", "b1-3, k1-3").code == "tile-not-held"
    assert game.do("discard", "k4", "b1-3, k1-3").outcome.winner == 0
