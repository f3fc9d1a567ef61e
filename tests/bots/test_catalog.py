from importlib.resources import files
from itertools import pairwise

import pytest

from rummi import InputError
from rummi.bots import catalog
from rummi.games.catalog import GAMES


@pytest.mark.parametrize("name", GAMES)
def test_every_game_has_levels_that_can_move(name):
    game = GAMES[name]
    state = game.start(game.rules_type.preset("standard").for_seats(2), 2, b"seed", 0)
    levels = [level.name for level in catalog.levels(name)]
    assert catalog.default_level(name) == "easy"
    assert "easy" in levels
    for level in levels:
        move = catalog.create(name, level).move(game.view(state, state.to_move))
        assert game.apply(state, move) != state


@pytest.mark.parametrize("name", ["grandmaster", "", "rummi.bots.sabra.easy:Easy"])
def test_a_name_is_only_ever_looked_up(name):
    with pytest.raises(InputError, match=r"Its bots: novice, beginner, easy, .*, expert, greedy"):
        catalog.create("sabra", name)


@pytest.mark.parametrize("name", GAMES)
def test_levels_have_their_own_names_and_faces_and_rising_ratings(name):
    levels = catalog.levels(name)
    assert len({level.nickname for level in levels}) == len(levels)
    assert all(
        (files("rummi.web") / f"static/site/faces/{each.face}.svg").is_file() for each in levels
    )
    assert all(lower.rating < higher.rating for lower, higher in pairwise(levels))


def test_a_seat_is_named_after_its_level_and_known_by_that_name():
    assert catalog.seat_name("sabra", "master", ["Ann"]) == "Quartz"
    assert catalog.seat_name("sabra", "master", ["QUARTZ", "Quartz 2"]) == "Quartz 3"
    assert catalog.seat_name("sabra", "greedy", ["Bot"]) == "Bot 2"
    found = [catalog.face_by_name("sabra", name) for name in ("Quartz 3", "Quartzy", "Kettle")]
    assert found == ["quartz", None, None]
