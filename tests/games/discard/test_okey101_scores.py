import pytest

from rummi.core.errors import InputError
from rummi.games.match import Match
from rummi.games.okey101.game import OKEY101
from rummi.games.okey101.rules import Okey101Rules
from rummi.games.protocol import Outcome
from tests.games.discard.okey101_rounds import FIVE_PAIRS, PAIRS, SETS, okey101

OTHERS = ("r5 k13", "b4 o7", "k1 k2 k8")


def worked_example(last="o13", others=OTHERS, first=SETS, **rules):
    """A goes out; B opened with sets and C with pairs; D never opened."""
    game = okey101(last, *others, table="b2-4", openings=(first, SETS, PAIRS), **rules)
    return game.do("draw").do("discard", last, "b1-4")


def test_the_worked_scores():
    assert worked_example().outcome == Outcome((-101, 18, 22, 202), 0, "out")
    assert worked_example("o5").outcome.scores == (-202, 36, 44, 404)
    assert worked_example(partners=True).outcome.scores == (-101, 220, -101, 220)


def test_the_discard_that_goes_out_costs_nothing():
    assert worked_example("b5").outcome.scores[0] == -101


def test_doublings_multiply():
    assert worked_example(first=PAIRS).outcome.scores == (-202, 36, 44, 404)
    assert worked_example("o5", first=PAIRS).outcome.scores == (-404, 72, 88, 808)
    game = okey101("b1 k2 k2 o5", "r1", "r2").do("draw").do("discard", "o5", "b1 b1, k2 k2")
    assert game.outcome.scores == (-808, 1616, 1616)


def test_going_out_in_one_turn_doubles_only_before_anyone_has_opened():
    for openings, scores in (((), (-202, 404)), ((None, SETS), (-101, 9))):
        game = okey101("b2 b3 o13", "r9", openings=openings).do("draw")
        assert game.do("discard", "o13", "b1-3").outcome.scores == scores


def test_okeys_on_open_racks_and_penalties_come_last_and_are_never_doubled():
    game = okey101("o5", "r5 J", "b4 o5", "k1", table="b2-4", openings=(SETS, SETS, PAIRS))
    game.state = game.state._replace(extras=game.state.extras._replace(penalties=(1, 0, 0, 2)))
    game.do("draw").do("discard", "o5", "b1-4")
    assert game.outcome.scores == (-101, 20, 117, 606)
    assert game.explained[2] == (
        "Left on the rack +4; Doubled: opened with pairs +4; "
        "Doubled: an okey as the last discard +8; 1 okey on the rack +101"
    )
    assert worked_example(others=("r5", "b4", "o5 o5")).outcome.scores[3] == 202


def test_the_winners_partner_pays_for_discards_but_not_for_the_rack():
    game = okey101("o13", "r5", "o5 k9", "k1", table="b2-4", openings=(SETS,) * 4, partners=True)
    game.state = game.state._replace(extras=game.state.extras._replace(penalties=(0, 0, 1, 0)))
    game.do("draw").do("discard", "o13", "b1-4")
    assert game.outcome == Outcome((0, 6, 0, 6), 0, "out")
    assert set(game.explained[::2]) == {
        "Ann · Went out -101; Cy · The partner went out +0; Cy · 1 discard penalty +101"
    }


@pytest.mark.parametrize(
    ("no_winner", "scores"), [("all-pay", (3, 106, 22, 202)), ("okeys", (0, 101, 0, 101))]
)
def test_the_round_ends_with_the_turn_that_drew_the_last_tile(no_winner, scores):
    racks, openings = ("k3", "r5 o5", "b4 o7", "o5 k1"), (SETS, SETS, PAIRS)
    game = okey101(*racks, stock="b1", openings=openings, no_winner=no_winner).do("draw")
    assert game.outcome is None
    assert game.do("discard", "b1").outcome == Outcome(scores, None, "blocked")


def test_the_round_scores_nothing_once_all_have_opened_with_pairs():
    game = okey101(f"{FIVE_PAIRS} o5 o13", "r1", "r2", "o5", openings=(None, *[PAIRS] * 3))
    game.do("draw").do("discard", "o5", FIVE_PAIRS)
    assert game.outcome == Outcome((0, 0, 0, 0), None, "all-pairs")


def test_the_lowest_total_wins_after_five_rounds():
    alone = [Outcome((18, -101, 22, 202), 1, "out")] * 5
    assert not OKEY101.standing(Okey101Rules(), 4, alone[:4], False).over
    assert OKEY101.standing(Okey101Rules(), 4, alone, False).winners == (1,)
    together = [Outcome((220, -101, 220, -101), 3, "out")] * 5
    standing = OKEY101.standing(Okey101Rules(partners=True), 4, together, False)
    assert (standing.winners, standing.rounds_won) == ((1, 3), (0, 5, 0, 5))


def test_partners_are_four():
    with pytest.raises(InputError, match="Partners need four players, not 3"):
        Match.new(OKEY101, Okey101Rules(partners=True), 3)
