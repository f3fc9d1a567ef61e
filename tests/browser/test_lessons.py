from playwright.sync_api import expect

from rummi.coach.lessons import LESSONS
from rummi.solver import solve
from tests.browser.audits import assert_accessible, assert_fits
from tests.browser.gestures import build_table, free_felt, on_rack, press, rack_of, tap


def test_a_newcomer_is_led_through_the_first_two_lessons_on_a_phone(server, phone):
    phone.goto(f"{server.url}/learn")
    assert_accessible(phone)
    assert_fits(phone)
    phone.get_by_role("link", name="Runs and groups").click()
    expect(phone.get_by_role("img", name="blue 6, blue 7, blue 8, blue 9")).to_be_visible()
    assert_accessible(phone)
    for lesson in LESSONS[:2]:
        phone.get_by_role("button", name="Try it").click()
        for task in lesson.tasks:
            expect(phone.locator("#task")).to_have_text(str(task.ask))
            for row in [] if task.draws else solve(task.exercise.position).table:
                tap(phone, *(on_rack(phone, str(tile)) for tile in row), free_felt(phone))
            press(phone, "draw" if task.draws else "done")
            expect(phone.locator("#task")).to_contain_text(str(task.praise))
            assert task.draws is None or task.draws in rack_of(phone)
            assert_fits(phone)
            phone.locator(".study-next > :visible").click()
    expect(phone.get_by_role("heading", name="Adding to sets")).to_be_visible()
    phone.get_by_role("link", name="All lessons").click()
    expect(phone.locator(".lesson-card.finished")).to_have_count(2)
    expect(phone.locator(".lesson-card.next")).to_contain_text("Adding to sets")


def test_a_wrong_answer_is_explained_and_can_be_put_right(server, page):
    page.goto(f"{server.url}/learn/rearranging#3")
    expect(page.locator(".board-set")).to_have_count(1)
    build_table(page, "b8 b9 b10 b11")
    press(page, "done")
    expect(page.locator(".board-note")).to_have_text("That is legal, but you can lay 2 more tiles.")
    assert_accessible(page)
    build_table(page, "k8 o8 b8, b9 b10 b11")
    press(page, "done")
    expect(page.locator("#task")).to_contain_text("Well done.")
    expect(page.get_by_role("button", name="Task 3, solved")).to_be_visible()
