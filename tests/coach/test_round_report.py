import json
from collections import Counter
from dataclasses import replace

import pytest

from rummi.coach.round_report import report, report_file
from rummi.coach.storyboard import rounds_of
from rummi.core.errors import InputError
from rummi.core.notation import parse_tiles
from rummi.games.catalog import GAMES
from rummi.records.record_file import dumps
from rummi.records.replay import AuditFailure
from tests.coach.rounds import bot_record


@pytest.mark.parametrize("name", GAMES)
def test_every_game_is_shown_move_by_move_with_all_racks(name):
    record = bot_record(name)
    found = report_file(dumps(record).encode("utf-16"), 1)
    [(_, states)] = rounds_of(record)
    assert len(found["scenes"]) == len(record.rounds[0].moves) + 1
    for scene, state in zip(found["scenes"], states, strict=True):
        racks = [Counter(parse_tiles(rack)) for rack in scene["racks"]]
        assert racks == [Counter(rack) for rack in state.racks]
    assert found["scores"] == record.rounds[0].scores
    assert (found["marks"] is not None) == (name == "sabra")
    assert json.loads(json.dumps(found, default=str))["players"] == ["Ann", "Bo"]


@pytest.mark.parametrize("name", [name for name in GAMES if name != "sabra"])
def test_no_discard_stays_hidden_whatever_the_rules(name):
    record = bot_record(name)
    closed = record._replace(rules=replace(record.rules, open_piles="none"))
    [(_, states)] = rounds_of(closed)
    for scene, state in zip(report(closed, 1)["scenes"], states, strict=True):
        assert scene["view"]["piles"] == list(map(str, state.piles))
        if state.last and state.last.kind == "discard":
            assert str(state.last.tile.name) in str(scene["caption"])


def test_a_bot_is_shown_with_its_face_unless_the_reader_has_its_name():
    record = bot_record(bot="greedy")._replace(players=("Zap", "Zap 2"))
    assert report(record, 1, seat=0)["faces"] == [None, "zap"]


def test_a_fault_spoils_only_its_own_round():
    record = bot_record(bot="greedy", rounds=2)
    first, second = record.rounds
    damaged = record._replace(rounds=(first, second._replace(scores=(1, -1))))
    assert report(damaged, 1)["rounds"] == 2
    with pytest.raises(AuditFailure, match="Round 2: the record gives the scores as 1, -1"):
        report(damaged, 2)


def test_an_unfinished_round_is_shown_as_far_as_it_goes():
    record = bot_record(bot="greedy")
    begun = record.rounds[0]._replace(moves=record.rounds[0].moves[:3], scores=None)
    found = report(record._replace(rounds=(begun,)), 1)
    assert (len(found["scenes"]), found["ending"], found["scores"]) == (4, None, None)


def test_a_round_that_the_record_lacks_is_refused():
    record = bot_record(bot="greedy")
    with pytest.raises(InputError, match="no round 2: the record has 1 round"):
        report(record, 2)
    with pytest.raises(InputError, match="No round of this match has been dealt"):
        report(record._replace(rounds=()), 1)
