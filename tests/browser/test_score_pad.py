import json

import pytest
from playwright.sync_api import expect

from tests.browser.audits import assert_accessible, assert_fits
from tests.cli.running import run

SPY_ON_WAKE_LOCK = """
window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: async () => locks-- });
"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, *names):
    for name in names:
        button(page, name).click()


def expect_totals(page, *totals):
    expect(page.locator("#rounds tfoot td")).to_have_text(list(totals))


def open_sheet(page, server, **sheet):
    made = page.request.post(f"{server.url}/api/sheets", data={"players": ["Ann", "Bo"], **sheet})
    page.goto(f"{server.url}/score/{made.json()['code']}")


def test_a_match_is_scored_watched_corrected_and_exported(phone, page, server, tmp_path):
    phone.goto(f"{server.url}/score")
    for number, name in enumerate(["Ann", "<b>Bo</b>", "=Cy"], start=1):
        phone.get_by_label(f"Player {number}", exact=True).fill(name)
    phone.get_by_label("Who starts").select_option("=Cy")
    phone.get_by_label("The match ends").select_option("rounds")
    phone.get_by_label("Rounds", exact=True).fill("2")
    assert_accessible(phone)
    press(phone, "Start a new sheet", "Score the round", "Ann", "5", "joker", "Next")
    phone.reload()  # The half-entered round is kept.
    press(phone, "Score the round", "Next", "12", "Take back", "13")
    assert_fits(phone)
    assert_accessible(phone)
    press(phone, "Save")
    expect_totals(phone, "+48", "−35", "−13")
    expect(phone.locator("#status")).to_have_text("Ann starts")

    page.goto(phone.url)
    expect(page.get_by_text("You are watching")).to_be_visible()
    expect(button(page, "Correct round 1")).to_have_count(0)
    press(phone, "Score the round", "Nobody: the round was blocked")
    phone.get_by_label("Sum", exact=True).tap()
    press(phone, "3", "0", "Next", "3", "Next", "3", "Save")
    expect(phone.get_by_role("alert")).to_contain_text("<b>Bo</b> and =Cy tie on 3")
    press(phone, "Take back", "1", "0", "Save")
    expect(phone.get_by_role("heading", name="Ann wins")).to_be_visible()

    press(phone, "Correct round 1", "Ann went out", "=Cy", "7", "Save")
    expect_totals(page, "−34", "−1", "+35")
    expect(page.get_by_role("heading", name="=Cy wins")).to_be_visible()
    expect(page.locator(".chart-name")).to_have_text(["Ann", "<b>Bo</b>", "=Cy"])
    assert_fits(phone)
    assert_accessible(phone)

    press(page, "More")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export as CSV").click()
    download.value.save_as(tmp_path / "sheet.csv")
    answer = json.loads(run("score", str(tmp_path / "sheet.csv"), "--json")[1])
    assert answer == {"totals": {"Ann": -34, "<b>Bo</b>": -1, "=Cy": 35}, "winners": ["=Cy"]}


def test_an_imported_sheet_is_kept_on_two_devices(page, phone, server):
    page.goto(f"{server.url}/score")
    press(page, "Import")
    page.get_by_label("Or paste it here").fill("Zoë\tBo\n5\t−4")
    press(page, "Read the text")
    expect(page.locator("dialog .error")).to_contain_text("Line 2 (round 1): The scores do not")
    content = "Friday\r\nZoë;Bo\r\n5;−5\r\nThe end".encode("utf-16")
    page.locator("[type=file]").set_input_files(
        {"name": "sheet.csv", "mimeType": "text/csv", "buffer": content}
    )
    expect(page.get_by_text("Line 4 was skipped")).to_be_visible()
    press(page, "Keep this sheet", "More", "Keep score on another device")
    phone.goto(page.get_by_role("textbox", name="Link to keep score").input_value())
    press(page, "Close", "Correct round 1")

    press(phone, "Correct round 1", "9")
    phone.get_by_label("Bo’s score").tap()
    press(phone, "9", "Save")
    expect_totals(page, "+9", "−9")
    assert "token" not in phone.evaluate("location.href")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("just changed on another device")


@pytest.mark.long
def test_house_rules_ask_for_more_and_a_keyboard_is_enough(page, server):
    rules = {"preset": "five-hundred", "never_opened": "flat", "target": 100}
    open_sheet(page, server, players=["Ann", "Bo", "Cy"], rules=rules)
    press(page, "Score the round", "Ann")
    page.get_by_label("Whether Cy had opened").select_option("could")
    page.get_by_label("Laid by Ann").focus()
    page.keyboard.type("120\n7\n45\n")
    expect_totals(page, "+120", "+38", "−200")
    press(page, "Play on")
    expect(page.get_by_role("heading", name="Round 2")).to_be_visible()


def test_the_timer_passes_warns_runs_out_and_keeps_the_screen_awake(phone, server):
    phone.clock.install(time=0)
    phone.clock.pause_at(1000)
    phone.add_init_script(SPY_ON_WAKE_LOCK)
    rules = {"clock": "bank", "bank_seconds": 60, "delay_seconds": 10}
    open_sheet(phone, server, rules=rules, first_starter=1)
    timer, face = phone.locator(".timer"), phone.locator(".timer-button")
    press(phone, "Timer")
    face.tap()
    phone.clock.fast_forward(30_000)
    expect(face).to_have_text("Bo0:40Tap to pass to Ann")
    face.tap()
    face.tap()  # A bounce.
    phone.clock.fast_forward(56_000)
    expect(timer).to_have_attribute("data-phase", "warning")
    expect(phone.get_by_text("14 seconds left")).to_be_attached()

    phone.reload()
    press(phone, "Pause")
    phone.clock.fast_forward(600_000)
    expect(face).to_contain_text("Ann0:14Paused")
    face.tap()
    phone.clock.fast_forward(14_000)
    expect(face).to_contain_text("Time is up")
    face.tap()
    expect(face).to_contain_text("Bo0:50")
    phone.clock.resume()
    assert_accessible(phone)
    assert phone.evaluate("locks") == 1
    press(phone, "Round over")
    expect(phone.get_by_role("heading", name="Who went out?")).to_be_visible()
    phone.wait_for_function("() => locks === 0")


@pytest.mark.long
def test_without_a_wake_lock_the_timer_plays_a_video(phone, server):
    phone.add_init_script("delete Navigator.prototype.wakeLock")
    open_sheet(phone, server)
    press(phone, "Timer")
    phone.wait_for_function("() => document.querySelector('video').currentTime > 0")
    press(phone, "Close")
    expect(phone.locator("video")).to_have_count(0)
