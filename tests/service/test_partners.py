"""Partners and penalty points, from the room to my record, the arena and the record's audit."""

import json

from rummi.bots.catalog import create
from rummi.service.me.record import overview
from rummi.service.me.results import StoredResult, results_due
from tests.cli.running import run
from tests.service.host import MemoryHost, opened
from tests.service.test_record import stored


def test_a_pair_wins_in_the_room_and_in_my_record():
    rules = {"partners": True, "rounds": 2, "clock": "none"}
    host = MemoryHost(opened(game="okey101", rules=rules, companions=["Bo", "Cy", "Di"]))
    game, bot = host.room.game, create("okey101", "hard")
    while host.room.status != "finished":
        host.send("ann", "start", round=host.room.round)
        while (seat := host.room.to_move) is not None:
            move = game.write_move(bot.move(game.view(host.room.state, seat)))
            host.send("ann", "move", seat=seat, step=host.room.history.step, move=move)
    scores = host.shown_to("ann")["scores"]
    best = scores["totals"].index(min(scores["totals"]))
    assert (scores["winners"], scores["lowest_wins"]) == ([best, best + 2], True)
    _, result = results_due(None, host.room, 5.0)[0]
    shown = overview([StoredResult(result.model_dump_json(), "CODE")], "Ann", 1)
    [line], [record] = shown["matches"]["matches"], shown["games"]
    assert line["partner"]["name"] == "Cy" and line["ending"] == ("lost" if best else "won")
    assert [each["name"] for each in line["opponents"]] == ["Bo", "Di"]
    assert {each["name"] for each in record["rivals"]} == {"Bo", "Di"} and record["lowest_wins"]


def test_my_partners_round_is_mine_too():
    match = stored([2, 2, 1], others=("easy",) * 3, partner=2, winners=[0, 2])
    shown = overview([match], "Ann", 1)
    [line], [record] = shown["matches"]["matches"], shown["games"]
    assert (line["rounds_won"], line["rounds_lost"], record["rounds_won"]) == (2, 1, 2)
    assert record["rating"]["value"] > 1000


def test_the_arena_and_the_audit_name_pairs(tmp_path):
    rules = tmp_path / "pairs.toml"
    rules.write_text("partners = true", encoding="utf-8")
    command = ["arena", "hard", "easy", "attentive", "easy", "--game", "okey101"]
    command += ["--rules", rules, "--deals", "2", "--jobs", "1"]
    report = json.loads(run(*command, "--json", "--records", tmp_path / "records").out)
    rates = [each["win_rate"] for each in report["players"]]
    assert rates[:2] == rates[2:] and sum(rates[:2]) == 1 - report["undecided"] / 8 > 0
    table = run(*command).out
    assert "hard & attentive" in table and "Penalty a round" in table and "+" not in table
    audit = run("verify", min((tmp_path / "records").iterdir())).out
    assert "hard & attentive" in audit and "The lowest total is the best." in audit
