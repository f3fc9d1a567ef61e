import json
import os
import sys
from pathlib import Path
from textwrap import dedent

import pytest

from rummi.games.catalog import GAMES
from rummi.records.record_file import load
from rummi.records.replay import replay
from tests.cli.running import run

BOTS = """
    import os, random, sys
    import rummi
    from rummi.games.sabra.moves import Timeout

    class Moody:
        turns = 0

        def move(self, view):
            self.turns += 1
            print("thinking")
            return rummi.solve(view.position) if random.random() * self.turns < 9 else None

    class Drawer:
        def move(self, view):
            return {"do": "draw"}

    class Raiser:
        def move(self, view):
            return 1 / 0

    class Quitter:
        def move(self, view):
            sys.exit(3)

    class Cheat:
        def move(self, view):
            return rummi.Lay(str(view.rack))

    class Babbler:
        def move(self, view):
            return 42

    class Staller:
        def move(self, view):
            return Timeout()

    class Killer:
        def move(self, view):
            os._exit(1)

    class Mute:
        pass
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "my_bots.py").write_text(dedent(BOTS))
    (tmp_path / "unfinished.py").write_text("class Bot(:\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield tmp_path
    sys.modules.pop("my_bots", None)


def arena(*arguments, deals=3, jobs=1):
    status, out, err = run("arena", *arguments, "--deals", deals, "--jobs", jobs, "--json")
    assert status == 0, err
    return json.loads(out), err


def test_the_answer_has_every_player_in_the_order_given():
    answer, err = arena("greedy", "hoarder", "greedy")
    assert (answer["games"], answer["undecided"], err) == (9, 0, "")
    assert [player["bot"] for player in answer["players"]] == ["greedy", "hoarder", "greedy"]
    assert sum(player["win_rate"] for player in answer["players"]) == pytest.approx(1)
    assert sum(player["mean_score"] for player in answer["players"]) == pytest.approx(0)
    assert max(answer["players"], key=lambda player: player["win_rate"])["bot"] == "hoarder"
    for player in answer["players"]:
        for figure in ("win_rate", "mean_score"):
            low, high = player[f"{figure}_interval"]
            assert low <= player[figure] <= high


def test_rotating_the_seats_cancels_the_luck_of_the_deal():
    answer, _ = arena("greedy", "greedy", deals=5)
    assert [(each["win_rate"], each["mean_score"]) for each in answer["players"]] == [(0.5, 0)] * 2


def test_the_table_is_for_people():
    status, out, _ = run("arena", "hoarder", "greedy", "--deals", 1, "--jobs", 1)
    assert status == 0
    assert out.split("\n")[1].split()[:2] == ["hoarder", "100.0%"]
    assert "2 rounds" in out


def test_a_seed_gives_the_same_result_for_any_jobs_even_from_a_bot_with_moods():
    alone, _ = arena("my_bots:Moody", "greedy", "--seed", 7)
    assert alone["players"][0]["forfeits"] == 0
    assert arena("my_bots:Moody", "greedy", "--seed", 7, jobs=2)[0] == alone
    assert arena("my_bots:Moody", "greedy", "--seed", 7, "--time-limit", 0)[0] == alone
    assert arena("my_bots:Moody", "greedy", "--seed", 8)[0] != alone


def test_a_cluster_gives_the_same_result(monkeypatch):
    distributed = pytest.importorskip("distributed")
    # Dask otherwise learns its own address by aiming a socket at an outside one.
    monkeypatch.setattr("distributed.utils._get_ip", lambda *_, **__: "127.0.0.1")
    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=2,
        processes=False,
        protocol="tcp://",
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        answer, _ = arena("my_bots:Drawer", "hard", "--cluster", cluster.scheduler_address)
    assert answer == arena("my_bots:Drawer", "hard")[0]


@pytest.mark.parametrize("address", ["foo://127.0.0.1:1", "127.0.0.1:port"])
def test_a_malformed_address_is_refused(address):
    pytest.importorskip("distributed")
    status, _, err = run("arena", "greedy", "greedy", "--cluster", address)
    assert status == 2
    assert address in err


@pytest.mark.parametrize("game", GAMES)
def test_every_game_leaves_records_that_pass_the_audit(game, folder):
    answer, _ = arena("easy", "hard", "--game", game, "--records", "kept", deals=1)
    records = [load(path) for path in sorted((folder / "kept").iterdir())]
    assert [record.players for record in records] == [("easy", "hard"), ("hard", "easy")]
    scores = [replay(each).outcomes[0].scores[each.players.index("hard")] for each in records]
    assert sum(scores) / 2 == answer["players"][1]["mean_score"]


@pytest.mark.parametrize(
    ("bot", "rules", "reason"),
    [
        ("Raiser", "standard", "ZeroDivisionError: division by zero (my_bots.py, line 20)"),
        ("Quitter", "standard", "SystemExit: 3"),
        ("Cheat", "standard", "is not a set"),
        ("Cheat", "classic", "is not a set"),
        ("Babbler", "standard", "“42” is not a move."),
        ("Staller", "standard", "is not a move."),
    ],
)
def test_a_fault_forfeits_the_round_and_is_reported(bot, rules, reason, folder):
    answer, err = arena(f"my_bots:{bot}", "my_bots:Drawer", "--rules", rules, "--records", "kept")
    assert [(each["win_rate"], each["forfeits"]) for each in answer["players"]] == [(0, 6), (1, 0)]
    assert f"my_bots:{bot} forfeits deal 1, rotation 2, at move 2." in err
    assert reason in err
    assert "forfeits 3 more rounds" in err
    assert replay(load(next((folder / "kept").iterdir()))).outcomes


@pytest.mark.parametrize(
    ("bot", "jobs", "reason"),
    [
        ("Sleeper", 1, "It gave no answer within 0.3 s."),
        ("Spinner", 1, "It gave no answer within 0.3 s."),
        ("Killer", 2, "Its process ended."),
    ],
)
def test_a_bot_that_hangs_or_dies_forfeits_and_the_contest_goes_on(bot, jobs, reason):
    limit = 30 if bot == "Killer" else 0.3
    answer, err = arena(
        f"tests.bots.own_bots:{bot}", "greedy", "--time-limit", limit, deals=jobs, jobs=jobs
    )
    assert [(each["win_rate"], each["forfeits"]) for each in answer["players"]] == [
        (0, 2 * jobs),
        (1, 0),
    ]
    assert reason in err


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_the_arena_does_not_wait_for_the_children_of_a_bot_that_hung(folder):
    _, err = arena("tests.bots.own_bots:Forker", "greedy", "--time-limit", 0.3, deals=1)
    ended = list(folder.glob("ended *"))
    (folder / "stop").touch()
    assert ("no answer within" in err, ended) == (True, [])


@pytest.mark.parametrize("game", GAMES)
def test_nobody_wins_where_all_forfeit(game):
    answer, err = arena("my_bots:Babbler", "my_bots:Raiser", "--game", game, deals=1)
    assert "“42” is not a move" in err
    assert answer["undecided"] == 2
    assert [each["forfeits"] for each in answer["players"]] == [2, 2]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["greedy"], "2 to 8 players, not 1"),
        (["greedy", "gredy"], "no bot “gredy”"),
        (["greedy", "easy", "--game", "okey"], "Its bots: easy, hard"),
        (["greedy", "absent:Bot"], "No module named 'absent'"),
        (["greedy", "my_bots:Absent"], "no attribute 'Absent'"),
        (["greedy", "unfinished:Bot"], "SyntaxError"),
        (["greedy", "my_bots:Mute"], "no method move"),
        (["greedy", ":"], "cannot be loaded"),
        (["greedy", "greedy", "--deals", 0], "--deals"),
        (["greedy", "greedy", "--records", "my_bots.py"], "cannot be saved"),
        (["greedy", "my_bots:Killer", "--jobs", 2, "--time-limit", 0], "worker process died"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    status, out, err = run("arena", *arguments)
    assert (status, out) == (2, "")
    assert cause in err


def test_records_are_never_written_over():
    arena("greedy", "greedy", "--records", "kept", deals=1)
    status, _, err = run("arena", "greedy", "hoarder", "--records", "kept")
    assert status == 2
    assert "already holds" in err


def test_the_example_in_the_manual_beats_greedy(folder):
    manual = (Path(__file__).parents[2] / "docs/programmers/bots.md").read_text("utf-8")
    example = manual.split("```python\n")[1].split("```")[0]
    (folder / "mine.py").write_text(example)
    mine = arena("mine:Cautious", "greedy")[0]["players"][0]
    assert len(example.splitlines()) == 10
    assert mine["forfeits"] == 0
    assert mine["win_rate"] > 0.5
