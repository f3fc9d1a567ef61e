from random import Random

import pytest

from rummi.coach import chances, decisions, estimates
from rummi.coach.hints import hint
from rummi.coach.playouts import SECOND
from rummi.coach.reasons import gift
from rummi.coach.storyboard import rounds_of
from rummi.core.notation import parse_tiles
from rummi.core.rules import Rules
from rummi.core.tiles import Tiles
from rummi.games.sabra.game import SABRA
from rummi.games.sabra.moves import Draw, Lay
from tests.coach.rounds import NAMES, bot_record, lost_to_the_expert, states_after


@pytest.fixture(autouse=True)
def _few_playouts(monkeypatch):
    monkeypatch.setattr(chances, "_NODES_PER_POINT", SECOND // 50)
    monkeypatch.setattr(estimates, "_NODES_FOR_DECISIONS", 3 * SECOND)


@pytest.fixture(scope="module")
def lost():
    [(_, states)] = rounds_of(lost_to_the_expert())
    return states


def test_the_graph_runs_from_even_chances_to_the_result_and_repeats(lost):
    points = estimates.graph(lost)["points"]
    assert points == estimates.graph(lost)["points"]
    assert all(sum(point["chances"]) == pytest.approx(1, abs=0.002) for point in points)
    assert 0.3 < points[0]["chances"][0] < 0.7
    assert points[-2]["chances"][0] < 0.1
    assert points[-1] == {"at": len(lost) - 1, "chances": [0, 1]}


def test_a_chance_depends_on_neither_later_moves_nor_the_order_of_the_pool(lost):
    early = chances.chances(lost[:9])
    reversed_pools = [state._replace(pool=Tiles(state.pool[::-1])) for state in lost[:14]]
    assert list(early) == list(range(9))
    assert early.items() <= chances.chances(reversed_pools).items()


def test_the_loser_is_told_what_laying_cost_and_the_winner_is_not_scolded(lost):
    loser, winner = (estimates.judgement(lost, NAMES[:2], seat) for seat in (0, 1))
    assert 1 <= len(loser["decisions"]) <= 3
    for decision in loser["decisions"]:
        assert len(decision["tiles"]) < len(decision["laid"])
        assert decision["chance_better"] - decision["chance_made"] >= decision["margin"] > 0
    assert (loser["blameless"], winner["blameless"], winner["decisions"]) == (False, True, [])
    assert str(winner["summary"]) == "No decision by Bo was clearly worse than another."


def test_a_decision_is_judged_alike_whatever_was_hidden(lost):
    random = Random(1)
    dealt_otherwise = [SABRA.sample(SABRA.view(state, 0), random) for state in lost[:-1]]
    assert dealt_otherwise[20].racks[1] != lost[20].racks[1]
    real, other = (
        estimates.judgement([*states[:-1], lost[-1]], NAMES[:2], 0)["decisions"]
        for states in (lost, [*dealt_otherwise, None])
    )
    assert real
    assert [(d["move"], d["chance_made"]) for d in real] == [
        (d["move"], d["chance_made"]) for d in other
    ]


def test_a_missed_way_out_is_named_once():
    position = {"table": "r3 r4 r5", "racks": ["r2 r6", "k9 b1"], "pool": "r7 k1 r8 o5 k13 b8 o11"}
    judged = estimates.judgement(states_after([Draw()] * 5, **position), NAMES[:2], 0)
    [decision] = judged["decisions"]
    assert (str(decision["better"]), decision["chance_better"]) == ("Going out was better.", 1)


def test_luck_is_blamed_only_where_the_loser_had_no_better_move():
    def blameless(rack):
        states = states_after([Draw(), Lay("r3-6")], table="r3 r4 r5", racks=[rack, "r6"])
        return [estimates.judgement(states, NAMES[:2], seat)["blameless"] for seat in (0, 1)]

    assert blameless("k9 b1") == [True, True]
    assert blameless("r2") == [False, True]


def test_too_few_playouts_are_admitted(lost, monkeypatch):
    monkeypatch.setattr(chances, "_NODES_PER_POINT", 1000)
    monkeypatch.setattr(estimates, "_NODES_FOR_DECISIONS", SECOND // 100)
    graph, judged = estimates.graph(lost), estimates.judgement(lost, NAMES[:2], 0)
    assert (graph["points"], judged["decisions"], judged["blameless"]) == ([], [], False)
    assert "too slow" in str(graph["caveat"])
    assert "too few" in str(judged["summary"])


def test_noise_is_not_called_a_mistake(monkeypatch):
    """With playouts that are coin tosses, the unluckiest of many decisions is still no mistake."""
    monkeypatch.setattr(decisions, "winner_of", lambda *given: given[-1].randrange(2))
    monkeypatch.setattr(decisions, "_MOST_DEALS", 60)
    [(_, states)] = rounds_of(bot_record(bot="hoarder"))
    turns = {
        at: (SABRA.view(state, 0), Tiles())
        for at, state in enumerate(states[:50])
        if not state.to_move
    }
    assert sum(bool(decisions.other_moves(*turn)) for turn in turns.values()) > 15
    assert decisions.costliest(turns, 100 * SECOND) == []


@pytest.mark.parametrize(
    ("rack", "reply", "reason"),
    [
        ("r8", "r3-8", "This gave Bo the red 7 that they needed to go out at move 2."),
        ("r8 k2", "r3-8", "This gave Bo the red 7 that they needed at move 2."),
        ("r2", "r2-7", None),
    ],
)
def test_a_gift_is_named_only_if_it_was_needed(rack, reply, reason):
    states = states_after([Lay("r3-7"), Lay(reply)], table="r3-6", racks=["r7 b9", rack])
    found = gift(states, 0, Tiles(), NAMES[:2])
    assert (found and str(found)) == reason
    assert gift(states, 0, parse_tiles("r7"), NAMES[:2]) is None


def test_tiles_of_which_either_would_do_are_named_together():
    moves = [Lay("k5-8, b5-8"), Lay("k5-7, b5-8, k8 o8 r8")]
    states = states_after(moves, table="k5-7, b5-7", racks=["k8 b8 o1", "o8 r8"])
    found = gift(states, 0, Tiles(), NAMES[:2])
    assert str(found) == "Bo needed some of these tiles to go out at move 2."


def test_a_hint_advises_holding_only_where_that_is_clearly_better(lost):
    worst = estimates.judgement(lost, NAMES[:2], 0)["decisions"][0]
    view = SABRA.view(lost[worst["move"] - 1], 0)
    assert str(hint(view, 1)["advice"]).startswith("Advice: keep your tiles for now.")
    assert hint(view._replace(rules=Rules(scoring="melds").for_seats(2)), 1)["advice"] is None
    going_out = SABRA.view(lost[-2], 1)
    assert hint(going_out, 1)["advice"] is None


@pytest.mark.parametrize("preset", Rules.PRESETS)
def test_every_preset_can_be_estimated(preset, monkeypatch):
    monkeypatch.setattr(estimates, "_NODES_FOR_DECISIONS", SECOND)
    [(_, states)] = rounds_of(bot_record(bot="hard", preset=preset, names=NAMES[:3]))
    assert estimates.graph(states)["points"][-1]["chances"][states[-1].outcome.winner] == 1
    assert estimates.judgement(states, NAMES[:3], 0)["seat"] == 0
