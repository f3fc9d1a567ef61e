"""Bots that `rummi serve --bot` names."""

import pytest

from rummi.bots.foreign.process import BotProcess
from rummi.cli.guests import start_guests
from rummi.core.errors import InputError
from tests.server.running import running_server

OWN = "tests.bots.own_bots"


def moves_of(server, code):
    return [event for event in server.room(code).state.history if event.seat == 1]


def test_a_guest_is_offered_for_its_game_plays_and_is_replaced_once_gone(tmp_path, visitor):
    bots = start_guests([f"Mine={OWN}:Greedy", f" Taş = {OWN}:Taker"])
    with running_server(tmp_path, own_bots=bots) as server:
        ann = visitor(server)
        assert ann.http("GET", "/new").text.count('"nickname":"Mine"') == 1
        ann.create(game="okey")
        assert ann.refused("add_bot", seat=1, level="Mine") == "unknown-level"
        assert ann.do("add_bot", seat=1, level="Taş").names == ["Ann", "Taş"]
        ann.create()
        assert ann.refused("add_bot", seat=1, level=f"{OWN}:Greedy") == "unknown-level"
        ann.create(bots=["Mine"], start=True)
        while not any(event.played for event in moves_of(server, ann.code)):
            ann.await_turn().draw().await_turn()
    with running_server(tmp_path) as server:
        again = visitor(server, token=ann.token).join(ann.code)
        again.await_turn().draw().await_turn()
        assert not any(event.timed_out for event in moves_of(server, ann.code))


def test_a_guest_that_hangs_loses_only_its_turn(tmp_path, visitor, caplog):
    bots = {"Stuck": BotProcess(f"{OWN}:Spinner", ".", seconds=1)}
    with running_server(tmp_path, own_bots=bots) as server:
        ann = visitor(server).create(bots=["Stuck"], start=True)
        while len(moves := moves_of(server, ann.code)) < 2:
            ann.await_turn().draw().await_turn()
    assert [event.timed_out for event in moves[:2]] == [True, False]
    assert "It gave no answer within 1 s." in caplog.text


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([f"{OWN}:Greedy"], "Write --bot NAME=module:Class"),
        (["Mine=hard"], "Write --bot NAME=module:Class"),
        ([f"={OWN}:Greedy"], "Please give a name"),
        ([f"{'x' * 21}={OWN}:Greedy"], "at most 20"),
        ([f"Hard={OWN}:Greedy"], "Another bot is called Hard"),
        ([f"A={OWN}:Greedy", f"a={OWN}:Taker"], "Another bot is called a"),
        (["Mine=absent:Bot"], "No module named 'absent'"),
    ],
)
def test_a_bad_flag_is_named(flags, cause):
    with pytest.raises(InputError, match=cause):
        start_guests(flags)
