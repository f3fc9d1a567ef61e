from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.audits import assert_accessible, assert_fits


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap_in(page, tiles):
    for tile in tiles.split():
        page.locator(f"[data-tile={tile}]").tap()


def address(page):
    query = urlsplit(page.evaluate("location.href")).query
    return {key: value for key, [value] in parse_qs(query).items()}


def sets_on_board(page):
    read = "rows => rows.map(row => [...row.querySelectorAll('.tile')].map(t => t.dataset.face))"
    return sorted(sorted(row) for row in page.locator(".board-set").evaluate_all(read))


def test_tap_in_solve_step_through_and_carry_on(phone, server):
    phone.goto(f"{server.url}/solver")
    tap_in(phone, "r4 r3 r5 r6 k9 b9 o9")
    phone.get_by_label("Rack", exact=True).tap()
    tap_in(phone, "b6 k6 r9 k13 k13")
    expect(button(phone, "red 3, 1 left")).to_be_enabled()
    button(phone, "black 13, 0 left").tap(force=True)
    assert address(phone) == {"table": "r3 r4 r5 r6,k9 b9 o9", "rack": "b6 k6 r9 k13 k13"}
    assert_fits(phone)
    assert_accessible(phone)

    button(phone, "Solve").tap()
    expect(phone.get_by_role("heading", name="Play 3 tiles")).to_be_visible()
    assert sets_on_board(phone) == [["b9", "k9", "o9"], ["r3", "r4", "r5", "r6"]]
    button(phone, "Show me").tap()
    button(phone, "Next step").tap()
    expect(button(phone, "Next step")).to_be_disabled()
    assert sets_on_board(phone) == [
        ["b6", "k6", "r6"],
        ["b9", "k9", "o9", "r9"],
        ["r3", "r4", "r5"],
    ]
    assert_fits(phone)
    assert_accessible(phone)

    button(phone, "I played that").tap()
    expect(button(phone, "Solve")).to_be_visible()
    carried = address(phone)
    assert (carried["rack"], carried["table"].count(",")) == ("k13 k13", 2)
    phone.goto(f"{server.url}/solver")
    expect(phone.locator("#table .tile")).to_have_count(10)
    assert address(phone) == carried


def test_text_loose_tiles_and_a_link_that_cannot_be_read(page, server):
    page.goto(f"{server.url}/solver?table=r3-5&rack=bl5")
    expect(page.get_by_role("alert").filter(has_text="could be black or blue")).to_be_visible()
    expect(page.get_by_role("textbox", name="Table")).to_have_value("r3-5")
    page.get_by_role("textbox", name="Table").fill("R3–6; blue 6; k6 o13")
    page.get_by_role("textbox", name="Your rack").fill("1 red")
    button(page, "Use these tiles").click()
    button(page, "Solve").click()
    button(page, "Arrange the tiles").click()
    expect(page.locator("#problem")).to_contain_text("o13 is left over")
    page.locator(".spotlit[data-face=o13]").click()
    button(page, "Remove orange 13").click()
    button(page, "Solve").click()
    button(page, "Arrange the tiles").click()
    expect(page.locator("#table .invalid")).to_have_count(0)
    button(page, "Solve").click()
    expect(page.get_by_role("heading", name="Nothing to play")).to_be_visible()
    draws = page.locator(".winning-draws").get_by_role("img")
    expect(draws).to_have_accessible_name("red 2, joker")


@pytest.mark.long
def test_options_and_rules_change_the_answer_and_travel_in_the_link(page, server):
    page.goto(f"{server.url}/solver?table=r11-13&rack=r1+r10+J+k5&one_after_thirteen=true#answer")
    expect(page.get_by_role("heading", name="Play 3 tiles")).to_be_visible()
    page.go_back()
    button(page, "Options and rules").click()
    page.get_by_label("Keep my jokers").check()
    page.get_by_role("group", name="Keep these tiles").get_by_label("red 10").click()
    page.get_by_role("group", name="Play this tile").get_by_label("black 5").click()
    assert_accessible(page)
    button(page, "Done").click()
    page.reload()
    expect(page.locator("#rack .kept")).to_have_attribute("data-face", "r10")
    button(page, "Solve").click()
    expect(page.get_by_role("heading", name="Play 1 tile")).to_be_visible()
    expect(page.get_by_text("No play has the black 5.")).to_be_visible()
    button(page, "Edit").click()
    page.get_by_label("I have opened").uncheck()
    button(page, "Solve").click()
    expect(page.get_by_role("heading", name="You cannot open yet")).to_be_visible()


def test_a_double_tap_on_solve_does_not_press_what_comes_in_its_place(phone, server):
    phone.goto(f"{server.url}/solver?table=r3 r4 r5 r6,k9 b9 o9&rack=b6 k6 r9 k13 k13")
    box = button(phone, "Solve").bounding_box()
    phone.mouse.move(box["x"] + 0.8 * box["width"], box["y"] + box["height"] / 2)
    for count in (1, 2):
        phone.mouse.down(click_count=count)
        phone.mouse.up(click_count=count)
        expect(button(phone, "I played that")).to_be_visible()
        assert address(phone)["rack"] == "b6 k6 r9 k13 k13"
    phone.mouse.down()
    phone.mouse.up()
    expect(button(phone, "Solve")).to_be_visible()
    assert address(phone)["rack"] == "k13 k13"
