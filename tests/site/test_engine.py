"""Starting Python in the browser, and what people are told when that fails."""

import pytest
from playwright.sync_api import expect

from scripts.site import engine
from scripts.site.build import _hashes
from tests.browser.chromium import PHONE
from tests.browser.room_steps import button, rack_tiles
from tests.site.engine_steps import in_script

pytestmark = pytest.mark.site

WASM = "**/pyodide.asm.wasm"


@pytest.fixture
def uncached(new_page):
    """Without the service worker, a test can stand between the page and the web space."""
    return new_page(PHONE, service_workers="block")


def test_play_now_waits_through_the_download_and_later_pages_use_the_snapshot(uncached, site):
    page, held = uncached, []
    page.context.route(WASM, lambda route: route.abort(), times=1)
    page.goto(site.url + "en/")
    expect(page.locator("#engine-progress")).to_contain_text("could not be downloaded")

    # Plain web space may not know the media type.
    page.context.route(WASM, lambda route: held.append(route), times=1)
    with page.context.expect_event("request", lambda request: request.url.endswith("asm.wasm")):
        button(page, "Try again").tap()
    expect(page.locator("#engine-progress progress")).not_to_have_attribute("value", "0")
    assert in_script(page, "host.js", "({ host }) => host.rooms.mine()") == []
    button(page, "Play now").tap()
    held[0].fulfill(response=held[0].fetch(), content_type="application/octet-stream")
    expect(rack_tiles(page)).to_have_count(14)
    first_starts = "performance.getEntries().filter(({ name }) => name.endsWith('engine.json'))"
    assert page.workers[0].evaluate(f"{first_starts}.length") == 0

    # With a snapshot, the tap does not wait for the first page's Python, which here never starts.
    page.context.route(WASM, lambda route: held.append(route), times=1)
    first_match = page.url
    with page.context.expect_event("request", lambda request: request.url.endswith("asm.wasm")):
        page.goto(site.url + "en/")
    button(page, "Play now").tap()
    expect(rack_tiles(page)).to_have_count(14)
    mine = in_script(page, "host.js", "({ host }) => host.rooms.mine()")
    addresses = {f"{site.url}en/table.html?code={room['code']}" for room in mine}
    assert addresses == {first_match, page.url}
    assert len(mine) == 2


def test_a_browser_that_cannot_compile_python_says_so(uncached, site):
    unknown = {"body": b"\0asm\2\0\0\0", "content_type": "application/wasm"}
    uncached.context.route(WASM, lambda route: route.fulfill(**unknown))
    uncached.goto(site.url + "en/")
    expect(uncached.locator("#engine-progress")).to_contain_text("cannot run the game")
    button(uncached, "Play now").tap()
    expect(uncached.locator("#problem")).to_contain_text("cannot run the game")


@pytest.mark.long
def test_the_same_source_gives_the_same_bytes(site_folder, tmp_path, monkeypatch):
    monkeypatch.setattr(engine, "CACHE", tmp_path / "cache")
    (again := tmp_path / "again").mkdir()
    engine.build_engine(again)
    [built] = site_folder.glob("*/engine")
    assert _hashes(again) == _hashes(built)
