"""Chromium made to stand in for an old browser, and for an app on an iPhone's home screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.room_steps import button, open_room

INSTALLED = "navigator.standalone = true;"
SHARE_SHEET = """navigator.share = async ({ files: [file] }) => {
  window.shared = [file.name, await file.text()];
  throw new DOMException("Closed", "AbortError");
};"""


def test_an_old_browser_gets_a_message_in_place_of_the_page(browser, server):
    # Not by `new_page`: behind the message, scripts may fail.
    with browser.new_context(locale="de", **PHONE) as context:
        context.add_init_script("delete Array.prototype.toSorted")
        page = context.new_page()
        for visit in (lambda: page.goto(server.url), lambda: open_room(page, server)):
            visit()
            expect(page.get_by_role("heading")).to_have_text("Dieser Browser ist zu alt für Rummi")
            expect(page.get_by_role("button")).to_have_count(0)


@pytest.fixture
def export(phone, server):
    """Taps a score sheet's download link in the home-screen app, and returns the file's address."""

    def tap(script):
        phone.add_init_script(INSTALLED + script)
        sheet = {"players": ["Ann", "Bo"], "rounds": [{"scores": [5, -5]}]}
        code = phone.request.post(f"{server.url}/api/sheets", data=sheet).json()["code"]
        phone.on("download", lambda _: pytest.fail("The link was followed."))
        phone.goto(f"{server.url}/score/{code}")
        button(phone, "More").click()
        phone.get_by_role("link", name="Export as CSV").click()
        return f"{phone.url}/sheet.csv?separator=%2C"

    return tap


def test_the_home_screen_app_saves_through_the_share_sheet(phone, export):
    export(SHARE_SHEET)
    phone.wait_for_function("() => window.shared")
    name, text = phone.evaluate("shared")
    assert name == f"rummi-scores-{phone.url.rpartition('/')[2]}.csv"
    assert "Ann" in text
    expect(phone.get_by_role("dialog", name="Save the file")).to_have_count(0)


def test_without_a_share_sheet_it_gives_a_link_that_works_elsewhere(phone, page, export):
    address = export("navigator.share = undefined;")
    expect(phone.get_by_label("Link to the file")).to_have_value(address)
    assert "Ann" in page.request.get(address).text()
