import pytest

from rummi.core.tiles import JOKER
from rummi.games.okey.game import OKEY
from rummi.games.okey.rules import OkeyRules
from rummi.games.protocol import Outcome
from tests.games.discard.rounds import Round

SETS = "r3-6, kbo7, b9-12, kor2"
PAIRS = "k2 k2 k9 k9 b5 b5 o3 o3 o11 o11 r7 r7 r13 r13"


def okey(*racks, **more):
    """The indicator is the orange 13, so the okeys are the orange 1s."""
    return Round("okey", *racks, **more)


def test_the_starter_has_15_tiles_and_the_indicator_is_never_a_joker():
    states = [OKEY.start(OkeyRules(), 4, bytes([seed]), 2) for seed in range(200)]
    assert JOKER not in {state.face_up for state in states}
    assert [len(rack) for rack in states[0].racks] == [14, 14, 15, 14]
    assert len(states[0].stock) == 48 and OKEY.view(states[0], 2).must_discard


@pytest.mark.parametrize(
    ("hand", "last", "rules", "ending", "cost"),
    [
        (SETS, "k13", {}, "sets", 2),
        ("r3 o1 o1 r6, kbo7, b9-12, kor2", "k13", {}, "sets", 2),
        ("r3-6, kbo7, b9-12, J o2 o3", "k13", {}, "sets", 2),
        ("r3-6, kbo7, b11-13 b1, kor2", "k13", {}, "sets", 2),
        (SETS, "J", {}, "sets", 2),
        (SETS, "o1", {}, "okey", 4),
        (PAIRS, "k13", {}, "pairs", 4),
        (PAIRS.replace("k2 k2", "k2 o1"), "k13", {}, "pairs", 4),
        (PAIRS.replace("k2 k2", "J J"), "k13", {}, "pairs", 4),
        ("r1-7 r1-7", "k13", {}, "pairs", 4),
        (PAIRS, "o1", {}, "pairs-and-okey", 4),
        (PAIRS, "o1", {"double_bonus": True}, "pairs-and-okey", 8),
    ],
)
def test_the_ways_to_win(hand, last, rules, ending, cost):
    game = okey(hand, "r1", "r1", stock=f"{last} k1", **rules).do("draw")
    assert last in game.view(0)["winning_discards"].split()
    assert game.do("declare", last).outcome == Outcome((0, -cost, -cost), 0, ending)
    parts = OKEY.explain_scores(game.state, "ABC")[1]
    assert [part.points for part in parts] == {2: [-2], 4: [-2, -2], 8: [-2, -2, -4]}[cost]
    assert sorted(game.state.shown_hand.tiles) == sorted(game.state.racks[0])
    assert game.view(None)["racks"][0] == str(game.state.shown_hand.tiles)


@pytest.mark.parametrize(
    ("hand", "left"),
    [
        ("r3-5 J, kbo7, b9-12, kor2", "J"),
        ("r3-6, kbo7, b9-12, k13 k1 k2", "k13 k1 k2"),
        ("r3-6, k7 k7 o7, b9-12, kor2", "k7 k7 o7"),
    ],
)
def test_a_false_claim_is_refused_with_the_tiles_left_over(hand, left):
    game = okey(hand, "r1", stock="o9 k1").do("draw")
    before = game.state
    assert str(game.refusal("declare", "o9").tiles) == left
    assert game.state is before and game.view(0)["winning_discards"] == ""


def test_nothing_is_melded_and_the_indicator_is_never_taken():
    game = okey(SETS, "r1")
    assert game.refusal("declare", "r3", trump=True).code == "no-trump"
    assert game.do("draw").refusal("discard", "k1", "r3-6").code == "no-melding"


def test_the_twin_is_shown_once_before_the_first_draw_and_costs_the_others_one():
    assert okey("r1", "r2").refusal("show").code == "no-twin"
    assert okey("o13", "r2").do("draw").refusal("show").code == "no-twin"
    game = okey("o13", SETS, "r2").do("show")
    assert game.refusal("show").code == "no-twin"
    game.do("draw").do("discard", "k1").do("take").do("declare", "k1")
    assert game.outcome.scores == (-2, -1, -3)
    assert game.explained == [
        "Lost to Bo -2",
        "Won the round +0; The indicator's twin, shown by Ann -1",
        "Lost to Bo -2; The indicator's twin, shown by Ann -1",
    ]


def test_on_an_empty_stock_the_last_discard_is_taken_only_to_win():
    def last_discard(tile):
        waiting = SETS.replace("r3-6", "r3-5 k13")
        return okey("r6 b1", waiting, stock="k9").do("draw").do("discard", tile)

    game = last_discard("b1")
    assert game.refusal("take").code == "stock-empty"
    assert game.do("draw").outcome == Outcome((0, 0), None, "blocked")
    assert last_discard("r6").do("take").do("declare", "k13").outcome.winner == 1
    assert last_discard("r6").do("take").do("discard", "k13").outcome.ending == "blocked"


def test_a_player_looks_through_the_two_piles_beside_them_only():
    game = okey("r1", "r2", "r3", "r4", stock="k1-13")
    for _ in range(8):
        game.do("timeout")
    assert game.view(0)["piles"] == ["k1 k5", "k6", "k7", "k4 k8"]
    assert game.view(None)["piles"] == ["k5", "k6", "k7", "k8"]
    assert "black" not in game.told


@pytest.mark.parametrize(
    ("scores", "rules", "totals", "winners"),
    [
        ((-4, -19, -2, -8), {}, (16, 1, 18, 12), ()),
        ((-4, -20, -2, -8), {}, (16, 0, 18, 12), (0, 2)),
        ((-4, -20, -2, -8), {"winners": 1}, (16, 0, 18, 12), (2,)),
        ((0, -4, -4, -4), {"starting_points": 4}, (4, 0, 0, 0), (0,)),
        ((0, -4, -4), {"starting_points": 4, "winners": 2}, (4, 0, 0), (0,)),
        ((-2, -8), {"starting_points": 8, "winners": 2}, (6, 0), (0,)),
        ((0, -4, -4, -20), {}, (20, 16, 16, 0), (0, 1, 2)),
        ((-20, -20, -20, -20), {}, (0, 0, 0, 0), (0, 1, 2, 3)),
        ((-4, -22, -2), {}, (16, -2, 18), (2,)),
        ((-6, -2), {"starting_points": 6}, (0, 4), (1,)),
    ],
)
def test_the_match_ends_when_someone_reaches_zero(scores, rules, totals, winners):
    outcomes = [Outcome(scores, None, "blocked")]
    standing = OKEY.standing(OkeyRules(**rules), len(scores), outcomes, False)
    assert (standing.totals, standing.winners, standing.over) == (totals, winners, bool(winners))


def test_rounds_won_lift_nobody_out_of_a_tie_for_last_place():
    outcomes = [Outcome((0, -4, -4, -4), 0, "pairs"), Outcome((0, 0, 0, 0), 1, "sets")]
    standing = OKEY.standing(OkeyRules(), 4, outcomes, True)
    assert (standing.totals, standing.winners) == ((20, 16, 16, 16), (0,))


def test_a_win_and_a_twin_cost_only_the_other_pair():
    game = okey(f"{SETS} o13", "r1", "r2", "r3", partners=True).do("show")
    game.state = game.state._replace(taken=game.state.face_up)
    assert game.do("declare", "o13").outcome == Outcome((0, -3, 0, -3), 0, "sets")
    assert game.explained[2] == "Won the round +0"


def test_the_pair_with_more_points_wins_when_the_other_reaches_0():
    rules, lost = OkeyRules(partners=True, starting_points=4), Outcome((-2, 0, -2, 0), 3, "sets")
    assert not OKEY.standing(rules, 4, [lost], False).over
    assert OKEY.standing(rules, 4, [lost] * 2, False) == ((0, 4, 0, 4), (0, 2, 0, 2), True, (1, 3))
