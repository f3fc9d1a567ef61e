import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import rummi.web
from rummi.vision import limits
from tests.browser.audits import assert_accessible, assert_fits
from tests.browser.hosts import site_only_in_long_runs
from tests.browser.room_steps import button
from tests.browser.surface import shared_page
from tests.browser.test_solver import address, open_solver
from tests.vision.drawing import TABLE, draw_photo, saved, saved_sideways

pytestmark = pytest.mark.slow


def choose(page, content):
    file = {"name": "photo", "mimeType": "application/octet-stream", "buffer": content}
    page.get_by_label("Choose a photo").set_input_files(file)


def expect_read(page, count):
    expect(page.locator(".scan-photo polygon")).to_have_count(count)


def test_a_table_and_a_rack_are_photographed_corrected_and_solved(phone, host):
    open_solver(phone, host)
    button(phone, "Photo of the table").tap()
    choose(phone, saved_sideways(draw_photo("r2 r? r4, k9 b9 o9, b1 b2 k3, o13")))
    expect_read(phone, 10)
    expect(button(phone, "red 3, to check")).to_be_visible()
    expect(phone.locator(".scan-row.invalid")).to_have_count(2)
    assert_fits(phone)
    assert_accessible(phone)
    phone.locator(".scan-photo g").nth(8).tap()
    assert_accessible(phone)
    phone.get_by_role("group", name="Colour").get_by_label("blue 3").tap()
    button(phone, "orange 13").tap()
    button(phone, "Not a tile").tap()
    expect(phone.locator(".scan-row.invalid")).to_have_count(0)
    button(phone, "Done").tap()

    button(phone, "Photo of your rack").tap()
    choose(phone, saved(draw_photo("r5 k13, r9", columns=1), "WEBP"))
    button(phone, "Done").tap()
    assert address(phone) == {"table": "r2 r3 r4,k9 b9 o9,b1 b2 b3", "rack": "r5 k13 r9"}
    button(phone, "Solve").tap()
    expect(phone.get_by_role("heading", name="Play 2 tiles")).to_be_visible()


@site_only_in_long_runs
def test_a_second_photo_adds_the_rest_of_the_table(page, host):
    open_solver(page, host)
    button(page, "Photo of the table").click()
    choose(page, saved(draw_photo("r3 r4 r5, k9 b9 o9, k1 k2 k3")))
    button(page, "Add a photo").click()
    choose(page, saved(draw_photo("k9 b9 o9, k1 k2 k3, b5 b6 b7"), "PNG"))
    expect(page.get_by_label("Already there")).to_have_count(2)
    page.get_by_label("Already there").last.uncheck()
    button(page, "Done").click()
    assert address(page)["table"] == "r3 r4 r5,k9 b9 o9,k1 k2 k3,k1 k2 k3,b5 b6 b7"


@site_only_in_long_runs
def test_bad_files_are_explained_and_lose_nothing(page, host, tmp_path):
    open_solver(page, host, "table=r3-5")
    button(page, "Photo of the table").click()
    alert = page.get_by_role("dialog").get_by_role("alert")
    for content, cause in [
        (b"r3 r4 r5", "no picture"),
        (bytes(limits.MOST_BYTES + 1), "30 MB"),
        (saved(draw_photo("")), "No tiles were found"),
    ]:
        # Playwright takes half a minute to hand over 30 MB that are not in a file.
        (file := tmp_path / cause).write_bytes(content)
        page.get_by_label("Choose a photo").set_input_files(file)
        expect(alert).to_contain_text(cause)
    choose(page, saved_sideways(draw_photo(), "HEIF"))
    if host.networked:
        expect_read(page, len(TABLE.split()))
    else:
        expect(alert).to_contain_text("cannot open HEIC")
    page.keyboard.press("Escape")
    expect(page.locator("#table .tile")).to_have_count(3)


@site_only_in_long_runs
def test_the_pad_sums_a_photographed_rack(phone, host):
    host.open_sheet(phone)
    for name in ("Score the round", "Ann", "Photo of the rack"):
        button(phone, name).tap()
    choose(phone, saved(draw_photo("r5 k13 J b9", columns=1)))
    expect(phone.get_by_text("Sum: 57")).to_be_visible()
    button(phone, "Done").tap()
    button(phone, "Save").tap()
    expect(phone.locator("#rounds tfoot td")).to_have_text(["+57", "−57"])


@site_only_in_long_runs
def test_the_pad_asks_what_a_false_okey_stands_for(page, host):
    host.open_sheet(page, game="okey101")
    for name in ("Score the round", "Ann", "Photo of the rack"):
        button(page, name).click()
    expect(page.get_by_text("Turn okeys face down")).to_be_visible()
    choose(page, saved(draw_photo("r5 _ J b9", columns=1)))
    expect(button(page, "Done")).to_be_disabled()
    button(page, "joker").click()
    page.get_by_role("group", name="Number").get_by_role("button").nth(6).click()
    expect(page.get_by_text("Sum: 21")).to_be_visible()
    expect(button(page, "Done")).to_be_enabled()


def test_the_page_has_the_limits_that_python_has():
    script = Path(rummi.web.__file__).with_name("static") / "photo" / "picture.js"
    found = re.findall(r"^const (\w+) = ([\d_]+);", script.read_text("utf-8"), re.MULTILINE)
    stated = {name: value for name, value in vars(limits).items() if name.isupper()}
    assert {name: int(value) for name, value in found} == stated


@pytest.fixture(scope="module")
def bare_page(browser, server):
    yield from shared_page(browser, server.url)


@pytest.mark.parametrize(
    ("earlier", "later", "table"),
    [
        ("r3 r4 r5", "r3 r4 r5 r6", "r3 r4 r5,r3 r4 r5 r6"),
        ("k9 b9 o9", "o9 b9 k9,k9 b9 o9", "k9 b9 o9,k9 b9 o9"),
        ("r3 r4 r5 r6", "r5 r6|", "r3 r4 r5 r6"),
        ("r3 r4|", "r3 r4 r5 r6", "r3 r4 r5 r6"),
        ("r3 r4 r5|", "r5 r6 r7|", "r3 r4 r5 r6 r7"),
        ("r5 r6 r7|", "r3 r4 r5 r6|", "r3 r4 r5 r6 r7"),
        ("r11 r12 r13", "r1|", "r11 r12 r13,r1"),
    ],
)
def test_rows_that_a_photo_cut_off_are_joined(bare_page, earlier, later, table):
    script = """async (photos) => {
      const { combine } = await import("/static/photo/combine.js");
      const { readSet } = await import("/static/board/model/reader.js");
      const [earlier, later] = photos.map((text) => text.split(",").map(
        (row) => ({ faces: row.replace("|", "").split(" "), whole: !row.includes("|") })));
      const { table } = combine(earlier, later, (faces) => !!readSet(faces, {}), new Set());
      return table.map(({ faces }) => faces.join(" ")).join(",");
    }"""
    assert bare_page.evaluate(script, [earlier, later]) == table
