import json

import pytest
from playwright.sync_api import expect

from tests.browser.audits import assert_accessible, assert_fits
from tests.browser.gestures import tap
from tests.browser.hosts import ServerHost, site_only_in_long_runs
from tests.cli.running import run
from tests.records.sheets.workbooks import xlsx

pytestmark = pytest.mark.slow

SPY_ON_WAKE_LOCK = """
window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: async () => locks-- });
"""
LIKE_SAFARI = """
navigator.audioSession = { type: "auto" };
let asked = 0;
navigator.wakeLock.request = async () => {
  if (asked++ === 0) throw new DOMException("", "NotAllowedError");
  return { release: async () => {} };
};
"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, *names):
    for name in names:
        button(page, name).click()


def expect_totals(page, *totals):
    expect(page.locator("#rounds tfoot td")).to_have_text(list(totals))


def test_a_match_is_scored_watched_corrected_and_exported(phone, page, host, tmp_path):
    phone.goto(host.address("/score"))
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

    # With no network, a second tab follows the sheet.
    page = page if host.networked else phone.context.new_page()
    page.goto(phone.url)
    expect_totals(page, "+48", "−35", "−13")
    expect(page.get_by_text("You are watching")).to_have_count(int(host.networked))
    expect(button(page, "Correct round 1")).to_have_count(int(not host.networked))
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
    page.keyboard.press("Escape")
    content = "Friday\r\nZoë;Bo\r\n5;−5\r\nThe end".encode("utf-16")
    upload(page, "sheet.csv", content)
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


def upload(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.locator("[type=file]").set_input_files(file)


@site_only_in_long_runs
def test_the_preview_says_how_a_file_was_read_and_lets_that_be_changed(phone, host):
    phone.goto(host.address("/score"))
    press(phone, "Import")
    upload(phone, "book.xlsx", xlsx("North,South\n0,5"))
    preview = phone.locator(".preview")
    expect(preview).to_contain_text("The players are North and South.")
    phone.keyboard.press("Escape")

    upload(phone, "el.csv", "Dk;Kuzey;Doğu;Ege\n9;0;2;90\n7;10;0;5".encode("cp1254"))
    expect(preview).to_contain_text("The players are Dk, Kuzey, Doðu and Ege.")
    preview.get_by_text("Read it differently").tap()
    preview.get_by_label("Encoding").select_option("cp1254")
    expect(preview).to_contain_text("Doğu and Ege.")
    preview.get_by_label("Dk").uncheck()
    expect(preview.get_by_role("heading", name="Kuzey leads")).to_be_visible()
    expect(preview).to_contain_text("Rules: Standard. The winner gains what the others lose.")
    preview.get_by_label("The numbers are").select_option("scores")
    expect(preview.get_by_role("heading", name="Ege leads")).to_be_visible()
    preview.get_by_label("The numbers are").select_option("")
    preview.get_by_text("Change the rules").tap()
    preview.get_by_label("Round score").select_option("leftovers")
    expect(preview.get_by_role("heading", name="Doğu leads")).to_be_visible()
    assert_fits(phone)
    assert_accessible(phone)

    press(phone, "Keep this sheet")
    expect_totals(phone, "10", "2", "95")
    expect(phone.locator("#status")).to_contain_text("Lowest total wins")
    expect(phone.locator("#standings b")).to_have_text(["Doğu", "Kuzey", "Ege"])
    heights = [float(name.get_attribute("y")) for name in phone.locator(".chart-name").all()]
    assert heights[1] < heights[0] < heights[2]


def test_a_retry_after_a_lost_reply_blames_nobody_and_does_nothing_twice(page, server):
    def lose_the_reply(route):
        if route.request.method != "PUT":
            return route.fallback()
        route.fetch()
        route.abort()
        return page.unroute("**/api/sheets/*")

    ServerHost(server).open_sheet(page, rules={"match_end": "host"}, rounds=[{"scores": [3, -3]}])
    page.route("**/api/sheets/*", lose_the_reply)
    press(page, "Score the round", "Ann", "5", "Save")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect_totals(page, "+8", "−8")
    press(page, "2", "Save")
    expect_totals(page, "+10", "−10")

    page.route("**/api/sheets/*", lose_the_reply)
    press(page, "Correct round 1", "Delete this round", "Delete")
    expect_totals(page, "+7", "−7")
    press(page, "Delete this round", "Delete")
    expect(page.locator("dialog")).to_have_count(0)
    expect_totals(page, "+7", "−7")


def test_a_timer_follows_a_round_that_another_device_scored(phone, server):
    ServerHost(server).open_sheet(phone, rules={"turn_seconds": 86_400})
    press(phone, "Timer")
    face = phone.locator(".timer-button")
    face.tap()
    expect(face).to_contain_text("Ann")
    address = phone.url.replace("/score/", "/api/sheets/")
    sheet = phone.request.get(address).json()["sheet"] | {"rounds": [{"scores": [5, -5]}]}
    phone.request.put(address, data={"version": 1, "sheet": sheet})
    expect(face).to_have_text("Bo1 dayTap to start round 2")


def test_names_that_begin_alike_stay_apart_and_print_whole_without_buttons(phone, server):
    players = ["Alexander", "Alexandra", "Bo", "Cy"]
    ServerHost(server).open_sheet(phone, players=players, rounds=[{"scores": [3, -1, -1, -1]}])
    expect(phone.locator(".short-name")).to_have_text(["Ale…er", "Ale…ra", "Bo", "Cy"])
    phone.emulate_media(media="print")
    expect(phone.locator(":is(button, a):has(.icon:visible):visible")).to_have_count(0)
    assert phone.locator(".whole-name").first.bounding_box()["width"] > 20


def test_a_second_tap_on_the_last_save_does_not_start_a_rematch(phone, server):
    ServerHost(server).open_sheet(phone, rules={"rounds": 1})
    press(phone, "Score the round", "Ann", "5")
    # Slowed down, the wait cannot end before the second tap, however busy the machine is.
    devtools = phone.context.new_cdp_session(phone)
    box = button(phone, "Save").bounding_box()
    finger = {"x": box["x"] + box["width"] - 20, "y": box["y"] + box["height"] / 2}
    phone.evaluate("window.pressed = []")
    phone.evaluate("addEventListener('click', ({ target }) => pressed.push(target.textContent))")
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0.01})
    tap(phone, finger)
    expect(phone.locator("dialog")).to_have_count(0)
    under = button(phone, "Rematch").bounding_box()
    assert under["y"] < finger["y"] < under["y"] + under["height"]
    tap(phone, finger)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    assert phone.evaluate("pressed") == ["Save"]
    press(phone, "Rematch")
    expect(phone.get_by_role("heading", name="Round 1 of 1")).to_be_visible()


@pytest.mark.long
def test_house_rules_ask_for_more_and_a_keyboard_is_enough(page, server):
    rules = {"preset": "five-hundred", "never_opened": "flat", "target": 100}
    ServerHost(server).open_sheet(page, players=["Ann", "Bo", "Cy"], rules=rules)
    press(page, "Score the round", "Ann")
    page.get_by_label("Whether Cy had opened").select_option("could")
    page.get_by_label("Laid by Ann").focus()
    page.keyboard.type("120\n7\n45\n")
    expect_totals(page, "+120", "+38", "−200")
    press(page, "Play on")
    expect(page.get_by_role("heading", name="Round 2")).to_be_visible()


@site_only_in_long_runs
def test_the_timer_passes_warns_runs_out_and_keeps_the_screen_awake(phone, host):
    phone.clock.install(time=0)
    phone.clock.pause_at(1000)
    phone.add_init_script(SPY_ON_WAKE_LOCK)
    rules = {"clock": "bank", "bank_seconds": 60, "delay_seconds": 10}
    host.open_sheet(phone, rules=rules, first_starter=1)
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


def test_a_refused_wake_lock_is_said_and_asked_for_at_the_next_tap(phone, server):
    phone.add_init_script(LIKE_SAFARI)
    ServerHost(server).open_sheet(phone)
    press(phone, "Timer")
    expect(phone.get_by_text("The screen may lock")).to_be_visible()
    assert phone.evaluate("navigator.audioSession.type") == "playback"
    phone.locator(".timer-button").tap()
    expect(phone.get_by_text("The screen may lock")).to_be_hidden()
    press(phone, "Close")
    phone.wait_for_function("() => navigator.audioSession.type === 'auto'")


@pytest.mark.long
@pytest.mark.parametrize("on_ios", [False, True])
def test_without_a_wake_lock_the_timer_plays_a_video(phone, server, on_ios):
    phone.add_init_script("delete Navigator.prototype.wakeLock")
    if on_ios:
        phone.add_init_script("navigator.standalone = false")
    ServerHost(server).open_sheet(phone)
    press(phone, "Timer")
    phone.wait_for_function("() => document.querySelector('video').currentTime > 0")
    has_sound = "(video) => !video.muted && video.srcObject.getAudioTracks().length === 1"
    assert phone.locator("video").evaluate(has_sound) == on_ios
    expect(phone.get_by_text("The screen may lock")).to_be_visible()
    press(phone, "Close")
    expect(phone.locator("video")).to_have_count(0)
