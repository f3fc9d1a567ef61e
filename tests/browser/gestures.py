"""Handles the tiles of any board as a person would, with a mouse or a finger."""

import time
from collections import Counter
from contextlib import contextmanager
from functools import cache

from playwright.sync_api import expect

_READ = """() => {
  const read = (element) => [...element.querySelectorAll(".tile")].map((tile) => {
    const { x, y, width, height } = tile.getBoundingClientRect();
    return { face: tile.dataset.face, x: x + width / 2, y: y + height / 2, width, height };
  });
  return {
    sets: [...document.querySelectorAll(".board-set")].map(read),
    rack: read(document.querySelector(".board-slots")),
  };
}"""

_FREE_FELT = """() => {
  const cloth = document.querySelector(".board-cloth");
  const box = cloth.getBoundingClientRect();
  const tile = parseFloat(getComputedStyle(cloth).fontSize);
  const sets = [...cloth.children].map((set) => set.getBoundingClientRect());
  for (let y = box.top + tile * 0.7; y < box.bottom; y += tile / 2) {
    for (let x = box.left + tile; x < box.right - tile; x += tile / 2) {
      const near = (set) => x > set.left - tile * 1.1 && x < set.right + tile * 1.1
        && y > set.top - tile / 2 && y < set.bottom + tile / 2;
      if (!sets.some(near)) return { x, y };
    }
  }
}"""


def read_board(page):
    """`sets` and `rack`, each tile with its face, centre and size."""
    return page.evaluate(_READ)


def written(tiles):
    return " ".join(tile["face"] for tile in tiles)


def table_of(page):
    """The sets in the notation, sorted."""
    return sorted(written(tiles) for tiles in read_board(page)["sets"])


def rack_of(page):
    return written(read_board(page)["rack"])


def on_rack(page, face):
    return next(tile for tile in read_board(page)["rack"] if tile["face"] == face)


def on_table(page, face):
    tiles = [tile for tiles in read_board(page)["sets"] for tile in tiles]
    return next(tile for tile in tiles if tile["face"] == face)


def free_felt(page):
    return page.evaluate(_FREE_FELT)


def beside(tile, widths, rows=0):
    return {"x": tile["x"] + widths * tile["width"], "y": tile["y"] + rows * tile["height"] * 1.1}


@cache
def _devtools(page):
    return page.context.new_cdp_session(page)


def _mouse(page, *events):
    """Events carry one time, so that no press becomes a hold however slow the machine is."""
    common = {"button": "left", "clickCount": 1, "timestamp": time.time()}
    for kind, point in events:
        buttons = int(kind != "mouseReleased")
        event = {"type": kind, "x": point["x"], "y": point["y"], "buttons": buttons}
        _devtools(page).send("Input.dispatchMouseEvent", common | event)


def _touch(page, kind, point, when):
    points = [] if kind == "touchEnd" else [{"x": point["x"], "y": point["y"]}]
    event = {"type": kind, "touchPoints": points, "timestamp": when}
    _devtools(page).send("Input.dispatchTouchEvent", event)


def click(page, *points):
    for point in points:
        _mouse(page, ("mousePressed", point), ("mouseReleased", point))


def drag(page, start, end):
    _mouse(page, ("mousePressed", start), ("mouseMoved", end), ("mouseReleased", end))


def tap(page, *points):
    for point in points:
        now = time.time()
        _touch(page, "touchStart", point, now)
        _touch(page, "touchEnd", point, now)


def swipe(page, start, end, hold=False):
    """Drags with a finger; with `hold`, only once the held tile has been picked."""
    now = time.time()
    _touch(page, "touchStart", start, now)
    if hold:
        expect(page.locator(".tile[aria-pressed=true]").first).to_be_visible()
        now = time.time()
    for share in (0.3, 0.6, 1):
        point = {axis: start[axis] + (end[axis] - start[axis]) * share for axis in "xy"}
        _touch(page, "touchMove", point, now + share / 10)
    _touch(page, "touchEnd", end, now + 0.1)


@contextmanager
def hold_finger(page, start, end):
    """A swipe whose finger lifts only when the block ends."""
    _touch(page, "touchStart", start, time.time())
    _touch(page, "touchMove", end, time.time())
    yield
    _touch(page, "touchEnd", end, time.time())


def press(page, control):
    page.locator(f"[data-control={control}]").click()


def build_table(page, table, move=drag):
    """Moves one tile at a time until the board has the sets of `table`, a notation string."""
    while True:
        board = read_board(page)
        missing, loose = [row.split() for row in table.split(", ")], []
        for tiles in board["sets"]:
            same = [row for row in missing if Counter(row) == _count(tiles)]
            if same:
                missing.remove(same[0])
            else:
                loose.append(tiles)
        if not missing:
            return
        parts = [tiles for tiles in loose if _count(tiles) <= Counter(missing[0])]
        begun = max(parts, key=len, default=[])
        face = next((Counter(missing[0]) - _count(begun)).elements())
        spare = [tile for tiles in loose if tiles is not begun for tile in tiles] + board["rack"]
        source = next(tile for tile in spare if tile["face"] == face)
        move(page, source, beside(begun[-1], 0.3) if begun else free_felt(page))
        assert read_board(page) != board, f"{face} did not move"


def _count(tiles):
    return Counter(tile["face"] for tile in tiles)
