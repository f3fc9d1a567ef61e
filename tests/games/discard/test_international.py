import pytest

from rummi.games.international.game import INTERNATIONAL
from rummi.games.international.rules import InternationalRules
from rummi.games.match import Match
from rummi.games.protocol import Outcome
from tests.games.discard.rounds import Round

SETS = "r3-6, kbo7, b9-12, kor2"
ONLY_PAIRS = [{"name": "Twins", "scores": [900, 600, 300], "parts": "pairs"}]


def international(*racks, **more):
    return Round("international", *racks, **more)


def test_a_discard_may_be_taken_before_the_opening_which_needs_50():
    game = international("r9-12 kbo4 b1 b9", "o1", offer="r13").do("take")
    assert "worth 49" in game.refusal("discard", "b1", "r9-13").reason
    assert game.do("discard", "b1", "r9-13, kbo4").state.opened[0]
    assert game.told.endswith("Ann has only 1 tile left.")


def test_an_open_win_scores_100_or_200_if_nobody_else_melded():
    game = international("k2 k3 b9", "r1 r12 J b2", "r5", opened=[0, 1]).do("draw")
    assert game.do("discard", "b9", "k1-3").outcome == Outcome((100, -52, -100), 0, "open")
    game = international("k2 k3 b9", "r5", opened=[0]).do("draw")
    assert game.do("discard", "b9", "k1-3").outcome.scores == (200, -100)


def test_a_foot_goes_out_at_once_adding_to_an_open_set_and_needs_no_opening():
    rack, table = "k2 k3 b1-3 o1-3 r1-4 r9 b13", "r6-8"
    game = international(rack, "r5 r13", "r5", table=table, opened=[1]).do("draw")
    after = "r6-9, k1-3, b1-3, o1-3, r1-4"
    assert game.do("discard", "b13", after).outcome == Outcome((200, -15, -100), 0, "foot")


def test_a_hand_scores_its_pattern_and_so_much_is_lost_by_those_who_never_melded():
    game = international(SETS, "r5 r13", "r5", opened=[1]).do("draw")
    assert game.view(0)["winning_discards"] == "k1" and game.view(1)["winning_discards"] == ""
    assert game.do("declare", "k1").outcome == Outcome((400, -15, -400), 0, "hand")
    assert game.view(None)["shown_hand"]["pattern"] == "Any sets"


@pytest.mark.parametrize(
    ("hand", "pattern", "score"),
    [
        ("r3-5 J, kbo7, b9-12, kor2", "Any sets", 300),
        ("k10-13 k1, b10-13 b1, r10-13", "Three high runs in three colours", 1300),
        ("k10-13 J, b10-13 J, r10-13", "Three high runs in three colours", 780),
        ("k9-13, b10-13 b1, r10-13", "High sets", 700),
        ("k1-4, k6-8, o2-4, o6-9", "Low runs in two colours", 950),
        ("k1-4, k6-8, o2-4, o7-10", "Runs in two colours", 700),
        ("r1-7, r1-7", "Seven pairs in one colour", 1600),
        ("k2 k2 k9 k9 b5 b5 o1 o1 o11 o11 r7 r7 r13 J", "Seven pairs", 640),
    ],
)
def test_a_hand_is_read_as_its_best_pattern(hand, pattern, score):
    game = international(hand, "r5", stock="o5 o6").do("draw").do("declare", "o5")
    assert (game.state.extras.pattern.name, game.outcome.scores) == (pattern, (score, -score))


def test_a_hand_that_is_melded_still_scores_as_a_hand():
    game = international(SETS, "r5").do("draw").do("discard", "k1", SETS)
    assert game.outcome == Outcome((400, -400), 0, "hand")
    game = international(SETS, "r5", patterns=ONLY_PAIRS).do("draw")
    assert "no listed pattern" in game.refusal("declare", "k1").reason
    assert game.do("discard", "k1", SETS).outcome == Outcome((200, -100), 0, "open")


def test_a_joker_as_the_last_discard_doubles_all():
    game = international(SETS, "r5", "r5", stock="J k1", opened=[1]).do("draw")
    assert game.view(0)["winning_discards"].startswith("J")
    assert game.do("declare", "J").outcome.scores == (800, -10, -800)
    assert game.explained == [
        "Hand: Any sets +400; Doubled: a joker as the last discard +400",
        "Left on the rack -5; Doubled: a joker as the last discard -5",
        "Never melded: pays what the Hand is worth -400; Doubled: a joker as the last discard -400",
    ]
    game = international("k2 k3 J", "r5", opened=[0]).do("draw")
    assert game.do("discard", "J", "k1-3").outcome.scores == (400, -200)
    assert game.explained[0] == (
        "Went out in the open +100; Doubled: nobody else melded +100; "
        "Doubled: a joker as the last discard +200"
    )


def test_the_trump_completes_only_a_hand():
    game = international(SETS.replace("r3-6", "r3-5 k13"), "r5", up="r6")
    assert game.do("declare", "k13", trump=True).outcome.ending == "hand"
    game = international("o11 o12 b9", "r5", opened=[0])
    assert game.refusal("discard", "b9", "o11-13", trump=True).code == "trump-not-hand"
    game = international("o11 o12 r9 b9", "r5", table="r6-8", opened=[1])
    assert game.refusal("discard", "b9", "r6-9, o11-13", trump=True).code == "trump-not-hand"


def test_a_false_claim_names_the_tiles_left_over():
    game = international(SETS, "r5").do("draw")
    assert str(game.refusal("declare", "r6").tiles) == "k1"
    game = international("k2 k3 b9", "r5", opened=[0]).do("draw")
    assert game.refusal("declare", "b9").code == "already-opened"


def test_when_the_stock_runs_out_nobody_wins_and_everyone_pays():
    game = international("r1 b2", "k13", stock="k5", opened=[0]).do("draw").do("discard", "k5")
    assert game.outcome == Outcome((-12, -100), None, "blocked")


@pytest.mark.parametrize(("seats", "rounds"), [(2, 2), (3, 3), (4, 16)])
def test_four_players_play_sixteen_rounds(seats, rounds):
    match = Match.new(INTERNATIONAL, InternationalRules(), seats)
    outcome = Outcome((0,) * seats, None, "blocked")
    over = [match._replace(outcomes=(outcome,) * n).standing.over for n in (rounds - 1, rounds)]
    assert over == [False, True]
