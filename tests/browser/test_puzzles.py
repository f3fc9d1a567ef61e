import json

import pytest
from playwright.sync_api import expect

from rummi.coach.hints import hint_for
from rummi.coach.puzzles import make_puzzle
from rummi.solver import solve
from tests.browser.audits import assert_accessible, assert_fits
from tests.browser.chromium import PHONE
from tests.browser.gestures import drag, free_felt, on_rack, press, rack_of, read_board, table_of
from tests.browser.hosts import site_only_in_long_runs
from tests.browser.room_steps import button

pytestmark = pytest.mark.slow

EASY = make_puzzle("easy", 3)


def open_easy(page, host):
    page.goto(host.address("/puzzles?grade=easy&number=3"))
    expect(page.locator("#task")).to_contain_text("You will have to break 1 set.")


def solve_easy(page):
    press(page, "help")
    page.get_by_label("The sets to make").fill(str(solve(EASY.position).table))
    button(page, "Lay and end the turn").click()


def begin(page):
    """Lays a tile of the rack, and returns the table."""
    expect(page.locator(".board-slots .tile").first).to_be_visible()
    given = table_of(page)
    drag(page, read_board(page)["rack"][0], free_felt(page))
    assert table_of(page) != given
    return table_of(page)


def test_everyone_gets_the_same_daily_puzzle_and_hints_lead_to_its_solution(server, page, phone):
    days = []
    for each in (page, phone):
        with each.expect_response("**/api/puzzles/daily") as answer:
            each.goto(f"{server.url}/puzzles")
        days.append(answer.value.json()["day"])
        expect(each.locator("#task")).to_contain_text("Lay all your tiles")
    assert days[0] != days[1] or table_of(page) == table_of(phone)
    assert_accessible(phone)
    assert_fits(phone)
    for text in ("You can play all your tiles", "Look at your"):
        press(phone, "hint")
        expect(phone.locator(".board-note")).to_contain_text(text)
    press(phone, "hint")
    phone.get_by_role("button", name="Show me").click()
    press(phone, "done")
    expect(phone.locator("#task")).to_contain_text("That is how it goes.")


def test_the_board_fits_the_narrowest_phone(server, new_page):
    phone = new_page(PHONE, viewport={"width": 320, "height": 568})
    open_easy(phone, server)
    # The frame clips the board, so the page itself would not show an excess.
    assert phone.locator(".board-felt").bounding_box()["width"] <= 320


@site_only_in_long_runs
def test_a_numbered_puzzle_is_solved_counted_and_followed_by_another(host, page):
    open_easy(page, host)
    assert sorted(rack_of(page).split()) == sorted(map(str, EASY.position.rack))
    solve_easy(page)
    expect(page.locator("#task")).to_have_text("Solved! That was your first of this grade.")
    page.get_by_role("button", name="Another puzzle").click()
    expect(page.locator("#task")).to_contain_text("You will have to break 1 set.")
    following = table_of(page)
    page.reload()
    expect(page.locator("#task")).to_contain_text("Lay all your tiles")
    assert table_of(page) == following
    page.go_back()
    expect(page.locator("#task")).to_contain_text("You have solved this one")
    solve_easy(page)
    expect(page.locator("#task")).to_have_text("Solved again! A puzzle counts only once.")


def test_hints_go_on_from_the_laid_tiles_and_shown_steps_are_not_forgotten(server, page):
    open_easy(page, server)
    first = str(hint_for(EASY.position, 2).tiles)
    drag(page, on_rack(page, first), free_felt(page))
    for text in ("Hint 1 of 3", "then the puzzle does not count"):
        press(page, "hint")
        expect(page.locator(".board-note")).to_contain_text(text)
    expect(page.locator(".board-slots .spotlit")).not_to_have_attribute("data-face", first)
    press(page, "hint")
    button(page, "Show me").click()
    press(page, "done")
    expect(page.locator("#task")).to_contain_text("That is how it goes.")
    page.reload()
    expect(page.locator("#task")).to_contain_text("You have seen the steps")
    solve_easy(page)
    expect(page.locator("#task")).to_contain_text("That is how it goes.")


def test_half_made_turns_outlast_other_puzzles_and_lessons(server, page):
    open_easy(page, server)
    given, puzzle = table_of(page), begin(page)
    page.goto(f"{server.url}/learn/rearranging#1")
    lesson = begin(page)
    page.goto(f"{server.url}/puzzles?grade=easy&number=4")
    begin(page)
    page.goto(f"{server.url}/puzzles?grade=easy")
    expect(page.locator("#task")).to_contain_text("Lay all your tiles")
    assert table_of(page) == puzzle
    press(page, "reset")
    assert table_of(page) == given
    page.goto(f"{server.url}/learn/rearranging#1")
    expect(page.locator(".board-set")).to_have_count(len(lesson))
    assert table_of(page) == lesson


def test_what_the_first_release_kept_is_read(server, page):
    table, rack = EASY.position.table, EASY.position.rack
    draft = {"table": f"{table}, {rack[0]}"}
    kept = {
        "rummi.practice.1": json.dumps(
            {"position": f"{table} / {rack}", "hints": 3, "draft": draft}
        ),
        "rummi.learning.1": json.dumps({"puzzle.easy": 3, "solved.easy": 7}),
    }
    page.goto(f"{server.url}/learn")
    page.evaluate("(kept) => Object.assign(localStorage, kept)", kept)
    page.goto(f"{server.url}/puzzles?grade=easy")
    expect(page.locator("#task")).to_contain_text("You have seen the steps")
    assert table_of(page) == sorted(draft["table"].split(", "))
