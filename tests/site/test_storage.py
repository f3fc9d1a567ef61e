"""Nothing is lost: not to a closed tab, a second tab, or storage that is full or forbidden."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.audits import assert_accessible, assert_fits
from tests.browser.room_steps import button, close_dialog, draw, rack_tiles
from tests.cli.running import run
from tests.house_rules import ONE_DRAW
from tests.records.sheets.workbooks import xlsx
from tests.site.engine_steps import in_script, start_match, stored_moves
from tests.site.web_space import serving

pytestmark = pytest.mark.site

SPY_ON_PERSIST = "if (navigator.storage) navigator.storage.persist = async () => (window.asked = 1)"
CRASH = """() => {
  const file = { get size() { throw new RangeError("Out of memory"); } };
  onmessage({ data: { name: "call", values: ["", "", file] } });
}"""
FORBID = """
const refuse = () => { throw new DOMException("Access denied", "SecurityError"); };
IDBFactory.prototype.open = refuse;
Object.defineProperty(window, "localStorage", { get: refuse });
"""
# What two tabs do when both move at once.
COMMIT_TWICE = """async ({ commit }) => {
  const item = { kind: "test", key: "a", version: 1, updated_at: 0, summary: null, body: 0 };
  return Promise.all([commit([item]), commit([item]), commit([{ ...item, key: "b" }, item])]);
}"""


def test_a_match_outlasts_its_tab_and_is_shared_by_two(phone, site):
    phone.context.add_init_script(SPY_ON_PERSIST)
    start_match(phone, site.url, clock="turn", turn_seconds=600)
    draw(phone)
    expect(rack_tiles(phone)).to_have_count(15)
    phone.wait_for_function("window.asked")
    second = phone.context.new_page()
    phone.close()

    second.goto(site.url + "en/")
    second.locator("#my-rooms a").click()
    expect(rack_tiles(second)).to_have_count(15)
    third = second.context.new_page()
    third.goto(second.url)
    draw(third)
    expect(rack_tiles(second)).to_have_count(16)
    draw(second)
    expect(rack_tiles(third)).to_have_count(17)
    assert in_script(third, "store.js", COMMIT_TWICE) == [True, False, False]
    assert in_script(third, "store.js", "({ get }) => get('test', 'b', 0)") is None


def test_full_storage_refuses_a_move_and_a_crash_loses_none(phone, site):
    start_match(phone, site.url)
    expect(phone.locator("[data-control=draw]")).to_be_enabled()
    before = stored_moves(phone)
    phone.evaluate("""() => {
      window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (...values) {
        if (this.name === "bodies") throw new DOMException("", "QuotaExceededError");
        return put.apply(this, values);
      };
    }""")
    draw(phone)
    expect(phone.get_by_text("storage is full").first).to_be_attached()
    assert (rack_tiles(phone).count(), stored_moves(phone)) == (14, before)
    phone.evaluate("() => { IDBObjectStore.prototype.put = put; }")
    draw(phone)
    expect(rack_tiles(phone)).to_have_count(15)

    phone.workers[0].evaluate(CRASH)
    expect(phone.get_by_role("dialog")).to_contain_text("stopped unexpectedly")
    button(phone, "Try again").click()
    expect(rack_tiles(phone)).to_have_count(15)


def test_forbidden_storage_says_so_and_the_solver_still_works(phone, site):
    phone.add_init_script(FORBID)
    phone.goto(site.url + "en/")
    button(phone, "Play now").tap()
    expect(phone.locator("#problem")).to_contain_text("does not let Rummi save")
    answer = in_script(phone, "host.js", "({ host }) => host.solver.bestPlay({ rack: 'r1 r2 r3' })")
    assert answer["played"] == "r1 r2 r3"


def test_the_database_of_a_newer_site_is_refused(phone, site):
    phone.goto(site.url + "manifest.json")
    phone.evaluate("""new Promise((done) => {
      indexedDB.open(`rummi:${new URL(".", location).pathname}`, 2).onsuccess = done;
    })""")
    phone.goto(site.url + "en/table.html?code=BCDFGH")
    expect(phone.get_by_role("alert")).to_contain_text("A newer version of Rummi")
    assert_fits(phone)
    assert_accessible(phone)


def test_a_backup_takes_everything_to_another_site_of_the_origin(phone, site_folder, tmp_path):
    with serving(site_folder) as space:
        space.folders["/other/"] = site_folder
        start_match(phone, space.url, **ONE_DRAW, companions=["Bo"])
        button(phone, "I am").tap()
        draw(phone)
        expect(button(phone, "Next round")).to_be_visible()

        (workbook := tmp_path / "scores.xlsx").write_bytes(xlsx("Cy,Di\n5,-5"))
        phone.goto(space.url + "en/score.html")
        phone.locator("#import").tap()
        phone.locator("dialog input[type=file]").set_input_files(workbook)
        button(phone, "Keep").tap()
        phone.wait_for_url("**/sheet.html*")
        button(phone, "Settings").tap()
        phone.get_by_label("Dark").tap()
        button(phone, "Backup").tap()
        with phone.expect_download() as downloading:
            button(phone, "Export everything").tap()
        downloading.value.save_as(backup := tmp_path / "backup.json")
        [record] = [i["record"] for i in json.loads(backup.read_bytes())["items"] if "record" in i]
        (tmp_path / "record.json").write_text(json.dumps(record))
        assert run("verify", str(tmp_path / "record.json")).status == 0

        phone.goto(space.origin + "/other/en/")
        assert in_script(phone, "host.js", "({ host }) => host.rooms.mine()") == []
        expect(phone.locator("html")).to_have_attribute("data-theme", "light")
        button(phone, "Backup").tap()
        phone.locator("dialog input[type=file]").set_input_files(workbook)
        expect(phone.locator("dialog .notice.error")).to_be_visible()
        phone.locator("dialog input[type=file]").set_input_files(backup)
        expect(phone.get_by_role("dialog")).to_contain_text("2 matches and sheets were added")
        assert_fits(phone)
        assert_accessible(phone)
        close_dialog(phone)
        expect(phone.locator("#my-rooms")).to_contain_text("Ann and Bo")
        expect(phone.locator("html")).to_have_attribute("data-theme", "dark")
