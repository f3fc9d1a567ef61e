"""My page, my face at the table, my rating, and my devices."""

import json
import re
import time
from typing import get_args

import pytest
from playwright.sync_api import expect

from rummi.service.wire.fields import Face
from rummi.web.scripts import STATIC_FOLDER
from tests.browser.audits import assert_accessible, assert_fits
from tests.browser.chromium import PHONE
from tests.browser.room_steps import button, draw, open_room, sit_down
from tests.house_rules import ONE_DRAW_MATCH


def figure(page, label):
    return page.locator(".figures > div").filter(has_text=label).locator("dd")


def keep_as_released(page, base, name, progress):
    kept = {"rummi.name": json.dumps(name), "rummi.learning.1": json.dumps(progress)}
    page.goto(f"{base}/static/site/base.css")
    page.evaluate("(kept) => Object.assign(localStorage, kept)", kept)


def expect_all_sent(page):
    page.wait_for_function("() => !localStorage['rummi.name'] && localStorage['rummi.profile']")


def test_the_faces_on_offer_are_those_that_a_seat_takes():
    script = (STATIC_FOLDER / "site" / "faces.js").read_text(encoding="utf-8")
    assert re.findall(r"(\w+): t\(", script) == list(get_args(Face))


@pytest.mark.parametrize(("typed", "shown"), [("", "Zoë"), ("Bo", "Bo")])
def test_an_invitation_fills_in_a_name_that_comes_late(server, phone, page, typed, shown):
    phone.request.post(f"{server.url}/api/me/profile", data={"name": "Zoë"})
    open_room(page, server)
    held = []
    phone.route("**/api/me/profile", lambda route: held.append(route))
    with phone.expect_request("**/api/me/profile"):
        phone.goto(page.url)
    if typed:
        phone.get_by_label("Your name").fill(typed)
    phone.wait_for_timeout(300)  # News of the room, which also redraws the page, comes first.
    held.pop().continue_()
    phone.wait_for_function("() => localStorage['rummi.profile']")
    expect(phone.get_by_label("Your name")).to_have_value(shown)


@pytest.mark.slow
def test_a_match_shows_my_face_then_my_rating_and_leads_to_the_next(server, phone, page):
    phone.goto(f"{server.url}/me")
    expect(phone.locator("#record")).to_contain_text("starts with your first match")
    button(phone, "Name and face").click()
    phone.get_by_label("Your name").fill("<b>Zoë")
    phone.get_by_label("Owl").check()
    assert_accessible(phone)
    button(phone, "Save").click()
    expect(phone.locator("main h1")).to_have_text("<b>Zoë")
    phone.evaluate("localStorage.clear()")

    open_room(page, server, rules=ONE_DRAW_MATCH)
    phone.goto(page.url)
    expect(phone.get_by_label("Your name")).to_have_value("<b>Zoë")
    sit_down(phone, page.url, "<b>Zoë")
    expect(page.locator(".players img[src$='owl.svg']")).to_be_visible()
    button(page, "Start").click()
    expect(page.locator(".seat[aria-current=true]")).to_be_visible()
    draw([page, phone][server.room(page.url.rpartition("/")[2]).to_move])
    expect(phone.locator(".rating-note")).to_contain_text("Your first rating")
    rating = phone.locator(".rating-note b").inner_text()

    phone.locator(".rating-note").click()
    expect(phone.locator(".rating p")).to_have_text(rating)
    expect(phone.locator(".rival")).to_contain_text("Ann")
    assert_accessible(phone)
    assert_fits(phone)
    ending = phone.locator(".match b").inner_text()
    phone.locator(".match").click()
    expect(phone).to_have_url(re.compile("/replay"))
    phone.goto(server.url)
    expect(phone.locator("#my-rooms")).to_contain_text(f"Sabra · {ending}")
    phone.get_by_role("button", name="Play against").click()
    expect(phone.locator(".seat img[src$='owl.svg']:visible")).to_have_count(1)


@pytest.mark.slow
def test_two_browsers_progress_is_taken_over_merged_revoked_and_deleted(server, page, new_page):
    today, app = int(time.time() // 86_400), new_page(PHONE)
    earlier = {"finished.sets": 1, "solved.easy": 3, "daily.last": today - 1, "daily.streak": 4}
    keep_as_released(page, server.url, "Ann", {**earlier, "puzzle.easy": 9, "junk": "x"})
    later = {"solved.easy": 4, "solved.hard": 1, "daily.last": today, "daily.streak": 2}
    keep_as_released(app, server.url, "Annie", later)
    for each in (page, app):
        each.goto(f"{server.url}/me")
        expect_all_sent(each)
    assert page.evaluate("localStorage['rummi.learning.1']") == '{"puzzle.easy":9}'

    button(page, "Link a device").click()
    button(app, "Enter a code").click()
    app.get_by_label("Code or link").fill(page.locator(".link-code").inner_text().lower())
    button(app, "Continue").click()
    expect(app.get_by_role("dialog", name="Make this")).to_contain_text("The code is from Ann on")
    button(app, "Link this device").click()
    for each in (app, page):
        expect(each.locator(".device")).to_have_count(2)
        expect(each.locator("main h1")).to_have_text("Ann")
        for label, value in (("Easy puzzles", "7"), ("Days in a row", "5"), ("Lessons", "1 of 6")):
            expect(figure(each, label)).to_have_text(value)

    app.locator(".device button").click()
    button(app.get_by_role("dialog"), "Remove").click()
    expect(app.locator(".device")).to_have_count(0)
    page.reload()
    expect(figure(page, "Easy puzzles")).to_have_text("0")

    button(app, "Link a device").click()
    page.goto(app.get_by_label("Private link").input_value())
    button(page, "Link this device").click()
    expect(figure(page, "Easy puzzles")).to_have_text("7")
    assert "#" not in page.url
    button(page, "Delete").click()
    button(page, "Delete everything").click()
    expect(page.locator("main h1")).to_have_text("Guest")
    app.reload()
    expect(app.locator("main h1")).to_have_text("Guest")
    expect(figure(app, "Easy puzzles")).to_have_text("0")
