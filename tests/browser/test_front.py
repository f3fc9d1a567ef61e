"""The first page, the new-table screen, the settings and the error pages."""

import re
import zlib

from playwright.sync_api import expect

from rummi.core.rules import Rules
from rummi.games.catalog import GAMES
from rummi.web.i18n import LANGUAGES, compiled_catalogue
from tests.browser.audits import assert_accessible, assert_fits, broken_words
from tests.browser.chromium import DESKTOP, PHONE, PHONE_SIDEWAYS
from tests.browser.hosts import site_only_in_long_runs
from tests.browser.room_steps import (
    button,
    code_of,
    draw,
    expect_turn,
    from_menu,
    open_room,
    rack_tiles,
)
from tests.house_rules import ONE_DRAW_MATCH

FIRST_LOAD_BYTES = 200_000

_TRANSFERRED = """() => ["navigation", "resource"]
  .flatMap((type) => performance.getEntriesByType(type))
  .reduce((sum, entry) => sum + entry.transferSize, 0)"""


def test_one_click_starts_a_match_against_bots(phone, host):
    phone.goto(host.address("/"))
    assert_fits(phone)
    button(phone, "Play now").tap()

    expect(rack_tiles(phone)).to_have_count(14)
    expect(phone.locator("#announcer")).to_contain_text("you start. The highest tile drawn")
    room = host.room(phone)
    assert [bool(seat.bot) for seat in room.seats] == [False, True, True]
    assert room.rules == Rules(clock="none")
    assert room.hints
    assert phone.locator("#surface").bounding_box()["height"] >= 0.9 * 640


def test_a_returning_player_sees_first_whose_turn_it_is(phone, server):
    waiting = open_room(phone, server, bots=[None], start=True)
    expect(phone.locator("[data-control=draw]")).to_contain_class("primary")
    open_room(phone, server)
    phone.goto(server.url)
    first = phone.locator("main a").first
    expect(first).to_contain_text("Your turn")
    expect(first).to_have_attribute("href", f"/t/{waiting}")
    play = button(phone, "Play now")
    expect(play).to_be_in_viewport(ratio=1)

    place = play.bounding_box()
    phone.route("**/api/tables", lambda route: route.abort())
    phone.reload()
    assert play.bounding_box() == place  # So it does not move when the tables arrive.


def test_the_first_load_of_a_table_is_small_in_the_largest_catalogue(new_page, server):
    language = max(LANGUAGES, key=lambda each: len(zlib.compress(compiled_catalogue(each))))
    phone = new_page(PHONE, locale=language)
    open_room(phone, server, bots=[None], start=True, hints=True)
    expect(phone.locator(".board-rack .tile")).to_have_count(14)
    expect(phone.locator("html")).to_have_attribute("lang", language)
    assert 20_000 < phone.evaluate(_TRANSFERRED) < FIRST_LOAD_BYTES


def test_german_words_stay_whole_on_every_screen(new_page, server):
    page = new_page(locale="de-DE")

    def check_at_every_size():
        for device in (PHONE, PHONE_SIDEWAYS, DESKTOP):
            page.set_viewport_size(device["viewport"])
            assert broken_words(page) == []

    for path in ("/new", "/score"):
        page.goto(server.url + path)
        expect(page.get_by_label("Die Partie endet")).to_be_visible()
        check_at_every_size()
    open_room(page, server)
    expect(page.locator(".room-code")).to_be_visible()
    check_at_every_size()


@site_only_in_long_runs
def test_the_host_sets_any_rule_and_the_set_is_remembered(page, host):
    page.goto(host.address("/new"))
    expect(page.get_by_label("Clock")).to_have_value("none")
    expect(page.get_by_label("Freeing a joker")).to_be_hidden()
    page.get_by_label("Number of bots").fill("1")
    page.get_by_label("Rules", exact=True).select_option("classic")
    page.get_by_label("The match ends").select_option("rounds")
    page.get_by_label("Rounds", exact=True).fill("2")
    page.get_by_label("1 after 13").check()
    page.get_by_text("Rarely changed rules").click()
    page.get_by_label("Freeing a joker").select_option("both")
    expect(page.get_by_text("2 rules changed")).to_be_visible()
    assert_accessible(page)
    button(page, "Start the match").click()

    expect(page.locator(".seat")).to_have_count(2)
    changes = {"clock": "none", "rounds": 2, "one_after_thirteen": True, "group_joker": "both"}
    assert host.room(page).rules == Rules.from_data({"preset": "classic", **changes})

    page.goto(host.address("/new?with=friends" if host.networked else "/new?with=device"))
    expect(page.get_by_label("1 after 13")).to_be_checked()
    expect(page.get_by_label("Clock")).to_have_value("turn")
    page.get_by_label("Rules", exact=True).select_option("standard")
    expect(page.get_by_label("1 after 13")).not_to_be_checked()
    page.get_by_label("Rules", exact=True).select_option(label="My own rules")
    expect(page.get_by_label("1 after 13")).to_be_checked()


def test_every_game_offers_every_switch_and_impossible_rules_say_why(phone, server):
    phone.goto(f"{server.url}/new")
    for game in reversed(GAMES.values()):
        phone.get_by_label(str(game.title), exact=True).check()
        labels = phone.locator("#rules label").all_text_contents()
        switches = [
            str(each.time_label or each.label) for each in game.rules_type.switches().values()
        ]
        assert sorted(labels) == sorted(["Rules", *switches])
        assert_fits(phone)

    phone.get_by_label("Number of bots").fill("7")
    phone.get_by_text("Rarely changed rules").tap()
    phone.get_by_label("Copies of each tile").fill("2")
    button(phone, "Start the match").tap()
    expect(phone.get_by_role("alert")).to_contain_text("8 racks of 14 take 112 tiles")
    expect(phone.get_by_label("Copies of each tile")).to_have_value("2")


def test_play_now_shows_and_repeats_the_last_set_up(phone, server):
    phone.goto(f"{server.url}/new")
    phone.get_by_label("Fast").check()
    phone.get_by_label("Rules", exact=True).select_option("classic")
    phone.get_by_label("1 after 13").check()
    phone.get_by_label("Clock").select_option("bank")
    phone.get_by_label("Time in the bank").fill("")  # Empty, and then hidden.
    phone.get_by_label("Clock").select_option("turn")
    time = phone.locator(".field-row", has_text="Time for a turn")
    time.get_by_label("Time for a turn").fill("8")
    time.get_by_label("Unit").select_option(label="days")
    message = time.locator("input").evaluate("(input) => input.validationMessage")
    assert message == "At least 1 second, at most 7 days."
    time.get_by_label("Time for a turn").fill("1.5")
    assert_fits(phone)
    button(phone, "Start the match").tap()
    expect(rack_tiles(phone)).to_have_count(14)

    phone.goto(server.url)
    words = f"1 day and 12 hours a turn · {Rules.PRESETS['classic'].title} · 1 after 13: Yes"
    expect(phone.locator("#quick-match")).to_contain_text(words)
    button(phone, "Play now").tap()
    expect(rack_tiles(phone)).to_have_count(14)
    room = server.room(code_of(phone))
    changes = {"turn_seconds": 129_600, "one_after_thirteen": True}
    assert (room.rules, room.pace) == (Rules.from_data({"preset": "classic", **changes}), "fast")


def test_the_first_page_lists_my_tables_and_joins_by_code(page, server):
    code = open_room(page, server, bots=[None], start=True)
    expect_turn(page, "Ann")
    page.request.post(f"{server.url}/api/tables", data={"name": "<i>Later</i>"})

    page.goto(server.url)
    expect(page.locator(".room-link")).to_contain_text(["Your turn", "<i>Later</i>"])
    page.get_by_label("Join a table").fill("22-22-22")
    button(page, "Join").click()
    expect(page.locator("#join-problem")).to_contain_text("no table")
    assert_accessible(page)

    page.get_by_label("Join a table").fill(f" {code[:3].lower()}-{code[3:]} ")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(f"/t/{code}$"))


def test_an_error_page_leads_home_and_settings_last(phone, host):
    assert phone.goto(host.address("/t/222222")).status == 404
    expect(phone.get_by_role("link", name="Go to the first page")).to_be_visible()
    assert_accessible(phone)

    button(phone, "Settings").tap()
    phone.get_by_label("Dark").check()
    phone.get_by_label("Large tiles").check()
    assert_accessible(phone)
    phone.get_by_label("Language").select_option("Deutsch")
    for name, value in {"lang": "de", "data-theme": "dark", "data-tiles": "large"}.items():
        expect(phone.locator("html")).to_have_attribute(name, value)


def test_no_button_shows_before_its_script_has_arrived(page, server):
    held = []
    page.route("**/settings.js", lambda route: held.append(route))
    page.goto(server.url, wait_until="commit")
    page.wait_for_function("() => document.readyState === 'interactive'", polling=20)
    page.evaluate("() => { requestAnimationFrame(() => { window.drawn = true }) }")
    assert not page.evaluate("new Promise((done) => setTimeout(() => done(window.drawn), 200))")
    for route in held:
        route.continue_()
    page.wait_for_function("() => window.drawn", polling=20)


def test_one_device_has_no_clock_unless_one_is_chosen(page, server):
    for company, clock in (("device", "none"), ("friends", "turn")):
        page.goto(f"{server.url}/new?with={company}")
        expect(page.get_by_label("Clock")).to_have_value(clock)


def test_a_match_that_was_ended_in_its_first_round_offers_no_replay(page, server):
    open_room(page, server, bots=[None], start=True, rules=ONE_DRAW_MATCH)
    expect(page.locator("[data-control=draw]")).to_contain_class("primary")
    draw(page)
    expect(page.get_by_role("dialog", name="Scores")).to_be_visible()
    open_room(page, server, "Bo", bots=[None], start=True)
    expect(rack_tiles(page)).to_have_count(14)
    from_menu(page, "End the match")
    button(page.get_by_role("dialog", name="End the match?"), "End the match").click()
    expect(page.get_by_role("dialog", name="Scores")).to_be_visible()
    page.goto(f"{server.url}/replay")
    expect(page.locator("#rooms a")).to_have_text([re.compile("Ann and Widget.*Sabra · ")])
