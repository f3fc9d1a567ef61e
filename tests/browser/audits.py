"""Checks that every page must pass."""

from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

_RUN_AXE = """async (theme) => {
  const root = document.documentElement;
  const before = root.dataset.theme;
  root.dataset.theme = theme;
  // A theme changes only colours, and those only once their transitions end.
  await Promise.allSettled(document.getAnimations()
    .filter((animation) => animation instanceof CSSTransition)
    .map((animation) => animation.finished));
  const only = theme === "dark" ? { runOnly: ["color-contrast"] } : {};
  // To preload style sheets axe would inline them, which the content security policy forbids.
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, ...only });
  root.dataset.theme = before;
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) =>
      nodes.map((node) => `${theme}: ${id} at ${node.target}: ${node.failureSummary}`));
}"""

_BROKEN_WORDS = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const [broken, range] = [[], new Range()];
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const parent = text.parentElement;
    if (!parent.checkVisibility() || parent.closest(".visually-hidden, code")) continue;
    for (const word of text.data.matchAll(/[\\p{L}\\d]+/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const lines = new Set([...range.getClientRects()].map((box) => box.top));
      if (lines.size > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""

_CUT_LABELS = """() => [...document.querySelectorAll("button, button *, .board-prompt *")]
  .filter((each) => each.checkVisibility() && !each.closest(".visually-hidden, svg, .tile, bdi"))
  .filter((each) => [...each.childNodes].some((node) => node instanceof Text && node.data.trim()))
  .filter((each) => each.clientWidth && each.scrollWidth > each.clientWidth + 1)
  .map((each) => each.textContent)"""


def cut_labels(page):
    """The buttons and prompts whose words do not fit them. Only a name may be cut short."""
    return page.evaluate(_CUT_LABELS)


def broken_words(page):
    """The words that run over the end of a line, as they do in too narrow a column."""
    return page.evaluate(_BROKEN_WORDS)


def assert_accessible(page):
    """axe finds no serious fault in the page as it stands, in light or in dark."""
    if not AXE.exists():
        pytest.skip("axe-core is not installed: run `npm install`")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    faults = page.evaluate(_RUN_AXE, "light") + page.evaluate(_RUN_AXE, "dark")
    assert not faults, "\n".join(faults)


def assert_fits(page):
    """Neither the page nor an open dialog scrolls sideways."""
    widest = page.evaluate("document.documentElement.scrollWidth")
    assert widest <= page.viewport_size["width"], f"The page is {widest} px wide"
    for body in page.locator("dialog[open] .dialog-body").all():
        excess = body.evaluate("(element) => element.scrollWidth - element.clientWidth")
        assert excess <= 0, f"The dialog is {excess} px too wide"
