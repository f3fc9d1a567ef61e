"""The solver against a brute force, under random combinations of switches."""

from collections import Counter
from random import Random

import pytest

from rummi.core.tiles import TILES, Tiles
from rummi.core.turn import check_turn
from rummi.solver import best_play, can_open, lay_exactly, solve
from tests.solver.brute_force import tidiest_turns
from tests.solver.following import follow_steps
from tests.solver.small_positions import small_position


def compare(seed, most_tiles=12):
    """Ask every question of one position. Returns whether it had a play."""
    random = Random(seed)
    position = small_position(random, most_tiles)
    rules = position.rules
    tidiest = tidiest_turns(position)

    def check(ask, worth, allowed=lambda tiles: True):
        best = max(((worth(t), kept) for t, kept in tidiest.items() if allowed(t)), default=None)
        for tidy in (False, True):
            play = ask(tidy)
            assert (play is None) == (best is None), (seed, position)
            if play:
                assert check_turn(position, play.table) == (play.table, play.tiles), (seed, play)
                assert play.proven
                assert allowed(play.tiles)
                assert worth(play.tiles) == best[0], (seed, position, play)
                assert not tidy or play.kept == best[1], (seed, position, play)
                follow_steps(play)

    check(lambda tidy: solve(position, "tiles", tidy), len)
    check(lambda tidy: solve(position, "points", tidy), lambda t: t.points(rules.joker_penalty))
    weights = [random.randint(-3, 3) for _ in TILES]
    required = random.sample(position.rack, min(len(position.rack), random.choice([0, 0, 1, 2])))
    check(
        lambda tidy: best_play(position, weights, required, tidy),
        lambda tiles: sum(weights[tile] for tile in tiles),
        lambda tiles: Counter(required) <= Counter(tiles),
    )
    chosen = Tiles(sorted(tile for tile in position.rack if random.random() < 0.7))
    check(lambda tidy: lay_exactly(position, chosen, tidy), len, lambda tiles: tiles == chosen)
    if not position.opened and rules.opening_table == "closed":
        assert can_open(position.rack, rules) == bool(tidiest)
    return bool(tidiest)


@pytest.mark.parametrize("batch", range(4))
def test_agrees_with_brute_force(batch):
    with_a_play = sum(compare(seed) for seed in range(batch * 120, batch * 120 + 120))
    assert with_a_play > 40


@pytest.mark.parametrize("seed", [370, 2221, 7258, 8005])
def test_a_heavier_but_illegal_play_hides_no_tidy_one(seed):
    assert compare(seed, 13)


@pytest.mark.long
@pytest.mark.parametrize("batch", range(10))
def test_agrees_with_brute_force_at_length(batch):
    assert sum(compare(seed, 13) for seed in range(batch * 1000, batch * 1000 + 1000)) > 400
