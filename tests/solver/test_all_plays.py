from itertools import islice
from random import Random

import pytest

import rummi
from rummi.core.turn import check_turn
from rummi.solver import all_plays
from tests.solver.brute_force import tidiest_turns
from tests.solver.small_positions import small_position


def test_every_playable_choice_comes_once_with_most_tiles_first():
    several = 0
    for seed in range(250):
        position = small_position(Random(seed))
        plays = list(rummi.plays(position))
        assert sorted(play.tiles for play in plays) == sorted(tidiest_turns(position)), seed
        sizes = [len(play.tiles) for play in plays]
        assert sizes == sorted(sizes, reverse=True)
        for play in plays:
            assert check_turn(position, play.table) == (play.table, play.tiles)
            assert play.position == position
        several += len(plays) > 2
    assert several > 30


@pytest.mark.parametrize("opened", [True, False])
def test_a_rack_of_thirty_gives_its_first_play_after_one_search(opened, monkeypatch):
    searches, search = [], all_plays.heaviest
    monkeypatch.setattr(
        all_plays, "heaviest", lambda *a, **k: searches.append(1) or search(*a, **k)
    )
    plays = rummi.plays(rummi.Position.parse("o3-8, kbo12", "k1-10 b2-11 r3-11 J", opened))
    assert (len(next(plays).tiles), len(searches)) == (30, 1)
    assert len({play.tiles for play in islice(plays, 50)}) == 50


def test_a_search_that_gives_up_says_so(monkeypatch):
    monkeypatch.setattr(all_plays, "BUDGET", 1)
    with pytest.raises(rummi.InputError, match="ran out of budget"):
        list(rummi.plays(rummi.Position.parse("o3-8, kbo12", "k1-10 b2-11 r3-11 o13 J")))
