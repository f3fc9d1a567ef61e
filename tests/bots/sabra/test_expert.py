from itertools import pairwise
from random import Random

import pytest

from rummi import Rules, solve
from rummi.bots.catalog import create
from rummi.bots.sabra import bags
from rummi.bots.sabra.expert import oracle, player
from rummi.bots.sabra.expert.beliefs import Beliefs, Style, chance_of_eager
from rummi.bots.sabra.expert.oracle import Oracle
from rummi.bots.sabra.expert.world import World, worth_of_a_win
from rummi.core.position import Position
from rummi.games.sabra.game import SABRA
from tests.bots.sabra.rounds import played_by, states, view_of


def test_it_draws_while_it_can_and_goes_out_when_it_can():
    assert played_by("expert", view_of("r2 r6 k1", "r3-5")) == ""
    assert played_by("expert", view_of("r2 r6", "r3-5")) == "r2 r6"


def test_it_opens_without_a_joker_before_the_pool_runs_out():
    view = view_of("k10 b10 o10 r12 r13 J k1 b3", opened=False, pool=6, others=(20, 20))
    assert played_by("expert", view) == "k10 b10 o10"


@pytest.mark.parametrize(("empty_pool", "pool"), [("last-turn", 0), ("stop", 1)])
def test_it_sheds_its_points_in_its_last_turn(empty_pool, pool):
    rules = {"empty_pool": empty_pool, "copies": 1, "jokers": 0, "rack_size": 7}
    view = view_of("k11 k12 k13 r6 b1", "r3-5", pool=pool, others=(11, 11, 11, 11 - pool), **rules)
    view = view._replace(turns_left=None if pool else 1)
    assert played_by("expert", view) == "k11 k12 k13 r6"


def duel(seed, opponent="patient"):
    return [state for state in states(["expert", opponent], seed) if not state.pool]


def test_in_a_duel_it_gets_below_the_opponent_without_letting_them_out():
    seen = duel(0)
    own = [after for before, after in pairwise(seen) if before.to_move == 0]
    shed = max(own[:-1], key=lambda state: len(state.history[-1].played))
    assert len(shed.history[-1].played) > 15
    assert shed.racks[0].points(30) < shed.racks[1].points(30)
    assert solve(shed.position, tidy=False).rack
    assert seen[-1].outcome.winner == 0


def test_a_move_depends_on_the_view_alone():
    state = next(state for state in states(["hoarder"] * 4, 1) if len(state.pool) < 6)
    view = SABRA.view(state, state.to_move)
    oracle._answer.cache_clear()
    assert create("sabra", "expert").move(view) == create("sabra", "expert").move(view)


def test_it_still_plays_a_round_with_hardly_any_nodes(monkeypatch):
    monkeypatch.setattr(player, "NODES", 1000)
    for names in (["expert", "hoarder"], ["expert", "hoarder", "hoarder"]):
        *_, end = states(names, 0)
        assert end.opened[0]


def test_it_tells_an_eager_player_from_one_who_holds_and_samples_racks_to_fit():
    state = [each for each in states(["hoarder", "greedy", "hoarder"], 2) if not each.to_move][14]
    view = SABRA.view(state, 0)
    assert chance_of_eager(view, 1) > 0.9 > 0.1 > chance_of_eager(view, 2)
    beliefs, random = Beliefs(view, Oracle(view.rules, 10**9)), Random(0)
    turn = view.history[-2]
    fitting = 0
    for _ in range(20):
        world, styles = beliefs.sample(random)
        assert tuple(map(bags.size, world.racks)) == view.rack_sizes
        assert sum(world.racks) + bags.of(world.pool) == bags.of(view.unseen + view.rack)
        play = solve(Position(turn.table, bags.tiles(world.racks[1])), tidy=False)
        fitting += styles[1] is Style.EAGER and len(play.tiles if play else ()) <= 2 * turn.drew
    assert fitting >= 16


@pytest.mark.parametrize("preset", ["standard", "tournament", "five-hundred"])
@pytest.mark.parametrize("empty_pool", ["play-on", "last-turn", "stop"])
def test_its_model_of_a_round_ends_and_scores_like_the_game(preset, empty_pool):
    rules = Rules.from_data({"preset": preset, "empty_pool": empty_pool})
    start, *later = states(["hoarder", "patient", "hoarder"], 3, rules)
    racks = tuple(map(bags.of, start.racks))
    world = World.seen(SABRA.view(start, 0))._replace(racks=racks, pool=start.pool)
    for state in later:
        assert not world.over
        world = world.after(bags.of(state.history[-1].played))
    scores, winner, _ = later[-1].outcome
    assert world.over
    expected = worth_of_a_win(rules) * (winner == 0) + scores[0] - sum(scores) / 3
    assert world.value(Oracle(rules, 0).points) == pytest.approx(expected)
