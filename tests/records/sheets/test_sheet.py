import pytest

from rummi.core.errors import InputError
from rummi.core.rules import Rules
from rummi.records.sheets.sheet import Rack, Racks, Scores, Sheet


def sheet(*rounds, preset="standard", **more):
    return Sheet(("A", "B", "C"), Rules.preset(preset), rounds, **more)


def tiles(*numbers):
    return Rack(numbers=numbers)


@pytest.mark.parametrize(
    ("preset", "racks", "went_out", "scores"),
    [
        ("standard", (Rack(), tiles(5, 0), tiles(13)), 0, (48, -35, -13)),
        ("tournament", (Rack(), tiles(5, 0), tiles(13)), 0, (68, -55, -13)),
        ("standard", (tiles(1, 2), Rack(10), tiles(0)), None, (34, -7, -27)),
        ("tournament", (Rack(), Rack(opened=False), Rack(4)), 0, (104, -100, -4)),
        ("five-hundred", (Rack(laid=90), Rack(5, laid=40), Rack(70)), 0, (90, 35, -70)),
    ],
)
def test_racks_are_scored_by_the_rules(preset, racks, went_out, scores):
    assert sheet(Racks(racks, went_out), preset=preset).standing().totals == scores


def test_a_blocked_tie_goes_to_fewer_tiles_and_then_round_from_the_starter():
    assert sheet(Racks((tiles(1, 3), tiles(4), Rack(9)), None)).outcomes()[0].winner == 1
    level = Racks((tiles(4), tiles(4), tiles(4)), None)
    winners = [each.winner for each in sheet(level, level, first_starter=2).outcomes()]
    assert winners == [2, 0]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (Racks((Rack(1), Rack(2), Rack(3)), 0), "A went out, and so has no tiles left"),
        (Racks((Rack(), Rack(), Rack(3)), 0), "B did not go out"),
        (Racks((Rack(), tiles(0, 0), tiles(0)), 0), "3 × joker, but the game has only 2"),
        (Racks((Rack(4), tiles(4), Rack(9)), None), "A and B tie on 4"),
        (Racks((Rack(), Rack(3)), 0), "one entry for each player"),
        (Scores((1, -1, 0), 3), "one entry for each player"),
    ],
)
def test_an_impossible_round_is_named(entry, cause):
    with pytest.raises(InputError, match=f"Round 2: .*{cause}"):
        sheet(Scores((0, 0, 0)), entry).outcomes()
