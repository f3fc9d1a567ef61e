"""Whoever goes, on purpose or not, the others know it and can play on."""

import re

import pytest
from playwright.sync_api import expect

from rummi.service.rooms import hosting
from tests.browser.audits import assert_accessible, assert_fits
from tests.browser.chromium import PHONE
from tests.browser.room_steps import (
    button,
    close_dialog,
    draw,
    expect_turn,
    from_menu,
    from_seat,
    open_room,
    rack_tiles,
    sit_down,
)
from tests.house_rules import ONE_DRAW

pytestmark = pytest.mark.slow


@pytest.fixture
def friends(new_page, server):
    """Ann, the host, and Bo in the lobby of a match whose rounds last one draw."""
    ann, bo = new_page(PHONE), new_page(PHONE)
    bo.clock.install()
    code = open_room(ann, server, rules=ONE_DRAW)
    sit_down(bo, ann.url, "Bo")
    button(ann, "Move Ann down").click()  # The second seat starts.
    expect(bo.locator(".player bdi")).to_have_text(["Bo", "Ann"])
    return ann, bo, code


def confirm(page, label):
    page.get_by_role("dialog").get_by_role("button", name=label, exact=True).click()


def test_a_guest_is_told_when_the_role_can_be_taken_and_then_starts(friends, monkeypatch):
    ann, bo, _ = friends
    expect(bo.locator(".lobby-footer")).to_have_text("Waiting for Ann to start.")
    ann.close()
    expect(bo.locator(".player", has_text="Away")).to_contain_text("Ann")
    bo.clock.run_for(3000)
    wait = r"Ann, the host, is away. You can become the host in \d+ seconds."
    expect(bo.locator(".lobby-footer")).to_have_text(re.compile(wait))
    assert_fits(bo)
    assert_accessible(bo)

    monkeypatch.setattr(hosting, "_GRACE", 0)
    bo.clock.fast_forward(60_000)
    button(bo, "Become the host").click()
    button(bo, "Start the match").click()
    expect(bo.locator("#banner")).to_contain_text("Ann is away.")


def test_every_wait_for_an_absent_host_offers_the_role_and_the_next_step(friends, monkeypatch):
    """The two take turns at being the host who loses the network."""
    monkeypatch.setattr(hosting, "_GRACE", 0)
    ann, bo, _ = friends

    def take_over(gone, page, step):
        gone.context.set_offline(True)
        button(page, "Become the host").click()
        button(page, step).click()

    def come_back(page):
        page.context.set_offline(False)
        expect(page.locator("#offline")).to_be_empty()

    button(ann, "Start the match").click()
    from_menu(ann, "Pause")
    expect(bo.locator("#banner")).to_contain_text("paused")
    take_over(ann, bo, "Resume")
    come_back(ann)
    expect(ann.locator("#announcer")).to_contain_text("Bo is now the host.")

    draw(ann)
    button(ann.get_by_role("dialog", name="Scores"), "Next round").click()
    take_over(bo, ann, "Deal now")
    expect_turn(ann, "Bo")
    come_back(bo)
    from_menu(ann, "Players")
    from_seat(ann, "Bo", "Make Bo the host")
    close_dialog(ann)
    expect(bo.locator("#announcer")).to_contain_text("You are now the host.")

    take_over(bo, ann, "Let a bot stand in")
    expect(ann.locator("#announcer")).to_contain_text("A bot is playing for Bo.")


def test_a_rematch_can_be_started_without_the_host(friends, monkeypatch):
    monkeypatch.setattr(hosting, "_GRACE", 0)
    ann, bo, code = friends
    button(ann, "Start the match").click()
    from_menu(ann, "End the match")
    confirm(ann, "End the match")
    expect(bo.get_by_role("dialog", name="Scores")).to_contain_text("Ann can start a rematch.")
    ann.close()
    button(bo, "Become the host").click()
    button(bo, "Rematch").click()
    expect(bo).not_to_have_url(re.compile(code))
    expect(bo.locator(".lobby-footer")).to_contain_text("Not here yet: Ann.")


def test_a_chosen_stand_in_stays_until_its_player_takes_over(friends, server):
    ann, bo, code = friends
    button(ann, "Start the match").click()
    expect_turn(bo, "Ann")
    from_menu(bo, "Players")
    from_seat(bo, "Bo", "Let a bot stand in")
    expect(ann.locator("#announcer")).to_contain_text("A bot is playing for Bo.")
    bo.reload()
    button(bo.locator("#banner"), "Take over").click()
    expect(ann.locator("#announcer")).to_contain_text("The bot no longer plays for Bo.")
    assert not server.room(code).seats[0].stand_in


def test_a_seat_moves_in_the_lobby_and_a_host_who_leaves_is_followed(friends, new_page, server):
    ann, bo, code = friends
    from_seat(bo, "Bo", "Move to another device")
    tablet = new_page()
    tablet.goto(bo.get_by_label("Private link to this seat").input_value())
    expect(bo.locator("#sit")).to_be_visible()
    expect(bo.get_by_role("dialog")).to_have_count(0)

    button(ann, "Start the match").click()
    expect_turn(ann, "Ann")
    from_menu(ann, "Pause")
    from_menu(ann, "Leave the table")
    confirm(ann, "Leave")
    expect(ann).to_have_url(f"{server.url}/")
    told = "Ann left. A bot has the seat. You are now the host."
    expect(tablet.locator("#announcer")).to_contain_text(told)
    from_menu(tablet, "Leave the table")
    expect(tablet.get_by_role("dialog")).to_contain_text("The match ends")
    confirm(tablet, "Leave")
    expect(tablet).to_have_url(f"{server.url}/")
    assert server.room(code).status == "finished"


def test_a_removed_player_is_told_and_stays_behind_at_a_rematch(friends):
    ann, bo, code = friends
    button(ann, "Start the match").click()
    from_menu(ann, "Players")
    from_seat(ann, "Bo", "Remove Bo")
    confirm(ann, "Remove")
    close_dialog(ann)
    expect(bo.locator("#banner")).to_have_text("The host removed you from this table.")
    expect(rack_tiles(bo)).to_have_count(0)

    from_menu(ann, "End the match")
    confirm(ann, "End the match")
    button(ann, "Rematch").click()
    expect_turn(ann, "Ann")
    expect(bo.get_by_role("link", name="Watch the rematch").last).to_be_visible()
    assert bo.url.endswith(code)
