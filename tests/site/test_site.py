"""What only the site has: its way in, and what it does not offer."""

from os.path import getsize

import pytest
from playwright.sync_api import expect

from tests.browser.audits import assert_accessible, assert_fits
from tests.browser.chromium import INSECURE_LOOPBACK
from tests.browser.room_steps import button, close_dialog, from_menu
from tests.site.files import version_of, zipped_size
from tests.site.visits import expect_caching

pytestmark = pytest.mark.site

MATCH_BYTES = 10_000_000
# What web space compresses without being told to.
TEXT = {".html", ".css", ".js", ".mjs", ".json", ".svg", ".txt"}


def test_all_that_a_match_needs_is_small(site_folder):
    """It counts every script and style, one language, and the engine but for what reads files.

    test_caching.py holds that a match fetches nothing of the photo reader.
    """
    pages = [site_folder / path for path in ("index.html", "de/index.html", "de/table.html")]
    files = [path for path in (site_folder / version_of(site_folder)).rglob("*") if path.is_file()]
    files = [path for path in files if path.parts[-3:-1] != ("engine", "photos")]
    files = pages + [path for path in files if "calamine" not in path.name]
    catalogues = sorted((path for path in files if path.suffix == ".bin"), key=getsize)
    files = [path for path in files if path not in catalogues[:-1]]
    packed = [path for path in files if path.suffix in TEXT | {".wasm"}]
    rest = sum(path.stat().st_size for path in files if path not in packed)
    assert any(path.suffix == ".wasm" for path in files)
    assert zipped_size(*packed) + rest < MATCH_BYTES


def test_the_browsers_language_holds_until_another_is_chosen(new_page, seeded_site):
    page = new_page(locale="de-AT")
    page.goto(seeded_site.url + "no/such/page")
    expect(page.get_by_role("heading", name="Hier ist nichts")).to_be_visible()
    page.goto(seeded_site.url)
    expect(page).to_have_url(seeded_site.url + "de/")
    page.goto(seeded_site.url + "de/learn-sets.html#1")
    button(page, "Einstellungen").click()
    page.get_by_label("Sprache").select_option("English")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert page.evaluate("location.href") == seeded_site.url + "en/learn-sets.html#1"
    page.go_back()
    expect(page).to_have_url(seeded_site.url + "en/")
    page.goto(seeded_site.url)
    expect(page).to_have_url(seeded_site.url + "en/")

    italian = new_page(locale="it")
    italian.goto(seeded_site.url)
    expect(italian).to_have_url(seeded_site.url + "en/")


def test_nothing_that_needs_another_device_is_offered(phone, seeded_site):
    phone.goto(seeded_site.url)
    expect(phone.get_by_text("To play with friends on other devices")).to_be_visible()
    expect(phone.get_by_label("Join a table")).to_have_count(0)
    assert_fits(phone)
    assert_accessible(phone)
    phone.get_by_role("link", name="Play on one device").tap()
    expect(phone.get_by_label("One device")).to_be_checked()
    expect(phone.get_by_label("Friends online")).to_have_count(0)
    phone.get_by_label("Your name").fill("Ann")
    phone.get_by_label("Player 2").fill("Bo")
    button(phone, "Start the match").tap()
    expect(button(phone, "I am")).to_be_visible()

    phone.locator("#open-menu").tap()
    expect(button(phone, "Players")).to_be_visible()
    expect(button(phone, "Invite")).to_have_count(0)
    close_dialog(phone)
    from_menu(phone, "Players")
    button(phone, "Options for Bo").tap()
    choices = phone.get_by_role("dialog", name="Bo", exact=True).locator(".dialog-body button")
    expect(choices).to_contain_text(["Let a bot stand in", "Change name", "Leave the table"])
    expect(choices).to_have_count(3)

    phone.goto(seeded_site.url + "en/score.html")
    button(phone, "Start a new sheet").tap()
    expect(button(phone, "Score the round")).to_be_visible()
    expect(button(phone, "Share")).to_have_count(0)
    button(phone, "More").tap()
    expect(button(phone, "Delete this sheet")).to_be_visible()
    expect(button(phone, "another device")).to_have_count(0)

    phone.goto(seeded_site.url + "en/licences.html")
    expect(phone.get_by_text("Mozilla Public License").first).to_be_visible()
    assert_fits(phone)
    assert_accessible(phone)


def test_a_link_from_another_device_says_why_it_leads_nowhere(page, seeded_site):
    for name in ("table", "sheet"):
        page.goto(f"{seeded_site.url}en/{name}.html?code=222222")
        expect(page.get_by_role("alert")).to_contain_text("There is no")
    page.get_by_role("link", name="First page").click()
    expect(button(page, "Play now")).to_be_visible()


def test_plain_http_plays_and_says_why_not_offline(page, seeded_site):
    page.goto(seeded_site.url.replace("127.0.0.1", INSECURE_LOOPBACK))
    expect_caching(page, "insecure")
    expect(page.locator("#caching")).to_contain_text("https")
    button(page, "Play now").click()
    expect(page.locator(".board-slots .tile")).to_have_count(14)
