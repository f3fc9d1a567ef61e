"""Where people share a device, a rack shows only to its owner."""

import pytest
from playwright.sync_api import expect

from rummi.games.catalog import GAMES
from tests.browser.audits import assert_accessible, assert_fits
from tests.browser.hosts import ServerHost, site_only_in_long_runs
from tests.browser.room_steps import (
    button,
    close_dialog,
    draw,
    expect_faces,
    expect_turn,
    faces,
    from_menu,
    from_seat,
    open_room,
    rack_tiles,
    sit_down,
    wind_clock,
)
from tests.house_rules import ONE_DRAW
from tests.server.client import eventually

pytestmark = pytest.mark.slow


def lift(page, host, name):
    button(page, f"I am {name}").click()
    room = host.room(page)
    expect_faces(rack_tiles(page), str(room.state.racks[room.names.index(name)]).split())


def expect_covered(page, host):
    """The table shows, and the whole document has no tile that a watcher may not see."""
    expect(page.locator("#uncover")).to_be_visible()
    expect(page.locator("#surface .board")).to_be_visible()
    room = host.room(page)
    public = str(room.game.write_view(room.game.view(room.state, None)))
    words = public.replace("'", " ").replace(",", " ").split()
    # Okey pictures the false joker beside the indicator.
    assert set(faces(page.locator(".tile[data-face]"))) <= {"?", "J", *words}
    expect(rack_tiles(page)).to_have_count(0)
    assert "On the rack" not in page.content()


# The discard games share one board, so CI plays only one of them.
@pytest.mark.parametrize(
    "game",
    [g if g in ("sabra", "okey") else pytest.param(g, marks=pytest.mark.long) for g in GAMES],
)
def test_a_timeout_covers_the_rack_through_a_friends_turn_and_a_pause(new_page, server, game):
    shared, cy = new_page(), new_page()
    rules = {"clock": "turn", "turn_seconds": 3600}
    code = open_room(shared, server, rules=rules, game=game, companions=["Bo"])
    sit_down(cy, shared.url, "Cy")
    button(shared, "Start the match").click()
    expect(shared.locator("#uncover")).to_be_visible()
    while (state := server.room(code).state).to_move != 1:
        wind_clock(server, code, seconds_left=0)
        eventually(lambda: server.room(code).state.to_move != state.to_move)
    expect_turn(shared, "Bo")
    expect_covered(shared, ServerHost(server))

    lift(shared, ServerHost(server), "Bo")
    shared.locator("[data-control=help]").click()
    assert "On the rack" in shared.content()
    wind_clock(server, code, seconds_left=0)
    expect(shared.get_by_role("heading", name="Next on this device: Ann")).to_be_visible()
    expect_covered(shared, ServerHost(server))
    expect(shared.get_by_role("dialog")).to_have_count(0)

    lift(shared, ServerHost(server), "Ann")
    from_menu(shared, "Pause")
    expect_covered(shared, ServerHost(server))


@site_only_in_long_runs
def test_the_cover_outlasts_a_hint_a_reload_and_a_round(phone, host):
    host.open_room(phone, "Bo", ONE_DRAW, companions=["Ann"], hints=True, start=True)
    expect(button(phone, "I am Ann")).to_be_focused()
    assert_fits(phone)
    assert_accessible(phone)
    phone.keyboard.press("Enter")
    expect(rack_tiles(phone).and_(phone.locator(":focus"))).to_have_count(1)
    heard = phone.locator("#announcer p")
    count = heard.count()
    phone.locator("[data-control=hint]").click()
    expect(heard).not_to_have_count(count)
    from_menu(phone, "Cover my tiles")
    expect_covered(phone, host)
    expect(heard).to_have_count(0)

    lift(phone, host, "Ann")
    phone.reload()
    expect_covered(phone, host)
    lift(phone, host, "Ann")
    draw(phone)
    button(phone.get_by_role("dialog", name="Scores"), "Next round").click()
    expect(phone.locator("#announcer")).to_contain_text("Round 2")
    expect_covered(phone, host)


@pytest.mark.parametrize("how", ["moves", "leaves"])
def test_the_last_rack_stays_covered_when_the_other_player_goes(new_page, server, how):
    shared = new_page()
    open_room(shared, server, companions=["Bo"], bots=[None], start=True)
    lift(shared, ServerHost(server), "Ann")
    draw(shared)
    lift(shared, ServerHost(server), "Bo")
    shared.reload()
    from_menu(shared, "Players")
    if how == "moves":
        from_seat(shared, "Bo", "Move to another device")
        new_page().goto(shared.get_by_label("Private link to this seat").input_value())
        expect(shared.get_by_role("dialog", name="Move Bo")).to_have_count(0)
    else:
        from_seat(shared, "Bo", "Leave the table")
        button(shared.get_by_role("dialog", name="Leave the table: Bo?"), "Leave").click()
    close_dialog(shared)
    expect(button(shared, "I am Ann")).to_be_visible()
    expect_covered(shared, ServerHost(server))
    shared.reload()
    expect_covered(shared, ServerHost(server))
    lift(shared, ServerHost(server), "Ann")


def test_chat_is_signed_by_whoever_last_lifted_the_cover(new_page, server):
    shared, cy = new_page(), new_page()
    open_room(shared, server, companions=["Bo"])
    sit_down(cy, shared.url, "Cy")
    button(shared, "Start the match").click()
    for name in ("Ann", "Bo"):
        lift(shared, ServerHost(server), name)
        draw(shared)
    expect_turn(cy, "Cy")
    shared.reload()
    shared.get_by_placeholder("Bo says…").fill("Your go")
    shared.keyboard.press("Enter")
    expect(cy.locator("#chat-lines")).to_have_text("Bo Your go")
