"""`rummi play`, `replay` and `review`, with their input typed by the test."""

import json
import re

import pytest

from rummi.cli.terminal import replay, review
from rummi.cli.terminal.saved import Saved, latest_path, read_saved, write_saved
from rummi.cli.terminal.solo import new_record
from rummi.coach.hints import hint_for
from rummi.coach.playouts import SECOND
from rummi.coach.review import review as review_round
from rummi.coach.storyboard import rounds_of
from rummi.core.rules import Rules
from rummi.games.catalog import GAMES
from rummi.records.record import RoundRecord
from rummi.records.record_file import dumps
from rummi.records.replay import replay as replay_record
from rummi.records.seed import Seed
from rummi.solver import solve
from tests.cli.running import run
from tests.coach.rounds import bot_record, lost_to_the_expert


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")


@pytest.fixture
def keyboard(monkeypatch):
    """Types the given lines, and then ends the input with `ending`."""

    def types(lines, ending=EOFError):
        waiting = iter(lines)

        def read(_prompt):
            line = next(waiting, None)
            if line is None:
                raise ending
            return line

        monkeypatch.setattr("builtins.input", read)

    return types


@pytest.fixture
def match_file(tmp_path):
    """A one-round match in which the person starts, and can open with k10 b10 r10 among others."""
    record = new_record(Rules(match_end="rounds", rounds=1), 1, "easy")._replace(starter=0)
    for secret in map(str, range(1000)):
        record = record._replace(rounds=(RoundRecord(Seed.new(secret)),))
        if {"k10", "b10", "r10"} <= set(map(str, replay_record(record).state.racks[0])):
            break
    write_saved(tmp_path / "match.json", Saved(record, "easy"))
    return tmp_path / "match.json"


def state_in(path):
    return replay_record(read_saved(path).record).state


def test_a_whole_match_by_typing_leaves_a_record_that_verifies(match_file, keyboard):
    def best_plays():
        while True:
            play = solve(state_in(match_file).position, tidy=False)
            yield from [str(play.table), "done"] if play else ["draw"]

    keyboard(best_plays())
    result = run("play", match_file)
    assert result.status == 0
    assert "Rummi! You went out." in result.out
    assert "The match goes to You." in result.out
    assert "The record is valid." in run("verify", match_file).out


@pytest.mark.parametrize(
    ("last", "ending"), [(["quit"], None), ([], EOFError), ([], KeyboardInterrupt)]
)
def test_leaving_keeps_the_half_made_turn(match_file, keyboard, last, ending):
    keyboard(["kbr10", *last], ending)
    result = run("play", match_file)
    assert result.status == 0
    assert f"Saved to {match_file}" in result.out
    keyboard([""])
    assert "You opened with black 10, blue 10 and red 10." in run("play", match_file).out


def test_only_done_and_not_enter_risks_the_penalty(match_file, keyboard):
    saved = read_saved(match_file)
    rules = Rules(illegal_table="penalty", opening_value=31)
    write_saved(match_file, saved._replace(record=saved.record._replace(rules=rules)))
    keyboard(["kbr10", ""])
    run("play", match_file)
    assert len(state_in(match_file).racks[0]) == 14
    keyboard(["done"])
    run("play", match_file)
    assert len(state_in(match_file).racks[0]) == 17


def test_undo_takes_back_a_step_and_then_a_turn(match_file, keyboard):
    start = state_in(match_file)
    keyboard(["undo", "kbr10", "undo", "draw", "draw", "undo", "undo"])
    out = run("play", match_file).out
    assert out.count("There is nothing to take back.") == 1
    assert out.count("Your previous turn is taken back.") == 2
    assert state_in(match_file) == start


def test_mistakes_are_explained_and_hints_come_in_three_stages(match_file, keyboard):
    keyboard(["done", "frob", "r99", "redeal", "hint", "hint", "hint"])
    out = run("play", match_file).out
    for sentence in (
        "A turn must lay at least one tile",
        "“frob” is no command",
        "There is no tile “r99”",
        "A new deal needs the house rule",
        "You can open.",
        "Look at your",
    ):
        assert sentence in out
    assert read_saved(match_file).record.rounds[0].moves == ()
    keyboard([re.search(r"To make it, type (.*)", out)[1], "done"])
    assert "You opened with" in run("play", match_file).out


def test_play_resumes_unless_asked_for_another_match(keyboard):
    keyboard(["draw"])
    assert (
        "A new match against 1 medium bot"
        in run("play", "--bots", 1, "--level", "medium", "--rules", "classic").out
    )
    first = latest_path()
    saved = read_saved(first)
    assert saved.record.rules == Rules.preset("classic")
    for options in ([], ["--rules", "classic", "--bots", 1]):
        assert "Carrying on" in run("play", *options).out
    assert f"Your unfinished match stays in {first}" in run("play", "--bots", 3).out
    assert len(read_saved(latest_path()).record.players) == 4
    assert "A new match" in run("play", "--new").out
    assert read_saved(first) == saved
    assert len(list(first.parent.iterdir())) == 3


def test_a_damaged_save_is_named_and_left_alone(keyboard):
    keyboard([])
    run("play")
    path = latest_path()
    path.write_text("{")
    result = run("play")
    assert result.status == 2
    assert f"Cannot carry on with {path}. This is no record" in result.err
    assert run("play", "--new").status == 0
    assert path.read_text() == "{"


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (["--level", "absent:Bot"], "No module named 'absent'"),
        (["--level", "genius"], "There is no bot “genius”"),
        (["--rules", "clasic"], "“classic”"),
    ],
)
def test_bad_options_start_no_match(options, reason):
    result = run("play", *options)
    assert result.status == 2
    assert reason in result.err
    assert latest_path() is None


def test_a_match_goes_on_when_it_cannot_be_saved_and_never_claims_that_it_was(tmp_path, keyboard):
    (tmp_path / "data").write_text("A file where the folder should be.")
    keyboard(["draw"])
    result = run("play")
    assert "You drew the" in result.out
    assert "Saved to" not in result.out
    assert (result.status, "Cannot save the match" in result.err) == (2, True)


def written(tmp_path, record):
    (tmp_path / "record.json").write_text(dumps(record))
    return tmp_path / "record.json"


@pytest.mark.parametrize("name", GAMES)
def test_replay_prints_every_move_of_any_game(tmp_path, name):
    record = bot_record(name, "hard")
    result = run("replay", written(tmp_path, record))
    moves = len(record.rounds[0].moves)
    assert re.findall(r"Round 1, move (\d+)", result.out) == [str(n) for n in range(moves + 1)]
    assert len(re.findall(r"^  Bo ", result.out, re.MULTILINE)) == moves + 1
    last = "Scores: Ann {}, Bo {}\n" if name == "okey101" else "Scores: Ann {:+}, Bo {:+}\n"
    assert result.out.endswith(last.format(*record.rounds[0].scores))


def test_replay_shows_what_lies_beside_the_table(tmp_path):
    record = bot_record("okey", "hard")
    [(_, states)] = rounds_of(record)
    view = record.game.write_view(record.game.view(states[0], None))
    assert f"(wild)  {view['okey']}\n" in run("replay", written(tmp_path, record)).out


def test_replay_steps_both_ways_on_a_terminal(tmp_path, keyboard, monkeypatch):
    record = bot_record(bot="greedy", rounds=2)
    monkeypatch.setattr(replay, "is_interactive", lambda: True)
    keyboard(["", "5", "b", "what", "e", "", "q"])
    out = run("replay", written(tmp_path, record)).out
    shown = [tuple(map(int, each)) for each in re.findall(r"Round (\d), move (\d+)", out)]
    assert shown == [(1, 0), (1, 1), (1, 5), (1, 4), (1, len(record.rounds[0].moves)), (2, 0)]


def test_review_lists_facts_apart_from_advice_and_lets_one_be_tried(
    tmp_path, keyboard, monkeypatch
):
    record = bot_record(bot="hoarder")
    [(_, states)] = rounds_of(record)
    marks = review_round(states, record.players).marks
    first = next(mark for mark in marks if mark.seat == 0)
    steps = hint_for(first.demonstration, 3).steps
    monkeypatch.setattr(review, "is_interactive", lambda: True)
    keyboard(["0", "1", "try 1", "done", str(steps[-1].table), "", ""])
    facts, rest = run("review", written(tmp_path, record), "--facts-only").out.split(
        "This is only advice:"
    )
    assert facts.count(" Move ") == len(marks)
    assert f"#1 Move {first.move}: {first.fact}" in facts
    assert "Holding tiles back is often right" in rest
    assert f"numbered from 1 to {len(marks)}" in rest
    assert f"1. {steps[0]}" in rest
    assert rest.index("must lay at least one tile") < rest.index("You found it.")


def test_review_prints_the_same_estimates_for_people_and_programs(tmp_path, monkeypatch):
    monkeypatch.setattr("rummi.coach.chances._NODES_PER_POINT", SECOND // 100)
    monkeypatch.setattr("rummi.coach.estimates._NODES_FOR_DECISIONS", 3 * SECOND)
    path = written(tmp_path, lost_to_the_expert())
    [found] = json.loads(run("review", path, "--json").out)["rounds"]
    assert (found["winner"], found["luck"], found["chances"][-1]["chances"]) == (1, False, [0, 1])
    text = " ".join(run("review", path).out.split())
    facts, estimates = text.split("Estimates.")
    assert all(mark["fact"] in facts for mark in found["marks"])
    assert found["decisions"]
    for each in found["decisions"]:
        assert f"Move {each['move']}: Ann laid" in estimates
        assert f"{each['chance_better']:.0%} instead of {each['chance_made']:.0%}" in estimates
    assert "judged only by what the player could see" in estimates


@pytest.mark.parametrize("game", GAMES)
def test_replay_as_json_has_every_move(tmp_path, game):
    record = bot_record(game, "hard")
    [(_, states)] = rounds_of(record)
    [found] = json.loads(run("replay", written(tmp_path, record), "--json").out)["rounds"]
    assert found["scores"] == list(record.rounds[0].scores)
    assert [move["seat"] for move in found["moves"]] == [None, *(s.to_move for s in states[:-1])]
    assert sorted(found["moves"][-1]["racks"][1].split()) == sorted(map(str, states[-1].racks[1]))
    assert found["moves"][0]["text"].startswith("The tiles are dealt.")


def test_your_own_bot_plays_but_no_saved_file_can_run_it(keyboard):
    mine = "tests.bots.own_bots:Greedy"
    keyboard(["draw"])
    assert "Greedy 2" in run("play", "--level", mine).out
    for arguments in ([], [latest_path()]):
        refused = run("play", *arguments)
        assert (refused.status, "code is only run if you name it" in refused.err) == (2, True)
        assert "Carrying on" in run("play", *arguments, "--level", mine).out


def test_your_own_bot_loses_the_turn_in_which_it_fails(keyboard):
    keyboard(["draw"])
    result = run("play", "--bots", 1, "--level", "tests.bots.own_bots:Killer")
    assert (result.status, "Killer loses its turn. Its process ended." in result.out) == (0, True)


def test_review_is_for_sabra_alone(tmp_path):
    result = run("review", written(tmp_path, bot_record("okey", "hard")))
    assert (result.status, "Only Sabra can be reviewed" in result.err) == (2, True)


@pytest.mark.parametrize("command", ["replay", "review"])
def test_a_forged_record_fails_its_audit(tmp_path, command):
    data = json.loads(dumps(bot_record(bot="greedy")))
    data["rounds"][0]["moves"][2] = {"do": "play", "table": "k1 r7 b9"}
    (tmp_path / "forged.json").write_text(json.dumps(data))
    result = run(command, tmp_path / "forged.json")
    assert (result.status, "Round 1, move 3" in result.err) == (1, True)
