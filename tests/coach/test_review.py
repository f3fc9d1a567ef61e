import pytest

from rummi.coach.hints import hint_for
from rummi.coach.review import ADVICE, review
from rummi.coach.storyboard import rounds_of
from rummi.core.notation import parse_rows
from rummi.core.rules import Rules
from rummi.games.sabra.moves import Draw, Lay, Timeout
from tests.coach.rounds import NAMES, bot_record, states_after


def lay(table):
    return Lay(parse_rows(table))


def facts(moves, **position):
    marks = review(states_after(moves, **position), NAMES).marks
    return [(mark.seat, mark.move, str(mark.fact), str(mark.tiles)) for mark in marks]


def test_a_missed_way_out_is_marked_after_a_draw_and_after_a_smaller_play():
    position = {"table": "r3 r4 r5", "racks": ["r2 r6", "k9 b1"]}
    missed = [(0, 1, "Ann could have gone out here.", "r2 r6")]
    assert facts([Draw()], **position) == missed
    assert facts([lay("r2 r3 r4 r5")], **position) == missed
    assert facts([lay("r2 r3 r4 r5 r6")], **position) == []


def test_a_missed_opening_needs_the_opening_value():
    assert facts([Draw()], racks=["k10 b10 r10 o2", "b1"], opened=False) == [
        (0, 1, "Ann could have opened here.", "k10 b10 r10")
    ]
    assert facts([Draw()], racks=["k9 b9 r9 o2", "b1"], opened=False) == []


@pytest.mark.parametrize(
    ("move", "pool", "fact"),
    [
        (Draw(), "k1", "Ann drew while 1 tile was playable."),
        (Timeout(), "k1", "Ann drew while 1 tile was playable."),
        (Draw(), "", "Ann passed while 1 tile was playable."),
    ],
)
def test_playable_tiles_are_named(move, pool, fact):
    assert facts([move], table="r3 r4 r5", racks=["r6 b9", "b1"], pool=pool) == [(0, 1, fact, "r6")]


def test_repeated_marks_merge_into_the_most_telling():
    position = {"table": "r3 r4 r5", "racks": ["r6 b9", "r2"], "pool": "r7 r1 k1 o1 o5"}
    marks = review(states_after([Draw()] * 5, **position), NAMES).marks
    assert [(mark.move, mark.moves, str(mark.fact)) for mark in marks] == [
        (2, (2, 4), "Bo could have gone out here, and in 1 later turn."),
        (3, (1, 3, 5), "Ann kept playable tiles in 3 turns, most of them here."),
    ]


def test_playing_fewer_tiles_than_possible_is_not_marked():
    assert facts([lay("r2 r3 r4 r5")], table="r3 r4 r5", racks=["r2 r6 b9", "b1"]) == []


def test_a_play_that_lets_the_next_player_out():
    position = {"table": "r3 r4 r5", "racks": ["r6 b9", "r7"]}
    assert facts([lay("r3-6"), lay("r3-7")], **position) == [
        (0, 1, "This play by Ann let Bo out.", "r7")
    ]
    assert facts([lay("r3-6"), Draw()], **position) == [
        (0, 1, "This play by Ann gave Bo a way to go out.", "r7"),
        (1, 2, "Bo could have gone out here.", "r7"),
    ]


def test_a_play_is_not_blamed_for_a_way_out_that_was_there_anyway():
    assert facts([lay("r3-6"), lay("r2-6")], table="r3 r4 r5", racks=["r6 b9", "r2"]) == []


def test_a_play_that_ends_the_round_lets_nobody_out():
    assert facts([lay("r3-6")], table="r3 r4 r5", racks=["r6", "r7"]) == []


def test_the_review_obeys_the_house_rules():
    position = {"table": "r3 r4 r5 J", "racks": ["k9 b9", "b1"]}
    assert len(facts([Draw()], **position)) == 1
    assert facts([Draw()], rules=Rules(table_jokers="locked"), **position) == []


@pytest.mark.parametrize(("bot", "preset"), [("easy", "standard"), ("hoarder", "classic")])
def test_every_mark_is_shown_by_a_legal_play_of_its_tiles(bot, preset):
    [(_, states)] = rounds_of(bot_record(bot=bot, preset=preset))
    reviewed = review(states, NAMES)
    assert sum(len(mark.moves) for mark in reviewed.marks) > 10
    assert reviewed.caveat is None
    for mark in reviewed.marks:
        assert mark.position == states[mark.at].position
        assert mark.kind in ADVICE
        table = hint_for(mark.demonstration, 3).steps[-1].table
        assert mark.exercise.judge(table).played == mark.tiles


def test_a_starved_search_says_so_and_blames_nobody_falsely():
    [(_, states)] = rounds_of(bot_record(bot="easy"))
    full, starved = review(states, NAMES), review(states, NAMES, total_budget=1000)
    assert starved.unsettled > 0
    assert f"could not settle {starved.unsettled} moves" in str(starved.caveat)
    strong = [mark for mark in starved.marks if mark.kind in ("let-out", "could-go-out")]
    proven = {(mark.kind, move) for mark in full.marks for move in mark.moves}
    assert all((mark.kind, move) in proven for mark in strong for move in mark.moves)
