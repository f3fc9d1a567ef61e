import pickle
import subprocess
import sys
from xml.etree import ElementTree

import pytest

import rummi
from rummi.core.errors import LooseTiles
from rummi.core.position import Position


def test_the_library_and_the_solve_command_load_no_server():
    program = (
        "import sys, rummi.cli.main as cli; cli.main(['solve', '--rack=r1', '--json']); "
        "print(*{'fastapi', 'sqlalchemy', 'typer', 'PIL', 'rummi.server'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).endswith("}\n\n")


def test_a_loose_table_is_arranged_with_a_warning():
    with pytest.warns(UserWarning, match="loose tiles") as warned:
        position = rummi.Position.parse("r3 k7 r4 b7 r5 o7", "r6")
    assert sorted(map(str, position.table)) == ["k7 b7 o7", "r3 r4 r5"]
    assert warned[0].filename == __file__


def test_positions_are_alike_wherever_they_come_from():
    seen = rummi.Round.deal(2, seed=1).view().position
    parsed = rummi.Position.parse(rack=seen.rack, opened=False)
    assert isinstance(seen, rummi.Position)
    assert {seen, parsed, Position.parse(rack=seen.rack, opened=False)} == {seen}
    assert pickle.loads(pickle.dumps(seen)) == seen != rummi.Position.parse(rack=seen.rack)


def test_core_alone_does_not_search():
    with pytest.raises(LooseTiles):
        Position.parse("r3 k7 r4 b7 r5 o7")


def test_a_position_draws_every_tile():
    picture = ElementTree.fromstring(rummi.Position.parse("r3 J r5", "k12 b1")._repr_svg_())
    assert sorted("".join(tile.itertext()) for tile in picture.findall("{*}g")) == sorted(
        ["3", "", "5", "12", "1"]
    )


def test_a_round_is_immutable_and_follows_its_seed():
    dealt = rummi.Round.deal(3, seed=7)
    seat = dealt.view().seat
    assert dealt.after(rummi.Draw()).view(seat).rack[:14] == dealt.view().rack
    assert dealt == rummi.Round.deal(3, seed=7) != rummi.Round.deal(3, seed=8)
    with pytest.raises(rummi.InputError, match="2 to 8 players"):
        rummi.Round.deal(9, seed=7)
