from random import Random

import pytest

import rummi

pytest.importorskip("pettingzoo")

from gymnasium.utils.env_checker import check_env

from rummi.env import against
from rummi.env.actions import DRAW, LAY


@pytest.mark.filterwarnings("ignore:.*not having a spec")
@pytest.mark.parametrize(("bots", "rules"), [(["hard", "hard"], "standard"), (["easy"], "classic")])
def test_it_passes_gymnasiums_check(bots, rules):
    check_env(against(bots, rules))


def episode(solo, seed, choose):
    solo.reset(seed=seed)
    while True:
        seen, reward, over, _, info = solo.step(choose(solo.action_masks().nonzero()[0].tolist()))
        assert seen in solo.observation_space
        assert not info["masked"]
        if over:
            return reward, info["won"]
        assert reward == 0


def test_laying_all_beats_a_novice_and_a_seed_repeats_the_round():
    solo = against(["novice"])
    results = [episode(solo, seed, min) for seed in range(4)]
    assert all(won and reward > 0 for reward, won in results)
    assert episode(solo, 2, min) == results[2] != results[3]
    with pytest.raises(rummi.IllegalMove, match="No round is in play"):
        solo.step(DRAW)


def test_your_own_bot_can_be_the_opponent():
    class Greedy:
        def move(self, view):
            return rummi.solve(view.position, tidy=False)

    reward, won = episode(against([Greedy()]), 1, Random(1).choice)
    assert won == (reward > 0)


def test_a_masked_action_draws_and_says_so():
    solo = against(["hard"])
    solo.reset(seed=1)
    drawn, *_ = solo.step(DRAW)
    solo.reset(seed=1)
    seen, *_, info = solo.step(LAY)
    assert (seen.tolist(), info) == (drawn.tolist(), {"masked": True})
    with pytest.raises(rummi.IllegalMove, match="action 56"):
        solo.step(56)


@pytest.mark.parametrize(("bots", "cause"), [([], "not 1"), (["genius"], "no bot “genius”")])
def test_bad_opponents_are_named(bots, cause):
    with pytest.raises(rummi.InputError, match=cause):
        against(bots)
