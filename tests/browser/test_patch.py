"""The keyed patch, and the one place that decides what a device may see."""

import pytest
from playwright.sync_api import expect

from tests.browser.surface import shared_page

PANEL = """async () => {
  const { h } = await import("/static/site/dom.js");
  const { patch } = await import("/static/site/patch.js");
  const root = document.getElementById("frame");
  root.replaceChildren();
  window.pressed = [];
  window.draw = ({ note, keys = "abc", value = "", checked = false, eager } = {}) =>
    patch(
      root,
      note && h("div", { class: "note" }, note),
      h("div", { class: "form" },
        h("input", { id: "text", value, title: note }),
        h("input", { id: "tick", type: "checkbox", checked })),
      h("details", {}, h("summary", {}, "More"), "Folded"),
      h("p", {}, "Select me"),
      h("textarea", { rows: 1 }, "line\\n".repeat(50)),
      h("nav", {}, [...keys].map((key) =>
        h("button", { id: key, "data-key": key, onclick: () => pressed.push([key, note]) }, key))),
      eager && h("button", { id: "eager", autofocus: true }, "Now"),
    );
  draw();
}"""


@pytest.fixture(scope="module")
def blank(browser, server):
    yield from shared_page(browser, server.url)


@pytest.fixture
def panel(blank):
    blank.evaluate(PANEL)
    return blank


def draw(page, **state):
    page.evaluate("draw", state)


def test_typing_folds_and_scroll_survive_what_appears_before_them(panel):
    panel.get_by_text("More").click()
    panel.locator("#tick").check()
    panel.locator("textarea").evaluate("(area) => { area.scrollTop = 40; }")
    text = panel.locator("#text")
    text.fill("hello")
    text.evaluate("(input) => input.setSelectionRange(1, 3)")

    draw(panel, note="News")

    expect(panel.locator("#frame > :first-child")).to_have_text("News")
    expect(text).to_have_attribute("title", "News")
    expect(text).to_be_focused()
    assert text.evaluate("(i) => [i.value, i.selectionStart, i.selectionEnd]") == ["hello", 1, 3]
    expect(panel.locator("#tick")).to_be_checked()
    expect(panel.get_by_text("Folded")).to_have_attribute("open", "")
    assert panel.locator("textarea").evaluate("(area) => area.scrollTop") == 40

    panel.get_by_text("Select me").select_text()
    draw(panel)
    assert panel.evaluate("String(getSelection())") == "Select me"
    assert text.get_attribute("title") is None
    expect(panel.locator(".note")).to_have_count(0)


def test_a_changed_value_replaces_what_was_typed_or_ticked(panel):
    panel.locator("#text").fill("typed")
    panel.locator("#tick").check()
    draw(panel, value="given", checked=True)
    expect(panel.locator("#text")).to_have_value("given")
    draw(panel)
    expect(panel.locator("#text")).to_have_value("")
    expect(panel.locator("#tick")).not_to_be_checked()


@pytest.mark.parametrize("keys", ["abc", "acb", "bac", "bca", "cab", "cba", "b", "xcybz"])
def test_a_keyed_element_keeps_the_focus_in_any_order_and_gets_the_new_listener(panel, keys):
    panel.locator("#b").focus()
    draw(panel, keys=keys, note="later")
    expect(panel.locator("nav")).to_have_text(keys)
    panel.keyboard.press("Enter")
    assert panel.evaluate("pressed") == [["b", "later"]]


def test_the_same_description_changes_nothing(panel):
    changes = panel.evaluate("""() => {
      const observer = new MutationObserver(() => {});
      const all = { subtree: true, childList: true, attributes: true, characterData: true };
      observer.observe(document.body, all);
      draw();
      return observer.takeRecords().length;
    }""")
    assert changes == 0


def test_autofocus_takes_the_focus_only_on_appearing(panel):
    draw(panel, eager=True)
    expect(panel.locator("#eager")).to_be_focused()
    panel.locator("#a").focus()
    draw(panel, eager=True)
    expect(panel.locator("#a")).to_be_focused()


@pytest.mark.parametrize(
    ("seats", "holder", "to_move", "seen"),
    [
        ([0], None, 0, ["rack 0", "draft", None]),
        ([0], None, 2, ["rack 0", None, "draft"]),
        ([], None, 0, ["no rack", None, "draft"]),
        ([0, 1], None, 0, ["no rack", None, None]),
        ([0, 1], 0, 0, ["rack 0", "draft", None]),
        ([0, 1], 0, 1, ["rack 0", None, None]),
        ([0, 1], None, 2, ["no rack", None, "draft"]),
    ],
)
def test_the_surface_gets_one_view_and_no_draft_of_a_companion(blank, seats, holder, to_move, seen):
    views = {str(seat): f"rack {seat}" for seat in seats}
    if len(seats) != 1:
        views["watcher"] = "no rack"
    state = {
        "room": {"status": "playing", "round": 1, "seats": [{"name": name} for name in "ABC"]},
        "you": {"seats": seats},
        "play": {"step": 4, "to_move": to_move, "views": views},
        "draft": {"step": 4, "draft": "draft"},
        "layouts": {},
        "log": [],
        "holder": holder,
    }
    given = """async (state) => {
      const seen = (await import("/static/room/sight.js")).sight(state);
      return seen && [seen.update.view, seen.update.draft, seen.othersDraft];
    }"""
    assert blank.evaluate(given, state) == seen
