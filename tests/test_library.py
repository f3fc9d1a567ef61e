"""Records, bots and rounds of every game, through the public names alone."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import rummi
from rummi.games.catalog import GAMES
from rummi.records.record_file import dumps
from tests.cli.running import run
from tests.coach.rounds import bot_record


@pytest.mark.parametrize("game", GAMES)
def test_a_record_is_read_move_by_move(game, tmp_path):
    written = bot_record(game, "hard", rounds=2 if game == "sabra" else 1)
    (tmp_path / "match.json").write_text(dumps(written), "utf-16")
    record = rummi.load(str(tmp_path / "match.json"))
    assert (record.game, record.players) == (game, ("Ann", "Bo"))
    assert record.rules.to_data() == written.rules.for_seats(2).to_data()
    assert record.totals == rummi.load(json.loads(dumps(written))).totals
    start = 20 if game == "okey" else 0
    by_seat = zip(*(each.scores for each in written.rounds), strict=True)
    assert record.totals == tuple(start + sum(scores) for scores in by_seat)
    steps, bot = list(record.steps()), rummi.bot("hard", game=game)
    assert [(step.round, step.move) for step in steps] == [
        (number, move) for number, each in enumerate(written.rounds, 1) for move in each.moves
    ]
    for step in steps[:12]:
        assert step.seat == step.view.seat == step.view.to_move
        assert step.view.racks is None
        assert bot.move(step.view) == step.move


def test_a_record_is_audited_as_it_loads(tmp_path):
    data = json.loads(dumps(bot_record(bot="greedy")))
    data["rounds"][0]["scores"] = [1, -1000]
    with pytest.raises(rummi.IllegalMove, match="gives the scores as 1, -1000"):
        rummi.load(data)
    for source in ([], {"rounds": []}, None, tmp_path / "absent.json"):
        with pytest.raises(rummi.InputError):
            rummi.load(source)


@pytest.mark.parametrize("game", GAMES)
def test_bots_play_a_round_of_any_game_with_moves_in_either_form(game):
    round = twin = rummi.Round.deal(players=4, seed=1, game=game)
    bot = rummi.bot("easy", game)
    while round.scores is None:
        move = bot.move(round.view())
        round, twin = round.after(move), twin.after(GAMES[game].write_move(move))
    assert (len(round.scores), twin.scores) == (4, round.scores)


def test_a_round_takes_whatever_a_bot_may_answer():
    round = rummi.Round.deal(2, seed=1)
    while (play := rummi.solve(round.view().position)) is None:
        assert round.after(None) == round.after({"do": "draw"}) == round.after(rummi.Draw())
        round = round.after(None)
    assert round.after(play) == round.after(rummi.Lay(play.table))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: rummi.bot("expert", game="okey"), "Its bots: easy, hard"),
        (lambda: rummi.bot("os:getcwd"), "no bot “os:getcwd”"),
        (lambda: rummi.Round.deal(2, 1, game="chess"), "no game “chess”"),
        (lambda: rummi.Round.deal(2, 1, rummi.Rules(), game="okey"), "rules are for another game"),
        (lambda: rummi.Round.deal(2, 1).after({"do": "dance"}), "is not a move"),
        (lambda: rummi.Round.deal(2, 1, game="okey").after(rummi.Lay("r1-3")), "is not a move"),
    ],
)
def test_bad_calls_name_their_cause(call, cause):
    with pytest.raises(rummi.RummiError, match=cause):
        call()


def test_the_manual_turns_arena_records_into_a_data_frame(tmp_path, monkeypatch):
    pytest.importorskip("pandas")
    manual = (Path(__file__).parents[1] / "docs/programmers/library.md").read_text("utf-8")
    [example] = [
        part.split("```")[0] for part in manual.split("```python\n") if "pandas" in part[:40]
    ]
    monkeypatch.chdir(tmp_path)
    run("arena", "hard", "master", "--deals", 2, "--jobs", 1, "--records", "records")
    exec(example, names := {})
    moves = sum(len(list(rummi.load(path).steps())) for path in Path("records").iterdir())
    assert len(example.splitlines()) <= 10
    assert len(names["moves"]) == moves
    assert set(names["moves"].bot) == {"hard", "master"}


def test_importing_the_library_loads_no_other_game():
    program = "import sys, rummi; print('rummi.games.catalog' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
