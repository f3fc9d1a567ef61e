import pytest

from rummi.core.notation import parse_tiles
from rummi.core.rules import Rules
from rummi.games.protocol import Outcome
from rummi.games.sabra.scoring import Leftover, explain_round, score_round, standing


def holding(*racks):
    return [Leftover(tiles.points(30), len(tiles)) for tiles in map(parse_tiles, racks)]


def rounds(*scores):
    return [Outcome(each, each.index(max(each)), "out") for each in scores]


def test_going_out():
    assert score_round(Rules(), holding("", "r5 J", "k13"), 0).scores == (48, -35, -13)


def test_a_blocked_round():
    assert score_round(Rules(), holding("r1 b2", "k10", "J"), None) == ((34, -7, -27), 0, "blocked")
    nothing = score_round(Rules(blocked_round="no-score"), holding("r1", "k10"), None)
    assert nothing == ((0, 0), None, "blocked")


def test_a_tie_goes_to_fewer_tiles_then_to_the_earlier_seat_from_the_starter():
    assert score_round(Rules(), holding("r1 b2", "k3"), None).winner == 1
    assert score_round(Rules(), holding("r3", "k9", "k3"), None, starter=1).winner == 2


def test_never_opening_costs_100_or_200_only_when_someone_goes_out():
    rules = Rules(never_opened="flat")
    left = [Leftover(0, 0), Leftover(90, 15, False), Leftover(95, 15, False, True)]
    assert score_round(rules, left, 0).scores == (300, -100, -200)
    assert score_round(rules, [Leftover(5, 1), *left[1:]], None).scores == (175, -85, -90)


def test_melds_score_what_was_laid_less_the_rack():
    rules = Rules.preset("five-hundred")
    assert score_round(rules, [Leftover(0, 0, laid=90), Leftover(8, 2, laid=40)], 0)[0] == (90, 32)
    assert score_round(rules, [Leftover(3, 1, laid=90), Leftover(8, 2)], None)[0] == (87, -8)


def test_leftovers_charge_each_player_their_own_rack():
    rules = Rules(scoring="leftovers")
    assert score_round(rules, holding("", "r5 J", "k13"), 0) == ((0, 35, 13), 0, "out")
    assert score_round(rules, holding("r1 b2", "k10", "J"), None) == ((3, 10, 30), 0, "blocked")
    flat = Rules(scoring="leftovers", never_opened="flat")
    assert score_round(flat, [Leftover(0, 0), Leftover(90, 15, False)], 0).scores == (0, 100)


@pytest.mark.parametrize(
    ("switches", "winners"),
    [
        ({"rounds": 3}, (1,)),
        ({"target": 95}, (1,)),
        ({"target": 96}, ()),
        ({"rounds": 3, "match_winner": "rounds-won"}, (0,)),
        ({"rounds": 2, "match_winner": "rounds-won"}, (1,)),
    ],
)
def test_with_leftovers_the_lowest_total_wins(switches, winners):
    rules = Rules.from_data({"scoring": "leftovers", **switches})
    scores = [(0, 2, 90), (10, 0, 4), (0, 1, 1)][: switches.get("rounds")]
    played = [Outcome(each, each.index(0), "out") for each in scores]
    assert standing(rules, 3, played).winners == winners


@pytest.mark.parametrize(
    ("switches", "explained"),
    [
        ({}, ["What the others lose +193", "", "", ""]),
        ({"scoring": "leftovers"}, ["", "", "", ""]),
        (
            {"never_opened": "flat"},
            [
                "What the others lose +308",
                "",
                "Never opened -100",
                "Never opened, but could have -200",
            ],
        ),
        (
            {"scoring": "melds"},
            [
                "Tiles laid +70",
                "Tiles laid +40; Left on the rack -8",
                "Tiles laid +0; Left on the rack -90",
                "Tiles laid +0; Left on the rack -95",
            ],
        ),
    ],
)
def test_every_figure_that_is_not_a_racks_sum_is_explained(switches, explained):
    rules = Rules(**switches)
    left = [
        Leftover(0, 0, laid=70),
        Leftover(8, 2, laid=40),
        Leftover(90, 15, opened=False),
        Leftover(95, 15, opened=False, could_have_opened=True),
    ]
    by_seat = explain_round(rules, left, score_round(rules, left, 0))
    assert ["; ".join(f"{why} {n:+}" for why, n in parts) for parts in by_seat] == explained


def test_four_rounds_add_up():
    played = rounds((24, -5, -16, -3), (-6, -11, 22, -5), (-32, -13, -2, 47), (-10, -25, 41, -6))
    assert standing(Rules(), 4, played) == ((-24, -54, 45, 33), (1, 0, 2, 1), True, (2,))
    assert not standing(Rules(), 4, played[:3]).over


def test_ties_and_most_rounds_won():
    three = Rules(match_end="rounds", rounds=3)
    assert standing(three, 2, rounds((5, -5), (5, -5), (-10, 10))).winners == (0,)
    assert standing(Rules(), 2, rounds((5, -5), (-5, 5))).winners == (0, 1)
    played = rounds((1, -1), (1, -1), (-50, 50))
    assert standing(three, 2, played).winners == (1,)
    by_rounds = Rules(match_end="rounds", rounds=3, match_winner="rounds-won")
    assert standing(by_rounds, 2, played).winners == (0,)


@pytest.mark.parametrize(
    ("match_end", "played", "stopped", "over"),
    [
        ("target", [(499, 0)], False, False),
        ("target", [(499, 0), (1, 0)], False, True),
        ("target", [(1, 0)] * 50, False, True),
        ("host", [(100, 0)] * 60, False, False),
        ("host", [(1, 0)], True, True),
    ],
)
def test_the_end_of_a_match(match_end, played, stopped, over):
    assert standing(Rules(match_end=match_end), 2, rounds(*played), stopped).over == over
