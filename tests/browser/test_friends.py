"""Several browsers at one table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.audits import assert_accessible, assert_fits
from tests.browser.chromium import PHONE
from tests.browser.room_steps import (
    button,
    close_dialog,
    code_of,
    draw,
    expect_faces,
    expect_turn,
    faces,
    from_menu,
    from_seat,
    lay,
    open_room,
    rack_tiles,
    sit_down,
    table_tiles,
    wind_clock,
)

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)>&amp;"


def test_three_browsers_play_through_a_lost_connection_and_a_timeout(new_page, server):
    ann, bo, cy = new_page(), new_page(PHONE), new_page()
    ann.goto(server.url)
    ann.get_by_role("link", name="Play with friends").click()
    ann.get_by_label("Your name").fill("Ann")
    ann.get_by_label("Time for a turn").fill("60")
    button(ann, "Make the table").click()
    link = ann.get_by_label("Link to this table").input_value()
    code = code_of(ann)
    sit_down(cy, link, "Cy")
    sit_down(bo, link, "Bo")
    assert_fits(bo)
    button(ann, "Move Bo up").click()
    expect(bo.locator(".player bdi")).to_have_text(["Ann", "Bo", "Cy"])
    button(ann, "Start the match").click()

    expect_turn(bo, "Ann")
    assert len(server.room(code).seats) == 3
    draw(ann)
    expect(cy.locator("#announcer")).to_contain_text("Ann drew")

    # The others see the phone's turn take shape, face down.
    expect_turn(bo, "Bo")
    button(bo, "Sort by runs").tap()
    lay(bo, "o9", "o10")
    expect_faces(table_tiles(ann), ["?", "?"])

    # It loses the network, plays on, and is back by itself with nothing lost.
    bo.context.set_offline(True)
    expect(bo.locator("#offline")).to_have_text("No connection. Trying again…")
    expect(ann.locator(".seat.away")).to_contain_text("Bo")
    note, seats = (bo.locator(part).bounding_box() for part in ("#offline", "#seats"))
    assert note["y"] >= seats["y"] + seats["height"]
    lay(bo, "r7", "r8")
    order = faces(rack_tiles(bo))
    bo.context.set_offline(False)
    expect_faces(table_tiles(cy), ["?"] * 4)
    expect(ann.locator(".seat.away")).to_have_count(0)
    bo.reload()
    expect_faces(table_tiles(bo), ["o9", "o10", "r7", "r8"])
    assert faces(rack_tiles(bo)) == order

    # Time runs out on that illegal table: it is restored, and costs three tiles, once.
    wind_clock(server, code, seconds_left=1)
    expect(rack_tiles(bo)).to_have_count(17)
    for page in (ann, bo, cy):
        expect_turn(page, "Cy")
        expect(table_tiles(page)).to_have_count(0)
        expect(page.locator(".seat-tiles")).to_have_text(["15", "17", "14"])
    expect(bo.locator(".seat[aria-current=true] .seat-clock")).to_have_text(
        re.compile(r"\d\d:\d\d")
    )
    draw(cy)
    expect_turn(ann, "Ann")
    assert [len(rack) for rack in server.room(code).state.racks] == [15, 17, 15]


def test_names_and_chat_stay_text_and_latecomers_see_no_rack(new_page, server):
    host, guest = new_page(), new_page(PHONE)
    open_room(host, server, MARKUP)
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    guest.goto(host.url)
    expect(guest.locator("#lobby-title")).to_have_text(f"{MARKUP} invites you to play Sabra")
    assert_fits(guest)
    assert_accessible(guest)

    button(host, "Add a bot").click()
    button(host, "Easy").click()
    button(host, "Change the rules").click()
    host.get_by_label("Opening value").fill("25")
    button(host, "Save").click()
    expect(guest.locator("#lobby-rules")).to_contain_text("Opening value: 25")
    assert_accessible(host)
    button(host, "Start the match").click()

    expect_turn(guest, MARKUP)
    expect(guest.locator(".board-rack .tile")).to_have_count(0)
    button(guest, "Chat").tap()
    guest.get_by_label("Message").fill(MARKUP)
    guest.keyboard.press("Enter")
    expect(host.locator("#chat-lines")).to_have_text(f"A watcher {MARKUP}")
    draw(host)
    expect(host.locator("#log-lines")).to_contain_text(f"{MARKUP} drew")
    board, side = (host.locator(part).bounding_box() for part in ("#surface", "#side"))
    assert (side["x"], side["y"]) == (board["x"] + board["width"], 0)
    assert_accessible(host)
    for page in (host, guest):
        expect(page.locator("img[src=x]")).to_have_count(0)


def test_a_bot_stands_in_until_the_seat_comes_back_on_another_device(new_page, server):
    ann, bo, other = new_page(PHONE), new_page(PHONE), new_page(PHONE)
    code = open_room(ann, server)
    sit_down(bo, ann.url, "Bo")
    button(ann, "Start the match").click()
    expect_turn(bo, "Ann")
    from_menu(bo, "Players")
    from_seat(bo, "Bo", "Move to another device")
    private_link = bo.get_by_label("Private link to this seat").input_value()
    expect(bo.locator("dialog .qr")).to_have_attribute("src", re.compile("^data:image/svg"))
    bo.close()

    draw(ann)
    from_menu(ann, "Players")
    expect(ann.locator("dialog .player", has_text="Away")).to_contain_text("Bo")
    from_seat(ann, "Bo", "Let a bot stand in")
    close_dialog(ann)
    expect(ann.locator("#log-lines .move")).to_have_count(2)

    other.goto(private_link)
    expect_faces(rack_tiles(other), str(server.room(code).state.racks[1]).split())
    assert "#" not in other.url
    assert not server.room(code).seats[1].stand_in
    draw(ann)
    expect(other.locator("[data-control=draw]")).to_be_enabled()

    from_menu(ann, "Players")
    from_seat(ann, "Bo", "Remove Bo")
    button(ann.get_by_role("dialog", name="Remove Bo?"), "Remove").click()
    expect(rack_tiles(other)).to_have_count(0)
    assert server.room(code).seats[1].bot
