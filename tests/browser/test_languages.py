"""Every screen from right to left, and in the language with the longest sentences."""

import pytest
from playwright.sync_api import expect

from tests.browser.audits import assert_fits, broken_words, cut_labels
from tests.browser.chromium import PHONE
from tests.browser.gestures import drag, on_rack, on_table, press
from tests.browser.rigged import open_rigged
from tests.browser.room_steps import rack_tiles, table_tiles
from tests.browser.screens import WALKS, Visitor

_FROM_THE_LEFT = """(tiles) => tiles
  .sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
  .map((tile) => tile.dataset.face).join(" ")"""

_AS_DRAWN = """(element) => {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const [letters, range] = [[], new Range()];
  while (texts.nextNode()) {
    for (const { 0: letter, index } of texts.currentNode.data.matchAll(/[^\\s\\p{Cf}]/gu)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + 1);
      letters.push([range.getBoundingClientRect().x, letter]);
    }
  }
  return letters.sort(([a], [b]) => a - b).map(([, letter]) => letter).join("");
}"""


@pytest.mark.long
@pytest.mark.parametrize("walk", WALKS, ids=lambda walk: walk.__name__)
@pytest.mark.parametrize("language", ["he", "fr", "de", "es", "nl", "tr"])
def test_every_screen_fits_a_phone(new_page, server, language, walk):
    page = new_page(PHONE, locale=language)
    for screen in walk(Visitor(page, server, language)):
        assert_fits(page)
        assert broken_words(page) + cut_labels(page) == [], screen


def test_a_hebrew_table_runs_right_to_left_but_its_tiles_and_scores_do_not(new_page, server):
    page = new_page(locale="he-IL")
    open_rigged(page, server, "r6 k9 k10 k11", "b5 J", table="r3-5")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    assert page.locator("#open-menu").bounding_box()["x"] > page.viewport_size["width"] / 2
    drag(page, on_rack(page, "r6"), on_table(page, "r5"))
    press(page, "runs")
    expect(table_tiles(page)).to_have_count(4)
    assert table_tiles(page).evaluate_all(_FROM_THE_LEFT) == "r3 r4 r5 r6"
    assert rack_tiles(page).evaluate_all(_FROM_THE_LEFT) == "k9 k10 k11"

    press(page, "help")
    page.get_by_role("dialog").get_by_role("textbox").fill("שחור 9-11")
    Visitor(page, server, "he").press("Lay and end the turn")
    scores = page.get_by_role("dialog").locator("td", has_text="35")
    expect(scores).to_have_count(4)
    assert {each.evaluate(_AS_DRAWN) for each in scores.all()} == {"+35", "35", "−35"}


@pytest.mark.parametrize(
    ("language", "counts"),
    [
        ("en", ["0 tiles", "1 tile", "2 tiles", "101 tiles"]),
        ("fr", ["0 tuile", "1 tuile", "2 tuiles", "101 tuiles"]),
        ("ko", ["타일 0개", "타일 1개", "타일 2개", "타일 101개"]),
    ],
)
def test_scripts_count_and_read_tiles_in_the_pages_language(new_page, server, language, counts):
    page = new_page(locale=language)
    page.goto(f"{server.url}/solver")
    counted, typed, refused = page.evaluate("""async () => {
      const { tn } = await import("/static/site/i18n.js");
      const { tileName } = await import("/static/board/words.js");
      const { parseTyped } = await import("/static/board/model/typed.js");
      const words = JSON.parse(document.getElementById("tile-words").textContent);
      const names = ["k5", "b5", "o5", "r5", "J"].map(tileName).join(" ");
      return [
        [0, 1, 2, 101].map((n) => tn("{n} tile", "{n} tiles", n).replace(/\\s/g, " ")),
        parseTyped(`${names}; red 1-3`, words),
        ["rood 5", "redk5"].map((text) => parseTyped(text, words)),
      ];
    }""")
    assert counted == counts
    assert typed == {"sets": [["k5", "b5", "o5", "r5", "J"], ["r1", "r2", "r3"]]}
    assert refused == [{"unread": "rood"}, {"unread": "redk5"}]
