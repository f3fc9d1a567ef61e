import pytest

from rummi.core.errors import IllegalMove, InputError
from rummi.core.notation import parse_tiles
from rummi.games.american.game import AMERICAN
from rummi.games.american.rules import AmericanRules
from rummi.games.discard.melds import read_meld
from rummi.games.protocol import Outcome
from rummi.games.sabra.moves import Redeal
from tests.games.discard.rounds import Round


def american(*racks, **more):
    return Round("american", *racks, **more)


def test_the_deal_leaves_fifteen_stacks_less_the_racks_and_a_trump():
    state = AMERICAN.start(AmericanRules(), 4, b"seed", None)
    assert [len(rack) for rack in state.racks] == [14] * 4
    assert len(state.stock) == 15 * 7 - 56 and state.face_up is not None


@pytest.mark.parametrize(
    ("tiles", "value"),
    [
        ("r1 r2 r3", 6),
        ("r12 r13 r1", 30),
        ("k1 b1 r1", 30),
        ("r9 r10 r11", 29),
        ("J r2 r3", 6),
        ("r12 r13 J", 30),
        ("r1 J J", 30),
        ("r13 r1 r2", None),
    ],
)
def test_what_a_set_is_worth(tiles, value):
    reading = read_meld(parse_tiles(tiles))
    assert (reading and reading.value) == value


def test_a_turn_is_one_tile_taken_and_one_discarded():
    game = american("r1 r5", "b1 b2")
    assert game.refusal("discard", "r1").code == "take-first"
    assert game.do("draw").refusal("draw").code == "already-taken"
    assert game.refusal("discard", "b9").code == "tile-not-held"
    state = game.do("discard", "r5").state
    assert (str(state.racks[0]), str(state.piles[0]), state.to_move) == ("r1 k1", "r5", 1)
    assert game.told == "Ann discarded red 5."


def test_a_discard_may_be_taken_only_from_the_turn_after_the_opening():
    game = american("r6-8 b1 b9", "o1 o2", offer="r9")
    assert game.refusal("take").code == "not-opened"
    game.do("draw").do("discard", "b1", "r6-8").do("draw").do("discard", "o1").do("take")
    assert str(game.state.rack) == "b9 k1 o1" and str(game.state.piles[1]) == "r9"


def test_the_opening_needs_21_from_new_sets():
    game = american("r5-8 b7 b9 b13", "o1", table="b4-6", opened=[1]).do("draw")
    assert "worth 18" in game.refusal("discard", "k1", "b4-7, r5-7").reason
    assert game.refusal("discard", "k1", "b4-7").code == "opening-too-low"
    assert game.do("discard", "k1", "b4-7, r6-8").state.opened == (True, True)
    assert game.told.startswith("Ann opened with blue 7, red 6")
    lower = american("r5-7 b9", "o1", opening_value=18).do("draw").do("discard", "k1", "r5-7")
    assert lower.state.opened[0]


def test_a_joker_from_the_table_does_not_count_towards_the_opening():
    game = american("b5 r9 r10 k6-8 o2", "o1", table="b4 J b6", opened=[1]).do("draw")
    assert game.refusal("discard", "k1", "b4-6, r9 r10 J").code == "opening-too-low"
    assert str(game.do("discard", "k1", "b4-6, k6-8 J").state.racks[0]) == "r9 r10 o2"


@pytest.mark.parametrize(
    ("before", "after", "code"),
    [
        ("r3-5", "r2-6", None),
        ("r11-13", "r11-13 r1", None),
        ("r3 J r5", "r3-5, k7 b7 J", None),
        ("r3 J r5", "r3-5 J", None),
        ("k4 b4 J", "k4 b4 r4, k7 b7 J", None),
        ("k4 b4 J", "k4 b4 J r4", None),
        ("r3 J r5", "r3-5", "joker-kept"),
        ("r3 r4 r5 J", "r3-5, k7 b7 J", "table-rearranged"),
        ("J r4 r5", "r4 r5 r6 J", "table-rearranged"),
        ("r7 J J", "r7 J J k7", "table-rearranged"),
        ("r7-10", "r8-10, k7 b7 r7", "table-rearranged"),
        ("r3-5, r6-8", "r3-8", "table-rearranged"),
        ("r3-5", "", "table-rearranged"),
        ("r3-5", "r3-5, k7 b7", "invalid-set"),
        ("r3-5", "r3-7", "tile-not-held"),
    ],
)
def test_sets_grow_and_give_up_jokers_but_are_never_rearranged(before, after, code):
    game = american("r1 r2 r4 r6 k7 b7 o9", "o1", table=before, opened=[0]).do("draw")
    if code:
        assert game.refusal("discard", "k1", after).code == code
    else:
        assert len(game.do("discard", "k1", after).state.table) == after.count(",") + 1


def test_going_out_takes_a_discard_and_scores_the_other_racks():
    game = american("k2 k3 k4", "r1 r12 J", "b2 b10", opened=[0]).do("draw")
    assert game.refusal("discard", "k4", "k1-4").code == "no-discard-left"
    assert game.do("discard", "k4", "k1-3").outcome == Outcome((62, -50, -12), 0, "out")
    game = american("k2 k3 k4", "J", opened=[0], scoring="losses", joker_penalty=25)
    assert game.do("draw").do("discard", "k4", "k1-3").outcome.scores == (0, -25)
    assert game.explained == ["Won the round +0", ""]


def test_the_trump_is_taken_only_to_go_out():
    game = american("o11 o12 r4 r9", "r1", opened=[0])
    assert game.refusal("discard", "r4", "o11-13", trump=True).code == "trump-kept"
    assert game.do("draw").refusal("discard", "r4", "o11-13", trump=True).code == "already-taken"
    game = american("o11 o12 r4", "r1", opened=[0], trump="never")
    assert game.refusal("discard", "r4", "o11-13", trump=True).code == "no-trump"
    game = american("o11 o12 r4", "r1").do("discard", "r4", "o11-13", trump=True)
    assert game.outcome.winner == 0 and game.state.face_up is None


def test_the_turn_that_empties_the_stock_ends_the_round_by_gaps():
    game = american("r1 b2", "k13 k9", "J", stock="k5").do("draw")
    assert game.outcome is None
    assert game.do("discard", "r1").outcome == Outcome((35, -12, -23), 0, "blocked")
    assert game.explained == [
        "What the others lose +35",
        "Left on the rack, with 1, 11, 12 and 13 counting 10 -19; Less the winner's rack +7",
        "Left on the rack -30; Less the winner's rack +7",
    ]


def test_after_three_circuits_of_taken_discards_the_next_player_must_draw():
    game = american("r1", "b1", offer="o5", opened=[0, 1])
    for _ in range(6):
        game.do("take").do("discard", "o5")
    assert game.refusal("take").code == "must-draw" and not game.view(0)["may_take"]
    game.do("draw").do("discard", "k1").do("take")


def test_out_of_time_the_tile_taken_is_discarded():
    game = american("r1", "b1 b2", opened=[1]).do("timeout")
    assert str(game.state.racks[0]) == "r1"
    assert game.told == "Time ran out, so Ann had to draw a tile and discard it. It was black 1."
    state = game.do("take").do("timeout").state
    assert (str(state.racks[1]), str(state.piles[1]), len(state.stock)) == ("b1 b2", "k1", 2)
    assert game.told == (
        "Time ran out, so Bo had to discard the tile just received. It was black 1. "
        "Any melds of this turn went back to the rack."
    )


def test_others_see_a_half_made_meld_face_down():
    game = american("r6 k7 b7", "b1", table="r3-5")
    draft = AMERICAN.public_draft(game.state, {"table": "r3 r4 r5 r6, k7 b7", "trump": True})
    assert draft == {"table": "r3 r4 r5 ?, ? ?"}


def test_even_an_open_ended_match_stops_after_fifty_rounds():
    rules, round_ = AmericanRules(match_end="host"), Outcome((1, -1), 0, "out")
    assert [AMERICAN.standing(rules, 2, [round_] * n, False).over for n in (49, 50)] == [0, 1]
    assert AMERICAN.standing(AmericanRules(), 2, [round_] * 2, False).winners == (0,)


def test_another_games_move_is_refused():
    with pytest.raises(InputError, match="is not a move"):
        AMERICAN.write_move(Redeal())
    with pytest.raises(IllegalMove, match="is not a move"):
        AMERICAN.apply(american("r1", "b1").state, Redeal())
