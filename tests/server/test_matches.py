import pytest

from rummi.bots.catalog import create, default_level
from rummi.games.catalog import GAMES
from rummi.records.record_file import loads
from rummi.records.replay import replay
from rummi.records.seed import hash_of
from tests.server.client import DRAW, eventually, seat_two
from tests.server.running import running_server

SHORT = {"rack_size": 50, "empty_pool": "stop"}  # Six draws end a round of two.


@pytest.mark.parametrize("name", GAMES)
def test_a_round_of_any_game_against_a_bot_ends_in_a_record_that_verifies(server, visitor, name):
    ann = visitor().create(game=name, bots=[None], start=True)
    game, player = GAMES[name], create(name, default_level(name))
    room = server.app.state.shared.hub.rooms[ann.code]
    while ann.await_turn().my_turn:
        move = player.move(game.view(room.room.state, 0))
        ann.do("move", **ann.turn, move=game.write_move(move))
    download = ann.http("GET", f"/api/tables/{ann.code}/record")
    assert "attachment" in download.headers["content-disposition"]
    assert list(replay(loads(download.text)).standing.totals) == ann["scores"]["totals"]
    assert ann["log"][-1]["text"] == ann["scores"]["rounds"][0]["text"]


def test_a_match_runs_through_its_rounds_to_a_winner_and_a_rematch(visitor):
    ann = visitor().create(rules=SHORT, companions=["Bob"], start=True).draw_out_the_round()
    assert (ann.status, ann.refused("rematch")) == ("between", "match-in-play")
    ann.do("ready", round=1).do("ready", round=1)
    assert ann["room"]["round"] == 2
    totals = ann.draw_out_the_round()["scores"]["totals"]
    assert (ann.status, ann["scores"]["winners"]) == ("finished", [totals.index(max(totals))])
    code = ann.do("rematch")["room"]["rematch"]
    assert ann.do("rematch")["room"]["rematch"] == code
    ann.join(code).await_turn()
    assert (ann.names, ann["room"]["round"]) == (["Ann", "Bob"], 1)


def test_the_seed_is_promised_first_mixed_with_each_browser_and_revealed_last(tmp_path, visitor):
    with running_server(tmp_path, seed=None) as server:
        ann, bob = visitor(server).create(rules=SHORT), visitor(server)
        promised = ann["room"]["commitment"]
        bob.join(ann.code).do("sit", name="Bob").sync()
        contributions = [ann.entropy, bob.entropy]
        bob.do("entropy", commitment=promised, value="0" * 32)  # No second try.
        ann.do("start", round=0)
        while ann.status == "playing":
            mover = ann if ann.my_turn else bob.until(lambda me: me.step == ann.step)
            step = mover.draw().step
            ann.until(lambda me, step=step: me.step == step)
        (revealed,) = ann["scores"]["rounds"]
        assert hash_of(revealed["seed"]) == promised != ann["room"]["commitment"]
        (recorded,) = loads(ann.http("GET", f"/api/tables/{ann.code}/record").text).rounds
        assert recorded.seed == (revealed["seed"], promised, tuple(contributions))


def test_stale_repeated_and_out_of_turn_moves_change_nothing(server, visitor):
    mover, other = seat_two(visitor(), visitor())
    first = mover.turn
    assert other.refused("move", **first, move=DRAW) == "not-your-seat"
    assert other.refused("move", seat=1 - first["seat"], step=1, move=DRAW) == "not-your-turn"
    assert mover.refused("move", **first, move={"do": "timeout"}) == "unknown-move"
    mover.draw()
    other.await_turn().draw()
    mover.await_turn().state.clear()
    assert mover.refused("move", **first, move=DRAW) == "stale"
    assert mover.step == server.room(mover.code).history.step == 3


def test_an_illegal_turn_is_refused_with_its_tiles(visitor):
    mover, _ = seat_two(visitor(), visitor())
    tile = mover.view["rack"].split()[0]
    refusal = mover.ask("move", **mover.turn, move={"do": "play", "table": tile})
    assert (refusal["type"], refusal["tiles"], mover.step) == ("refused", [tile], 1)


def test_a_restart_brings_back_the_match_with_its_draft_rack_order_and_chat(tmp_path, visitor):
    with running_server(tmp_path) as server:
        ann = visitor(server).create(bots=[None], start=True).await_turn().draw().await_turn()
        draft = {"table": ann.view["rack"].split()[0]}
        ann.do("chat", text="brb").do("desk", seat=0, desk={"order": [2, None, 1]})
        before = dict(ann.do("draft", **ann.turn, draft=draft).state)
        server.restart()
        assert ann.close_code() == 1012
        ann.join(ann.code)
        for section in ("room", "you", "play", "scores", "log", "chat"):
            assert ann[section] == before[section]
        assert (ann["draft"]["draft"], ann["desks"]) == (draft, {"0": {"order": [2, None, 1]}})
        assert ann.draw().await_turn().step == before["play"]["step"] + 2


def test_a_turn_times_out_with_the_browser_closed_and_its_draft_counts(server, visitor):
    rules = {"clock": "turn", "turn_seconds": 1, **SHORT}
    ann = visitor().create(rules=rules, companions=["Bob"], start=True).await_turn()
    ann.do("pause", paused=True)
    seat, step = ann.turn.values()
    ann.do("draft", **ann.turn, draft={"table": ann.view["rack"].split()[0]})
    ann.do("pause", paused=False).leave()
    room = eventually(lambda: (now := server.room(ann.code)).history.step > step and now)
    event = room.state.history[step - 1]
    assert (event.seat, event.kind, event.drew, event.timed_out) == (seat, "penalty", 3, True)


def test_my_tables_lists_those_that_wait_for_me_first(visitor):
    ann = visitor()
    mine = ann.create(companions=["Bob"], start=True).await_turn().code
    finished = ann.create(companions=["Bob"], start=True).await_turn().do("end_match").code
    lobby = ann.create().code
    listed = ann.http("GET", "/api/tables").json()
    assert [(table["code"], table["your_turn"]) for table in listed] == [
        (mine, True),
        (lobby, False),
        (finished, False),
    ]
    assert visitor().join(mine).http("GET", "/api/tables").json() == []


def test_an_idle_table_leaves_memory_and_comes_back(tmp_path, visitor):
    with running_server(tmp_path, idle_seconds=0) as server:
        ann = visitor(server).create(companions=["Bob"], start=True).await_turn().draw()
        attended = visitor(server).create()
        ann.leave()
        eventually(lambda: list(server.app.state.shared.hub.rooms) == [attended.code])
        assert ann.join(ann.code).step == 2
