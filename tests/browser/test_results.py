"""Winning hands on the felt, the scoreboard's figures, and the cheer for a win."""

import pytest
from playwright.sync_api import expect

from rummi.core.notation import parse_tiles
from rummi.games.okey.twin import Twin
from tests.browser.audits import assert_accessible, assert_fits
from tests.browser.chromium import PHONE
from tests.browser.discard_table import centre, note, pile, prompt, stage
from tests.browser.gestures import on_rack, on_table, press, swipe, tap
from tests.browser.rigged import open_rigged, rig
from tests.browser.room_steps import button, table_tiles
from tests.games.discard.rounds import Round

pytestmark = pytest.mark.slow

SETS = "r3-6, kbo7, b9-12, kor2"
PAIRS = "r1 r1 r4 r4 b6 b6 b9 b9 k2 k2 k11 k11 o8 o8"


def scores(page):
    return page.get_by_role("dialog", name="Scores")


def go_out(page):
    swipe(page, on_rack(page, "r6"), on_table(page, "r5"))
    press(page, "done")


def test_a_melded_hand_lies_on_the_felt_once(phone, server):
    round_ = Round("international", SETS, "k1", stock="k13 k5").do("draw")
    stage(phone, server, round_.do("discard", "k13", SETS))
    expect(prompt(phone)).to_contain_text("Any sets")
    expect(table_tiles(phone)).to_have_count(14)


def test_the_trump_that_completes_a_hand_is_pointed_out(phone, server):
    round_ = Round("international", SETS.replace("r3-6", "r3-5 k13"), "k1", up="r6")
    stage(phone, server, round_)
    expect(prompt(phone)).to_contain_text("The trump completes a Hand")
    tap(phone, centre(phone, "stock"), centre(phone, "stock"))
    expect(note(phone)).to_contain_text("You could win")
    pile(phone, "face-up").tap()
    expect(prompt(phone)).to_contain_text("Your hand wins")
    press(phone, "declare")
    expect(table_tiles(phone)).to_have_count(14)
    assert round_.outcome.ending == "hand"


def test_seven_pairs_win_an_okey_match_alone_whatever_is_picked(phone, server):
    indicator, okey, spare = parse_tiles("o12 o13 k7")
    racks = [f"{PAIRS} k7", f"{okey} k1", "b1", "b2"]
    fields = {"face_up": indicator, "taken": spare, "extras": Twin(), "opened": (False,) * 4}
    open_rigged(
        phone, server, *racks, game="okey", rules={"match_end": "rounds", "rounds": 1}, **fields
    )
    tap(phone, on_rack(phone, "r4"))
    expect(prompt(phone)).to_contain_text("Your hand wins")
    press(phone, "declare")
    expect(phone.get_by_role("group", name="Pair:")).to_have_count(7)
    expect(phone.locator(".board-set.invalid")).to_have_count(0)
    expect(scores(phone).locator(".total")).to_have_text(["20", "16", "16", "16"])
    expect(scores(phone).locator(".winner th")).to_have_text(["Ann"])
    expect(scores(phone).locator("tbody").last).to_contain_text("Doubled: seven pairs−2")
    expect(scores(phone).locator(".wild")).to_have_attribute("data-face", "o13")
    expect(phone.locator(".confetti")).to_have_count(0)
    assert_fits(phone)
    assert_accessible(phone)


def test_a_win_is_cheered_before_the_scores_and_earlier_rounds_stay_explained(new_page, server):
    page = new_page(PHONE, reduced_motion="no-preference")
    rules = {"preset": "tournament", "clock": "none", "scoring": "leftovers"}
    position = {"table": "r3-5", "opened": (True, False)}
    open_rigged(page, server, "r6", "k13 b1", rules=rules, **position)
    page.evaluate(
        """new MutationObserver(() => {
          window.first ??= document.querySelector(".confetti, dialog")?.className;
        }).observe(document.body, { childList: true })"""
    )
    go_out(page)
    expect(scores(page)).to_contain_text("You win the round!")
    assert page.evaluate("first") == "confetti"
    expect(scores(page)).to_contain_text("the lowest total wins")
    page.reload()
    expect(scores(page)).to_contain_text("Never opened")
    assert page.locator(".confetti").count() == 0
    button(page, "Next round").tap()
    rig(page, server, "r6", "k13 b1", table="r3-5")
    page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")
    go_out(page)
    scores(page).get_by_text("Earlier rounds").tap()
    expect(scores(page).locator("details tbody").last).to_have_text("Widget100Never opened")
    expect(scores(page)).not_to_contain_text("+")
