from playwright.sync_api import expect

from rummi.coach.puzzles import make_puzzle
from rummi.solver import solve
from tests.browser.audits import assert_accessible, assert_fits
from tests.browser.gestures import drag, free_felt, press, rack_of, read_board, table_of


def test_everyone_gets_the_same_daily_puzzle_and_hints_lead_to_its_solution(server, page, phone):
    days = []
    for each in (page, phone):
        with each.expect_response("**/api/puzzles/daily") as answer:
            each.goto(f"{server.url}/puzzles")
        days.append(answer.value.json()["day"])
        expect(each.locator("#task")).to_contain_text("Go out in this turn.")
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


def test_a_numbered_puzzle_is_solved_counted_and_followed_by_another(server, page):
    puzzle = make_puzzle("easy", 3)
    page.goto(f"{server.url}/puzzles?grade=easy&number=3")
    expect(page.locator("#task")).to_contain_text("You will have to break 1 set.")
    assert sorted(rack_of(page).split()) == sorted(map(str, puzzle.position.rack))
    press(page, "help")
    page.get_by_label("The sets to make").fill(str(solve(puzzle.position).table))
    page.get_by_role("button", name="Lay and end the turn").click()
    expect(page.locator("#task")).to_have_text("Solved! That was your first of this grade.")
    page.get_by_role("button", name="Another puzzle").click()
    expect(page.locator("#task")).to_contain_text("You will have to break 1 set.")
    following = table_of(page)
    page.reload()
    expect(page.locator("#task")).to_contain_text("Go out in this turn.")
    assert table_of(page) == following


def test_a_half_solved_puzzle_outlasts_a_reload(server, page):
    page.goto(f"{server.url}/puzzles?grade=easy&number=3")
    expect(page.locator("#task")).to_contain_text("Go out in this turn.")
    given = table_of(page)
    drag(page, read_board(page)["rack"][0], free_felt(page))
    begun = table_of(page)
    assert begun != given
    page.reload()
    expect(page.locator("#task")).to_contain_text("Go out in this turn.")
    assert table_of(page) == begun
    press(page, "reset")
    assert table_of(page) == given
