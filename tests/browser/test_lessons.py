import pytest
from playwright.sync_api import expect

from rummi.coach.lessons import LESSONS
from rummi.solver import solve
from tests.browser.audits import assert_accessible, assert_fits
from tests.browser.gestures import build_table, free_felt, on_rack, press, rack_of, swipe, tap
from tests.browser.hosts import site_only_in_long_runs

SETS, OPENING, *LATER = LESSONS


@site_only_in_long_runs
def test_a_newcomer_is_led_through_a_lesson_on_a_phone(host, phone):
    phone.goto(host.address("/learn"))
    assert_accessible(phone)
    assert_fits(phone)
    phone.get_by_role("link", name="The opening").click()
    expect(phone.get_by_role("img", name="black 10, blue 10, orange 10")).to_be_visible()
    assert_accessible(phone)
    for task in OPENING.tasks:
        phone.locator(".study-next > :visible").click()
        expect(phone.locator("#task")).to_have_text(str(task.ask))
        for row in [] if task.draws else solve(task.exercise.position).table:
            tap(phone, *(on_rack(phone, str(tile)) for tile in row), free_felt(phone))
        press(phone, "draw" if task.draws else "done")
        expect(phone.locator("#task")).to_contain_text(str(task.praise))
    assert "b12" in rack_of(phone)
    assert_fits(phone)
    onward = phone.get_by_role("link", name="Next lesson")
    expect(onward).to_have_js_property("href", host.address("/learn/adding"))
    phone.get_by_role("link", name="All lessons").click()
    expect(phone.locator(".lesson-card.finished")).to_contain_text("The opening")
    expect(phone.locator(".lesson-card.next")).to_contain_text("Runs and groups")


@site_only_in_long_runs
def test_a_wrong_answer_is_explained_and_can_be_put_right(host, page):
    page.goto(host.address("/learn/rearranging#3"))
    expect(page.locator(".board-set")).to_have_count(1)
    build_table(page, "b8 b9 b10 b11")
    press(page, "done")
    expect(page.locator(".board-note")).to_have_text("That is legal, but you can lay 2 more tiles.")
    assert_accessible(page)
    build_table(page, "k8 o8 b8, b9 b10 b11")
    press(page, "done")
    expect(page.locator("#task")).to_contain_text("Well done.")
    expect(page.get_by_role("button", name="Task 3, solved")).to_be_visible()


def test_the_lesson_on_holding_refuses_a_gift(server, page):
    page.goto(f"{server.url}/learn/holding#2")
    expect(page.locator(".board-set")).to_have_count(2)
    build_table(page, "r5 r6 r7 r8, k12 b12 o12")
    press(page, "done")
    expect(page.locator(".board-note")).to_contain_text("gives away tiles that you could keep")
    press(page, "reset")
    press(page, "draw")
    expect(page.locator("#task")).to_contain_text("would have let them out")


@pytest.mark.long
@pytest.mark.parametrize("lesson", [SETS, *LATER], ids=lambda lesson: lesson.name)
def test_the_other_lessons_can_be_finished_by_finger(server, phone, lesson):
    phone.goto(f"{server.url}/learn/{lesson.name}")
    for task in lesson.tasks:
        phone.locator(".study-next > :visible").click()
        expect(phone.locator("#task")).to_have_text(str(task.ask))
        if play := solve(task.exercise.position, keep=task.keep):
            build_table(phone, str(play.table), swipe)
        press(phone, "done" if play else "draw")
        expect(phone.locator("#task")).to_contain_text(str(task.praise))
