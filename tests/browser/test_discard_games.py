"""American by mouse, International by keyboard and Okey by touch, each for a whole round."""

from importlib.resources import files

import pytest
from playwright.sync_api import expect

from rummi.games.catalog import GAMES
from rummi.games.international.pattern_table import OUR_PATTERNS
from tests.browser.audits import assert_accessible, assert_fits
from tests.browser.chromium import PHONE_SIDEWAYS
from tests.browser.discard_table import centre, meld, note, own_turns, pile, prompt, stage
from tests.browser.gestures import (
    click,
    drag,
    free_felt,
    on_rack,
    on_table,
    press,
    rack_of,
    swipe,
    table_of,
    tap,
)
from tests.browser.room_steps import button, faces, open_room, sit_down, table_tiles, wind_clock
from tests.games.discard.rounds import Round
from tests.server.running import running_server

pytestmark = pytest.mark.slow

SETS = "r3-6, kbo7, b9-12, kor2"
SEEDS = {"american": 4, "international": 25, "okey": 4}  # Short rounds that seat 0 wins.


def scores(page):
    return page.get_by_role("dialog", name="Scores")


def pick_by_keyboard(page, face):
    page.locator(".board").press("ArrowDown")
    page.keyboard.press("Home")
    for _ in range(rack_of(page).split().index(face)):
        page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")


def test_a_round_of_american_by_mouse(page, tmp_path):
    with running_server(tmp_path, seed=SEEDS["american"]) as server:
        code = open_room(page, server, game="american", bots=["easy"], start=True)
        made = []
        for view, move in own_turns(page, server, code, GAMES["american"]):
            made.append(move["do"])
            if move["do"] == "draw":
                expect(prompt(page)).to_contain_text("take a tile")
                click(page, centre(page, "stock"))
            elif move["do"] == "take":
                drag(page, centre(page, "previous"), on_rack(page, str(view.rack[0])))
            else:
                meld(page, drag, view.table, move.get("table", ""))
                drag(page, on_rack(page, move["tile"]), centre(page, "own"))
        assert {"draw", "take", "discard"} == set(made)
        assert server.room(code).state.outcome.winner == 0
        expect(scores(page)).to_contain_text("went out")


def test_a_round_of_international_by_keyboard(page, tmp_path):
    keys = {"draw": "d", "take": "a", "discard": "e", "declare": "w"}
    with running_server(tmp_path, seed=SEEDS["international"]) as server:
        code = open_room(page, server, game="international", bots=["easy"], start=True)
        for view, move in own_turns(page, server, code, GAMES["international"]):
            if "table" in move:
                page.keyboard.press("t")
                old = [str(row) for row in view.table]
                page.keyboard.type(", ".join(r for r in move["table"].split(", ") if r not in old))
                page.keyboard.press("Enter")
            if "tile" in move:
                pick_by_keyboard(page, move["tile"])
            page.keyboard.press(keys[move["do"]])
        assert server.room(code).state.outcome[1:] == (0, "foot")
        expect(scores(page)).to_contain_text("went out with a Foot")


def test_a_round_of_okey_by_touch_with_a_false_claim_and_a_reload(phone, tmp_path):
    with running_server(tmp_path, seed=SEEDS["okey"]) as server:
        code = open_room(phone, server, game="okey", bots=["easy"] * 3, start=True)
        claimed = False
        for view, move in own_turns(phone, server, code, GAMES["okey"]):
            if move["do"] == "show":
                press(phone, "twin")
            elif move["do"] in ("draw", "take"):
                tap(phone, centre(phone, "stock" if move["do"] == "draw" else "previous"))
            elif move["do"] == "declare":
                expect(prompt(phone)).to_contain_text("Your hand wins")
                press(phone, "declare")
            else:
                if not claimed:
                    claimed, before, order = True, server.room(code).state, rack_of(phone)
                    swipe(phone, on_rack(phone, move["tile"]), centre(phone, "face-up"))
                    expect(note(phone)).to_contain_text("no winning hand")
                    assert server.room(code).state == before
                    phone.reload()
                    expect(prompt(phone)).to_contain_text("Discard a tile")
                    assert rack_of(phone) == order and len(view.rack) == 15
                    assert_fits(phone)
                    assert_accessible(phone)
                tap(phone, on_rack(phone, move["tile"]), centre(phone, "own"))
        assert server.room(code).state.outcome.scores == (0, -3, -3, -3)
        expect(scores(phone)).to_contain_text("every tile in a set")
        assert sum(len(row.split()) for row in table_of(phone)) == 14


@pytest.mark.long
def test_a_friend_sees_a_meld_face_down_until_time_runs_out(page, phone, server):
    code = open_room(page, server, game="american", rules={"clock": "turn"})
    sit_down(phone, page.url, "Bo")
    button(page, "Start").click()
    expect(pile(page, "stock")).to_be_visible()
    dealt = server.room(code).state
    mover, other = (phone, page) if dealt.to_move else (page, phone)
    press(mover, "draw")
    expect(prompt(mover)).to_contain_text("then discard")
    laid = str(dealt.rack[0])
    drag(mover, on_rack(mover, laid), free_felt(mover))
    expect(table_tiles(other)).to_have_attribute("data-face", "?")
    mover.reload()
    expect(table_tiles(mover)).to_have_attribute("data-face", laid)
    wind_clock(server, code, 0)
    expect(prompt(other)).to_contain_text("take a tile")
    expect(table_tiles(mover)).to_have_count(0)
    assert faces(pile(other, "previous").locator(".tile")) == [str(dealt.stock[0])]
    assert faces(table_tiles(other)) == []
    assert sorted(rack_of(mover).split()) == sorted(map(str, dealt.rack))


def test_the_trump_can_be_put_back_or_go_out_with_a_swapped_joker(page, server):
    round_ = Round("american", "b5 o11 r4", "k1", table="r7-9, b4 J b6", opened=[0, 1])
    stage(page, server, round_)
    drag(page, on_rack(page, "b5"), on_table(page, "J"))
    expect(note(page)).to_contain_text("Take a tile first")
    pile(page, "face-up").click()
    click(page, on_rack(page, "r4"), centre(page, "own"))
    expect(note(page)).to_contain_text("only to go out")
    press(page, "put-back")
    assert sorted(rack_of(page).split()) == ["b5", "o11", "r4"]
    pile(page, "face-up").click()
    drag(page, on_rack(page, "b5"), on_table(page, "J"))
    for face in ("o11", "o13"):
        drag(page, on_rack(page, face), on_table(page, "J"))
    expect(prompt(page)).to_contain_text("Discard your last tile to go out")
    press(page, "discard")
    expect(prompt(page)).to_contain_text("The round is over")
    assert str(round_.state.table) == "r7 r8 r9, b4 b5 b6, o11 J o13"


def test_every_meld_is_in_sight_on_a_sideways_phone(new_page, server):
    page = new_page(PHONE_SIDEWAYS)
    table = ", ".join(f"{colour}{low}-{low + 3}" for colour in "kborkb" for low in (1, 5, 9))
    stage(page, server, Round("american", "o5 o11 r4", "r1", table=table, opened=[0, 1]))
    expect(table_tiles(page)).to_have_count(72)
    lowest = "(tiles) => Math.max(...tiles.map((tile) => tile.getBoundingClientRect().bottom))"
    assert table_tiles(page).evaluate_all(lowest) <= page.locator(".board-rack").bounding_box()["y"]


def test_a_winning_hand_is_not_thrown_away_by_mistake_and_the_patterns_are_at_hand(phone, server):
    round_ = Round("international", SETS, "k1", "k2", "k3", stock="k13 k5").do("draw")
    stage(phone, server, round_)
    assert_fits(phone)
    phone.get_by_role("button", name="Patterns").click()
    dialog = phone.get_by_role("dialog")
    expect(dialog).to_contain_text("Rummi's own, not the book's")
    expect(dialog.get_by_role("rowheader")).to_have_text([p.name for p in OUR_PATTERNS.patterns])
    assert_accessible(phone)
    phone.keyboard.press("Escape")
    tap(phone, on_rack(phone, "k13"), centre(phone, "own"))
    expect(note(phone)).to_contain_text("That hand wins")
    press(phone, "declare")
    expect(prompt(phone)).to_contain_text("Any sets")
    assert round_.outcome.scores == (400, -400, -400, -400)


@pytest.mark.long
def test_a_host_replaces_the_patterns_with_a_file(page, server, tmp_path):
    shipped = (files("rummi.games.international") / "patterns.toml").read_text("utf-8")
    path = tmp_path / "ours.toml"
    path.write_text(shipped.replace("Any sets", "<b>Family</b> sets"), encoding="utf-8-sig")
    page.goto(f"{server.url}/new")
    page.get_by_role("radio", name="International").check()
    page.get_by_label("Patterns").set_input_files(path)
    expect(page.get_by_text("The host's own 17 patterns").first).to_be_visible()
    page.locator("#create").click()
    page.get_by_role("button", name="Patterns").click()
    expect(page.get_by_role("dialog")).to_contain_text("the host's own")
    expect(page.get_by_role("rowheader").first).to_have_text("<b>Family</b> sets")
