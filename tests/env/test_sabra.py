from random import Random

import pytest

from rummi import IllegalMove, InputError, Rules
from rummi.core.tiles import TILES, Tiles
from tests.bots.sabra.rounds import view_of
from tests.solver.brute_force import tidiest_turns
from tests.solver.small_positions import small_position

pytest.importorskip("pettingzoo")

from pettingzoo.test import api_test, seed_test

from rummi.env import env
from rummi.env.actions import DRAW, LAY, REDEAL, allowed


@pytest.mark.parametrize(("players", "rules"), [(2, "standard"), (3, "classic"), (5, "tournament")])
def test_it_passes_the_api_test(players, rules):
    game = env(players, rules)
    for agent in game.possible_agents:
        game.action_space(agent).seed(1)
    game.reset(seed=1)
    api_test(game, num_cycles=100)


def test_it_passes_the_seed_test():
    seed_test(env, num_cycles=50)


def test_the_masks_reach_every_playable_choice_of_tiles_and_no_dead_end():
    choices = 0
    for seed in range(40):
        position = small_position(Random(seed), most_tiles=9)
        view = view_of("")._replace(
            rules=position.rules,
            table=position.table,
            rack=position.rack,
            opened=(position.opened, True),
        )
        reached, frontier = set(), {Tiles()}
        while frontier:
            offers = {picked: allowed(view, picked) for picked in frontier}
            assert all(offers.values())
            reached |= {picked for picked, actions in offers.items() if LAY in actions}
            frontier = {
                Tiles(sorted([*picked, TILES[action]]))
                for picked, actions in offers.items()
                for action in actions
                if action < LAY
            }
        assert reached == set(tidiest_turns(position)), position
        choices += len(reached)
    assert choices > 100


def test_an_episode_is_a_round_and_pays_its_scores():
    game = env(3, render_mode="ansi")
    game.reset(seed=5)
    rewards, winners = {}, []
    for agent in game.agent_iter():
        seen, rewards[agent], over, _, info = game.last()
        winners += [agent] * info.get("won", False)
        game.step(None if over else seen["action_mask"].argmax())
    assert sum(rewards.values()) == 0
    assert winners == [agent for agent, reward in rewards.items() if reward > 0] != []
    assert game.render().startswith("table: ")


def test_picked_tiles_stay_secret_until_they_are_laid():
    game = env(rules=Rules(opening_value=0, rack_size=30))
    game.reset(seed=1)
    mover = game.agent_selection
    (other,) = set(game.agents) - {mover}
    before = game.observe(other)
    tile = game.observe(mover)["action_mask"].argmax()
    game.step(tile)
    assert game.agent_selection == mover
    assert game.observe(mover)["observation"][len(TILES) + tile] == 1
    assert not game.observe(mover)["action_mask"][DRAW]
    assert (game.observe(other)["observation"] == before["observation"]).all()
    assert not game.observe(other)["action_mask"].any()


def test_a_redeal_is_an_action_where_the_rules_allow_it():
    game = env(rules=Rules(redeal=True, rack_size=40))
    game.reset(seed=1)
    before = game.last()[0]["observation"]
    game.step(REDEAL)
    assert (game.last()[0]["observation"] != before).any()


@pytest.mark.parametrize("action", [LAY, REDEAL, -1, 99, None])
def test_a_masked_action_is_refused(action):
    game = env()
    game.reset(seed=1)
    with pytest.raises(IllegalMove, match="mask"):
        game.step(action)
    game.step(DRAW)


@pytest.mark.parametrize("setting", [{"players": 9}, {"rules": "nope"}, {"render_mode": "rgb"}])
def test_a_bad_setting_is_refused(setting):
    with pytest.raises(InputError):
        env(**setting)


def test_leftovers_are_paid_as_negative_rewards():
    game = env(rules=Rules(scoring="leftovers", rack_size=52))
    game.reset(seed=1)
    while not any(game.terminations.values()):
        game.step(DRAW)
    assert max(game.rewards.values()) < 0
    assert game.infos[max(game.rewards, key=game.rewards.get)]["won"]
