"""My record in the static site, where ratings are worked out under Pyodide."""

import pytest
from playwright.sync_api import expect

from tests.browser.room_steps import button, draw
from tests.browser.test_me import figure
from tests.house_rules import ONE_DRAW_MATCH

pytestmark = [pytest.mark.site, pytest.mark.slow]


def test_a_match_is_rated_shown_without_python_and_deleted(site, phone):
    phone.context.set_default_timeout(120_000)
    phone.goto(site.url + "en/")
    match = {"game": "sabra", "rules": {**ONE_DRAW_MATCH, "clock": "none"}, "bots": ["easy"]}
    kept = {"quick-match": {**match, "start": True}, "learning.1": {"solved.easy": 3}}
    phone.evaluate(
        """async (kept) => {
          const { href } = document.querySelector("link[href$='site/storage.js']");
          const { save } = await import(href);
          for (const key in kept) save(key, kept[key]);
        }""",
        kept,
    )
    button(phone, "Play now").click()
    draw(phone)
    rating = phone.locator(".rating-note b").inner_text()
    phone.locator(".rating-note").click()
    expect(phone.locator(".rating p")).to_have_text(rating)
    expect(figure(phone, "Easy puzzles")).to_have_text("3")
    expect(phone.locator("#devices")).to_be_hidden()

    without_python = phone.context.new_page()
    without_python.add_init_script("Worker = class { postMessage() {} addEventListener() {} }")
    without_python.goto(site.url + "en/")
    expect(without_python.locator("#suggestion")).to_contain_text(rating)
    without_python.close()

    button(phone, "Delete").click()
    button(phone, "Delete everything").click()
    expect(phone.locator("#record")).to_contain_text("starts with your first match")
    phone.reload()
    expect(figure(phone, "Easy puzzles")).to_have_text("0")
