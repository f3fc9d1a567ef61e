"""A table on one device."""

import hashlib
import re

import pytest
from playwright.sync_api import expect

from tests.browser.audits import assert_accessible, assert_fits
from tests.browser.room_steps import (
    button,
    close_dialog,
    draw,
    expect_faces,
    expect_turn,
    faces,
    from_menu,
    from_seat,
    lay,
    open_room,
    rack_tiles,
    table_tiles,
)
from tests.house_rules import ONE_DRAW
from tests.server.client import eventually
from tests.server.running import running_server

pytestmark = pytest.mark.slow


def rack_of(server, code, seat):
    return str(server.room(code).state.racks[seat]).split()


def test_a_reload_and_a_restart_bring_back_the_half_made_turn(page, tmp_path):
    with running_server(tmp_path, seed=1) as server:
        code = open_room(page, server, bots=[None], start=True)
        expect(rack_tiles(page)).to_have_count(14)
        dealt = faces(rack_tiles(page))
        button(page, "Sort by groups").click()
        lay(page, "k12", "k13")
        order = faces(rack_tiles(page))
        assert order != [face for face in dealt if face not in ("k12", "k13")]

        page.reload()
        expect_faces(table_tiles(page), ["k12", "k13"])
        assert faces(rack_tiles(page)) == order

        server.stop()
        expect(page.locator("#offline")).to_have_text("No connection. Trying again…")
        assert faces(table_tiles(page)) == ["k12", "k13"]
        button(page, "Reset the turn").click()
        draw(page)
        server.start()

        expect(page.locator("#offline")).to_be_empty()
        expect(rack_tiles(page)).to_have_count(15)
        expect_faces(rack_tiles(page), rack_of(server, code, 0))


def test_a_draft_that_the_server_answered_and_lost_is_sent_again(page, tmp_path):
    with running_server(tmp_path, seed=1) as server:

        def stored_drafts():
            with server.engine.connect() as connection:
                return connection.exec_driver_sql("SELECT 1 FROM notes WHERE kind = 'draft'").all()

        page.clock.install(time=0)
        open_room(page, server, bots=[None], start=True)
        expect(rack_tiles(page)).to_have_count(14)
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
        lay(page, "k12", "k13")
        eventually(stored_drafts)
        server.stop()
        with server.engine.begin() as connection:
            connection.exec_driver_sql("DELETE FROM notes")
        server.start()
        page.clock.resume()
        eventually(stored_drafts)
        expect_faces(table_tiles(page), ["k12", "k13"])


def test_a_browser_finds_its_own_randomness_in_the_deal(page, tmp_path):
    with running_server(tmp_path, seed=None) as server:
        code = open_room(page, server, rules=ONE_DRAW, companions=["Bo"], start=True)
        button(page, "I am").click()
        draw(page)
        scores = page.get_by_role("dialog", name="Scores")
        scores.get_by_text("Every round, and its seed").click()
        share = server.room(code).history.seeds[0].mixed[0]
        expect(scores).to_contain_text(f"it went into the deal:{share}")


def test_scores_follow_each_round_then_a_winner_and_a_rematch(phone, host):
    code = host.open_room(phone, rules=ONE_DRAW, bots=["easy"], start=True)
    expect_turn(phone, "Ann")
    draw(phone)

    scores = phone.get_by_role("dialog", name="Scores")
    expect(scores).to_contain_text("Round 1 of 2")
    room = host.room(phone)
    for seat, score in enumerate(room.match.outcomes[0].scores):
        row = scores.locator("tbody", has_text=room.names[seat])
        expect(row.get_by_role("cell").first).to_have_text(f"{score:+}".replace("-", "−"))
        expect_faces(row.locator(".tile"), str(room.state.racks[seat]).split())
    scores.get_by_text("Every round, and its seed").tap()
    seed = scores.locator(".seed").inner_text()
    expect(scores).to_contain_text(hashlib.sha256(seed.encode()).hexdigest())
    with phone.expect_download() as record:
        scores.get_by_role("link", name="Record").tap()
    assert seed in record.value.path().read_text()
    assert_fits(phone)

    button(phone, "Next round").tap()
    expect(phone.locator("#announcer")).to_contain_text("Round 2: you start. Each round")
    draw(phone)
    expect(scores).to_contain_text("the match!")
    room = host.room(phone)
    (winner,) = room.match.standing.winners
    expect(scores).to_contain_text(["You win the match!", "Widget wins the match!"][winner])
    assert_accessible(phone)

    button(phone, "Rematch").tap()
    expect(phone).not_to_have_url(re.compile(code))
    expect(rack_tiles(phone)).to_have_count(26)
    assert host.room(phone).names == room.names


def test_eight_seats_fit_a_phone_and_the_host_pauses_and_ends(phone, server):
    rules = {"clock": "turn", "turn_seconds": 3600, "joker_penalty": 50}
    open_room(phone, server, "Annabelle", rules, bots=[None] * 7, start=True)
    expect_turn(phone, "Annabelle")
    boxes = [seat.bounding_box() for seat in phone.locator(".seat").all()]
    assert len(boxes) == 8
    assert min(box["width"] for box in boxes) >= 20
    assert boxes[-1]["x"] + boxes[-1]["width"] <= phone.locator("#open-log").bounding_box()["x"] + 1

    from_menu(phone, "Rules")
    expect(phone.locator(".rule-list").first).to_contain_text("Joker left on a rack50")
    assert_accessible(phone)
    close_dialog(phone)

    from_menu(phone, "Pause")
    expect(phone.locator("#banner")).to_contain_text("The match is paused.")
    expect(phone.locator("[data-control=draw]")).to_be_disabled()
    button(phone, "Resume").tap()
    expect(phone.locator("[data-control=draw]")).to_be_enabled()

    from_menu(phone, "End the match")
    button(phone, "End the match").tap()
    expect(button(phone, "Rematch")).to_be_visible()


def test_names_that_begin_alike_and_bots_are_told_apart_at_any_width(page, server):
    names = ["Alexander", "Alexandra", "Alexis", "Maximilian", "Maximiliane", "Mara"]
    open_room(page, server, names[0], companions=names[1:], bots=[None] * 2, start=True)
    from_menu(page, "Players")
    from_seat(page, "Mara", "Let a bot stand in")
    close_dialog(page)
    for width in (320, 390, 480, 640, 800, 1100, 1900):
        page.set_viewport_size({"width": width, "height": 640})
        shown = page.locator(".seat-name:visible")
        expect(shown).to_have_count(8)
        assert len(set(shown.all_inner_texts())) == 8
        assert shown.evaluate_all("(all) => all.every((n) => n.scrollWidth <= n.clientWidth)"), (
            width
        )
        # A bot is marked by its face or, where that has no room, by the icon.
        expect(page.locator(".seat:has(.icon:visible, .face:visible)")).to_have_count(3)


def test_the_host_changes_the_pace_and_the_next_table_keeps_it(phone, server):
    code = open_room(phone, server, bots=[None], start=True)
    phone.locator("#open-menu").tap()
    phone.get_by_label("Slow").check()
    eventually(lambda: server.room(code).pace == "slow")
    phone.goto(f"{server.url}/new")
    expect(phone.get_by_label("Slow")).to_be_checked()


def test_my_turn_sounds_and_vibrates_unless_muted(page, server):
    page.add_init_script("""
        window.signals = new Set();
        navigator.vibrate = () => signals.add("vibration");
        OscillatorNode.prototype.start = () => signals.add("sound");
        OscillatorNode.prototype.stop = () => {};
    """)
    open_room(page, server, bots=[None], start=True)
    turns = page.locator("#announcer p", has_text="Your turn")
    expect(turns).to_have_count(1)
    expect(page).to_have_title(re.compile("Your turn"))

    from_menu(page, "Mute")
    page.evaluate("signals.clear()")
    draw(page)
    expect(turns).to_have_count(2)
    assert page.evaluate("[...signals]") == []

    from_menu(page, "Unmute")
    draw(page)
    eventually(lambda: page.evaluate("[...signals].sort()") == ["sound", "vibration"])


def test_a_clock_that_runs_out_ends_the_turn(page, host):
    rules = ONE_DRAW | {"clock": "turn", "turn_seconds": 1}
    host.open_room(page, rules=rules, companions=["Bo"], start=True)
    expect(page.get_by_role("dialog", name="Scores")).to_contain_text("Round 1 of 2")
    expect(page.locator("#log-lines")).to_contain_text("Time ran out with no tile laid")
