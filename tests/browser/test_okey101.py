from random import Random

import pytest
from playwright.sync_api import expect

from rummi.core.tiles import Box, Tiles
from rummi.games.okey101.plays import arrangement, size
from tests.browser.audits import assert_accessible, assert_fits
from tests.browser.discard_table import centre, note, pile, prompt, stage
from tests.browser.gestures import free_felt, on_rack, on_table, press, rack_of, swipe, tap
from tests.browser.room_steps import open_room, rack_tiles, table_tiles
from tests.browser.surface import open_blank
from tests.games.discard.okey101_rounds import FIVE_PAIRS, PAIRS, SETS, WORTH_101, okey101
from tests.server.client import eventually

pytestmark = pytest.mark.slow

LOOSE = "o1 o3 o7 o12 b7 b9 r8 r10"


def control(page, name):
    return page.locator(f"[data-control={name}]")


def meters(page):
    return page.locator(".table-meter")


def test_the_rack_is_arranged_and_opened_with_a_press_each(phone, server):
    table = "o8 o9 o10, r9 o5 r11"
    game = okey101(f"{WORTH_101} {LOOSE}", "r1", table=table, openings=(None, SETS)).do("draw")
    stage(phone, server, game)
    expect(phone.locator(".board-slots .fitting")).to_have_count(2)
    press(phone, "sets")
    expect(meters(phone).first).to_have_text("Sets 101/101")
    press(phone, "open")
    expect(rack_tiles(phone)).to_have_count(9)
    expect(control(phone, "add")).to_have_text("Add 3")
    press(phone, "add")
    assert sorted(rack_of(phone).split()) == ["b1", "b7", "b9", "o1", "o12", "o3", "o5"]
    tap(phone, on_rack(phone, "o12"), centre(phone, "own"))
    expect(prompt(phone)).to_contain_text("Bo is playing")
    assert str(game.state.table).startswith("o7 o8 o9 o10, r8 r9 r10 r11")
    assert game.view(0)["penalties"] == [0, 0]


def test_a_rack_that_lies_in_pairs_opens_with_them(phone, server):
    game = okey101(f"{FIVE_PAIRS} k10 k11 k12 k13 r11 b11 r8 r9 b8 b9 b10 o1", "r1").do("draw")
    stage(phone, server, game)
    press(phone, "pairs")
    expect(meters(phone).last).to_have_text("Pairs 5/5")
    press(phone, "open")
    tap(phone, on_rack(phone, "o1"), centre(phone, "own"))
    expect(phone.get_by_role("img", name="Opened with 5 pairs")).to_be_visible()


@pytest.mark.parametrize(("tile", "words"), [("r6", "fits the table"), ("o5", "an okey costs 101")])
def test_a_costly_discard_takes_a_second_press(phone, server, tile, words):
    game = okey101("r6 o5 k9", "r1", table="r3-5", openings=(None, SETS)).do("draw")
    stage(phone, server, game)
    tap(phone, on_rack(phone, tile), centre(phone, "own"))
    expect(note(phone)).to_contain_text(words)
    assert game.state.to_move == 0
    press(phone, "discard")
    expect(phone.get_by_role("img", name="Discard penalties: 101")).to_be_visible()


def test_a_taken_discard_is_put_back(phone, server):
    game = okey101(LOOSE, "r1", offer="k4")
    stage(phone, server, game)
    expect(pile(phone, "previous")).not_to_contain_class("inviting")
    press(phone, "take")
    expect(prompt(phone)).to_contain_text("Meld the black 4 now")
    expect(control(phone, "discard")).to_be_hidden()
    press(phone, "put-back")
    expect(prompt(phone)).to_contain_text("You cannot open yet")
    assert sorted(rack_of(phone).split()) == sorted(f"{LOOSE} b1".split())


def test_okeys_are_taken_by_hand_and_laid_again(phone, server):
    table = "k7 b7 o5, k2 o5"
    game = okey101("o7 r7 k2 b12 b13 o1", "r1", table=table, openings=(SETS, PAIRS)).do("draw")
    stage(phone, server, game)
    swipe(phone, on_rack(phone, "o7"), on_table(phone, "k7"))
    assert "o5" not in rack_of(phone)
    swipe(phone, on_rack(phone, "r7"), on_table(phone, "k7"))
    swipe(phone, on_rack(phone, "k2"), on_table(phone, "k2"))
    assert rack_of(phone).count("o5") == 2
    tap(phone, *(on_rack(phone, face) for face in ("b12", "b13", "o5")), free_felt(phone))
    tap(phone, on_rack(phone, "o1"), centre(phone, "own"))
    expect(prompt(phone)).to_contain_text("Bo is playing")
    assert sorted(map(str, game.state.racks[0])) == ["b1", "o5"]
    assert str(game.state.table).endswith("k2 k2, o5 b12 b13")


def test_add_keeps_to_the_limit_and_leaves_a_discard(phone, server):
    more = {"table": "r4-6, b2-4", "openings": (PAIRS, SETS), "adding": "two"}
    stage(phone, server, okey101("r7 r8 r9", "r1", **more).do("draw"))
    press(phone, "add")
    assert rack_of(phone) == "r9"
    expect(prompt(phone)).to_contain_text("Discard your last tile")


def test_the_browser_arranges_a_rack_as_well_as_the_engine(page, server):
    random = Random(22)
    racks = [
        Tiles(sorted(random.sample(Box().tiles[:-2], 22 - n))) + Box().tiles[106 - n :]
        for n in (0, 1, 2) * 30
    ]
    open_blank(page, server.url)
    found = page.evaluate(
        """async (racks) => {
          const { findSets } = await import("/static/board/model/sorting.js");
          const { readPieces } = await import("/static/board/model/reader.js");
          const { findPairs } = await import("/static/games/discard/pairs.js");
          const rules = { pairs: true };
          return racks.map((faces) => faces.map((face, id) => ({ id, face }))).map((rack) => [
            findSets(rack, rules).reduce((sum, set) => sum + readPieces(set, rules).value, 0),
            findPairs(rack, rules).length,
          ]);
        }""",
        [list(map(str, rack)) for rack in racks],
    )
    kinds = ("sets", "pairs")
    assert found == [[sum(map(size, arrangement(Tiles(r), kind))) for kind in kinds] for r in racks]


def test_a_round_with_partners_is_played_by_the_help_alone(phone, server):
    rules = {"partners": True, "rounds": 1, "opening_value": 60}
    code = open_room(
        phone, server, game="okey101", rules=rules, bots=["easy"] * 3, start=True, pace="fast"
    )
    turn = -1

    def my_turn():
        state = server.room(code).state
        return state and (state.outcome or (state.to_move == 0 and state.turn > turn)) and state

    while not (state := eventually(my_turn)).outcome:
        turn = state.turn
        if not state.taken:
            expect(pile(phone, "stock")).to_contain_class("inviting")
            press(phone, "draw")
        expect(control(phone, "discard")).to_be_visible()
        for name in ("open", "add"):
            if control(phone, name).is_visible():
                press(phone, name)
        laid = table_tiles(phone).count()
        phone.reload()
        expect(table_tiles(phone)).to_have_count(laid)
        phone.locator(".board-slots .tile:not(.fitting, .wild)").last.tap()
        press(phone, "discard")
    assert state.opened[0] and state.extras.penalties[0] == 0
    rows = phone.get_by_role("dialog").get_by_role("rowheader")
    expect(rows).to_have_count(2)
    best = min(state.outcome.scores)
    expect(rows.first).to_contain_text(
        "Ann & Kettle 2" if state.outcome.scores[0] == best else "Kettle 3"
    )
    assert_fits(phone)
    assert_accessible(phone)
