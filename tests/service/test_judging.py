"""A half-made turn is judged, and hinted at, without any change to the round."""

from dataclasses import replace

import pytest

from rummi.core.errors import RummiError
from rummi.core.notation import parse_rows, parse_tiles
from rummi.service.rooms.commands import handle
from rummi.service.wire.reading import read_message
from tests.games.discard.rounds import Round
from tests.service.host import MemoryHost, opened

STOLEN = "k5 b5 r5, o11 o12 J"


def host_with(preset, pool="k1 k2 k3 k4"):
    host = MemoryHost(opened(rules={"preset": preset}, bots=["easy"], hints=True))
    room = host.send("ann", "start", round=0)
    state = room.state._replace(
        racks=(parse_tiles("o11 o12 o5 r1 r2 r3"), parse_tiles("k9")),
        table=parse_rows("k5 b5 r5 J"),
        pool=parse_tiles(pool),
        opened=(True, True),
        to_move=0,
    )
    host.room = replace(room, history=room.history._replace(match=room.match._replace(state=state)))
    return host


def answer(host, kind, **fields):
    message = read_message({"type": kind, "seat": 0, "step": host.room.history.step, **fields})
    with pytest.raises(StopIteration) as done:
        handle(message, host).send(None)
    return done.value.value


@pytest.mark.parametrize(
    ("preset", "pool", "table", "expected"),
    [
        ("standard", "k1", STOLEN, None),
        ("standard", "k1", "k5 b5 r5 J, r1", ("r1", None)),
        ("classic", "k1 k2 k3 k4", STOLEN, ("k5 b5 r5 J", 3)),
        ("classic", "k1 k2", STOLEN, ("k5 b5 r5 J", 2)),
        ("classic", "k1", "k5 b5 r5 J", ("", None)),
        ("classic", "k1", "k5 b5 r5 o5, o11 o12 J", None),
    ],
)
def test_an_objection_names_its_tiles_and_its_true_cost(preset, pool, table, expected):
    host = host_with(preset, pool)
    before = host.room
    objection = answer(host, "judge", draft={"table": table})["objection"]
    assert (objection and (objection["tiles"], objection["penalty"])) == expected
    assert host.room is before


def test_only_the_seat_to_move_is_answered():
    host = host_with("classic")
    with pytest.raises(RummiError, match="not your seat"):
        host.send("bo", "judge", seat=0, step=host.room.history.step, draft={"table": STOLEN})


def test_a_hint_names_no_tile_that_is_laid_already():
    host = host_with("standard")
    answer(host, "draft", draft={"table": "k5 b5 r5 J, r1 r2 r3"})
    assert sorted(answer(host, "hint", level=3)["hint"]["tiles"].split()) == ["o11", "o12", "o5"]


@pytest.mark.parametrize(
    ("rack", "draft", "reason"),
    [
        ("o4 r1 b9", {"table": "o4 o5 o6, k9 k10 k11 J"}, "never rearranged"),
        ("o7 r1 b9", {"table": "o5 o6 o7, k9 k10 k11 J"}, None),
        ("o4 r1", {"table": "o4 o5 o6 J, k9 k10 k11", "trump": True}, "only to go out"),
        ("o4", {"table": "o4 o5 o6 J, k9 k10 k11", "trump": True}, None),
        ("o4", {"table": "o4 o5 o6 J, k9 k10 k11 k12"}, "keep one tile"),
    ],
)
def test_melds_are_judged_with_the_discard_still_to_come(rack, draft, reason):
    round_ = Round("american", rack, "k1", table="o5 o6 J, k9-11", stock="k12 k2", opened=[0])
    state = (round_ if draft.get("trump") else round_.do("draw")).state
    objection = round_.game.judge_draft(round_.game.view(state, 0), draft)
    assert objection is None if reason is None else reason in str(objection["reason"])
