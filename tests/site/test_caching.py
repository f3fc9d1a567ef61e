"""One visit is enough to do without the network, and an update harms nothing."""

import re
import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect

import rummi
from rummi.coach.storyboard import rounds_of
from rummi.records.record_file import loads
from rummi.web.i18n import LANGUAGES, translations
from scripts.site.build import build_site
from scripts.site.pages import PAGES, file_name
from tests.browser.gestures import press
from tests.browser.hosts import SiteHost
from tests.browser.room_steps import button
from tests.browser.test_photos import choose, expect_read
from tests.browser.test_solver import open_solver
from tests.cli.running import run
from tests.server.client import eventually
from tests.site.files import version_of
from tests.site.visits import (
    cached_versions,
    come_back_to,
    expect_caching,
    go_offline,
    version_shown,
    visit,
)
from tests.site.web_space import SUB_PATH, serving
from tests.vision.drawing import draw_photo, saved

pytestmark = pytest.mark.site


@pytest.fixture
def space(site_folder):
    with serving(site_folder) as own:
        yield own


@pytest.fixture(scope="module")
def update(site_folder, tmp_path_factory):
    """The same site with one more file."""

    def copy_engine(engine):
        shutil.copytree(next(site_folder.glob("*/engine")), engine, dirs_exist_ok=True)
        (engine / "news.txt").write_text("News")

    build_site(folder := tmp_path_factory.mktemp("update"), copy_engine)
    return folder


def test_one_visit_fetches_the_engine_once_and_keeps_every_page(page, space, site_folder):
    space.cache_control = "no-store"
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    visit(page, space.url)
    button(page, "Play now").click()
    expect(page.locator(".board-slots .tile")).to_have_count(14)
    engine = Counter(path for path in space.requests if "/engine/" in path)
    assert set(engine.values()) == {1}
    assert [path for path in engine if "/photos/" in path] == []
    others = re.compile(rf"\b({'|'.join(LANGUAGES.keys() - {'en'})})(/|\.bin)")
    assert list(filter(others.search, space.requests)) == []

    go_offline(page, space)
    files = [path.relative_to(site_folder).as_posix() for path in site_folder.rglob("*")]
    files = [path for path in files if (site_folder / path).is_file() and path[0] != "."]
    files = [path for path in files if path != "service-worker.js" and "/photos/" not in path]
    files = [path for path in files if not others.search(path)]
    assert {f"en/{file_name(path)}" for path in PAGES} < set(files)
    read = "(urls) => Promise.all(urls.map(async (url) => (await (await fetch(url)).blob()).size))"
    sizes = page.evaluate(read, [space.url + path for path in files])
    assert sizes == [(site_folder / path).stat().st_size for path in files]

    page.goto(space.url + "de/learn-jokers.html")
    expect(page).to_have_url(space.url + "en/learn-jokers.html")
    expect(page.locator("main .tile").first).to_be_visible()
    page.goto(space.url + "en/")
    button(page, "Settings").click()
    page.get_by_label("Language").select_option("Türkçe")
    expect(page.locator("#toast")).to_have_text("The first use of a language needs the network.")
    expect(page.get_by_label("Language")).to_have_value("en")
    page.goto(space.url + "en/no/such/page")
    expect(page.get_by_role("heading", name="Nothing here")).to_be_visible()
    page.get_by_role("link", name="Go to the first page").click()
    expect_caching(page, "ready")
    assert [url for url in asked if not url.startswith((space.url, "blob:", "data:"))] == []


def test_an_update_waits_for_nobody_and_interrupts_no_turn(page, space, site_folder, update):
    old, new = version_of(site_folder), version_of(update)
    visit(page, space.url)
    table = page.context.new_page()
    table.goto(page.url)
    button(table, "Play now").click()
    rack = table.locator(".board-slots .tile")
    expect(table.locator("[data-control=draw]")).to_be_enabled()
    rack.first.click()
    button(table, "New set").click(force=True)
    expect(rack).to_have_count(13)
    table.evaluate("window.untouched = true")

    space.folders[SUB_PATH] = update
    space.requests.clear()
    come_back_to(page)
    expect_caching(page, "updated")
    assert [path for path in space.requests if new in path] == [f"{SUB_PATH}{new}/engine/news.txt"]

    go_offline(page, space)
    button(page, "Use it now").click()
    expect_caching(page, "ready")
    assert (version_shown(page), version_shown(table)) == (new, old)
    # The open table still gets the scripts of its own version, and plays on.
    unloaded = f"import('../{old}/static/score/keypad.js').then(() => window.untouched)"
    assert table.evaluate(unloaded)
    button(table, "Reset the turn").click()
    table.locator("[data-control=draw]").click()
    expect(rack).to_have_count(15)

    table.close()
    page.locator(".room-link").click()
    expect(page.locator(".board-slots .tile")).to_have_count(15)
    page.locator("[data-control=draw]").click()
    expect(page.locator(".board-slots .tile")).to_have_count(16)
    come_back_to(page)
    eventually(lambda: cached_versions(page) == [new])


def test_a_language_that_was_used_works_offline_even_after_an_update(page, space, update):
    visit(page, space.url + "tr/")
    visit(page, space.url + "en/")
    space.folders[SUB_PATH] = update
    come_back_to(page)
    expect_caching(page, "updated")
    go_offline(page, space)
    page.goto(space.url + "tr/solver.html?rack=kırmızı+5,+mavi+5,+siyah+5+ve+sarı+9")
    turkish = translations("tr")
    button(page, turkish.gettext("Solve")).click()
    button(page, turkish.gettext("Show me")).click()
    (step,) = rummi.solve(rummi.Position.parse("", "r5 b5 k5")).steps
    expect(page.locator("#steps")).to_contain_text(step.message.render(turkish))
    assert version_shown(page) == version_of(update)


@pytest.mark.long
def test_the_photo_reader_works_offline_once_it_was_used_even_after_an_update(page, space, update):
    def read_a_photo():
        open_solver(page, SiteHost(space))
        button(page, "Photo of the table").click()
        choose(page, saved(draw_photo("r3 r4 r5")))
        expect_read(page, 3)

    visit(page, space.url)
    read_a_photo()
    visit(page, space.url)
    space.folders[SUB_PATH] = update
    space.requests.clear()
    come_back_to(page)
    expect_caching(page, "updated")
    assert [path for path in space.requests if "/photos/" in path] == []
    go_offline(page, space)
    button(page, "Use it now").click()
    expect_caching(page, "ready")
    read_a_photo()
    assert version_shown(page) == version_of(update)


@pytest.mark.long
def test_the_first_photo_says_that_it_needs_the_network(page, space):
    visit(page, space.url)
    go_offline(page, space)
    open_solver(page, SiteHost(space))
    button(page, "Photo of the table").click()
    choose(page, saved(draw_photo("r3 r4 r5")))
    expect(page.get_by_role("dialog")).to_contain_text("Its first use needs the network")


@pytest.mark.long
def test_a_round_is_played_to_its_end_with_the_web_space_gone(phone, space, tmp_path):
    visit(phone, space.url)
    go_offline(phone, space)
    phone.reload()
    phone.get_by_role("link", name="Change").tap()
    phone.get_by_label("Number of bots").fill("1")
    phone.get_by_label("Hard").check()
    phone.get_by_label("Fast").check()
    button(phone, "Start the match").tap()

    scores = phone.get_by_role("dialog", name="Scores")
    expect(phone.locator(".board-slots .tile")).to_have_count(14)
    host, played = SiteHost(space), -1

    def next_state():
        state = host.room(phone).state
        return (state.outcome or (state.to_move == 0 and state.turn > played)) and state

    while not (state := eventually(next_state)).outcome:
        played = state.turn
        expect(phone.locator("[data-control=draw]")).to_be_enabled()
        if play := rummi.solve(state.position):
            press(phone, "help")
            phone.get_by_label("The sets to make").fill(str(play.table))
            button(phone, "Lay and end the turn").click()
        else:
            press(phone, "draw")

    with phone.expect_download() as download:
        scores.get_by_role("link", name="Record").tap()
    download.value.save_as(tmp_path / "match.json")
    assert run("verify", str(tmp_path / "match.json"))[0] == 0
    [(_, states)] = rounds_of(loads((tmp_path / "match.json").read_text("utf-8")))
    assert states[-1].outcome == state.outcome
