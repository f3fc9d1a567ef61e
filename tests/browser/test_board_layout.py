"""The table fits the screen, and sets stay where they are."""

from itertools import combinations
from random import Random

import pytest
from playwright.sync_api import expect

from rummi.games.catalog import GAMES
from rummi.web.i18n import LANGUAGES
from tests.browser.audits import assert_fits
from tests.browser.chromium import DESKTOP, PHONE, PHONE_SIDEWAYS
from tests.browser.gestures import (
    drag,
    free_felt,
    on_rack,
    on_table,
    press,
    read_board,
    swipe,
    written,
)
from tests.browser.positions import random_rack, random_sets
from tests.browser.room_steps import open_room, rack_tiles
from tests.browser.surface import mount, open_blank, show

THUMB = 24  # The least size of a target in WCAG 2.2.

_BOXES = """(selector) => [...document.querySelectorAll(selector)]
  .map((element) => element.getBoundingClientRect().toJSON()).filter((box) => box.width)"""


def boxes(page, selector):
    return page.evaluate(_BOXES, selector)


def await_frame(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 0.5 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 0.5


def inside(box, frame):
    sides = (("left", 1), ("top", 1), ("right", -1), ("bottom", -1))
    return all((box[side] - frame[side]) * sign > -0.5 for side, sign in sides)


def assert_apart(found, least=THUMB):
    assert min(min(box["width"], box["height"]) for box in found) >= least - 0.05
    assert not [pair for pair in combinations(found, 2) if overlap(*pair)]


@pytest.mark.parametrize("device", [PHONE, PHONE_SIDEWAYS, DESKTOP], ids=["up", "side", "desk"])
def test_full_tables_fit(new_page, server, device):
    page = new_page(device)
    open_blank(page, server.url)
    sets = random_sets(Random(1), 90)
    mount(page, ", ".join(sets[:8]), random_rack(Random(1), 14), hints=True)
    show(page, ", ".join(sets), random_rack(Random(1), 30), hints=True, step=2)
    [felt], [screen] = boxes(page, ".board-felt"), boxes(page, "main")
    tiles = boxes(page, ".board-set .tile")
    everything = tiles + boxes(page, ".board-slots .tile, .board-button, .board-prompt")
    assert len(tiles) == 90
    assert all(inside(tile, felt) for tile in tiles)
    assert all(inside(box, screen) for box in everything)
    assert_apart(everything)
    assert_fits(page)

    # Where 200 tiles cannot be both readable and all in sight, the felt scrolls.
    mount(page, ", ".join(random_sets(Random(2), 200)), "r1 r2")
    assert_apart(boxes(page, ".board-set .tile"))
    assert page.locator(".scrolls").count() == (device is not DESKTOP)
    assert_fits(page)


def test_a_finger_scrolls_a_crowded_felt_and_still_drags(phone, server):
    open_blank(phone, server.url)
    mount(phone, ", ".join(random_sets(Random(2), 200)), "r1")
    sets = read_board(phone)["sets"]
    start, end = sets[12][0], sets[0][1]
    swipe(phone, start, end, hold=True)
    assert phone.evaluate("log.draft") is not None

    mount(phone, ", ".join(random_sets(Random(2), 200)), "r1")
    assert phone.evaluate("document.querySelector('.scrolls').scrollTop") == 0
    swipe(phone, start, start | {"y": end["y"]})
    phone.wait_for_function("document.querySelector('.scrolls').scrollTop > 0")
    assert phone.evaluate("log.draft") is None


def test_unchanged_sets_do_not_move(page, server):
    open_blank(page, server.url)
    random = Random(3)
    rows = [row.split() for row in random_sets(random, 80)]
    # Sets are told apart by their tiles, so no two may begin alike.
    sets, waiting = [], list({tuple(row[:3]): row for row in rows}.values())
    mount(page, "", "k1 k2", to_move=1)
    places = {}
    for step in range(2, 30):
        growing = [row for row in sets if row[0] != row[1]]
        if waiting and (not growing or step % 3):
            row = waiting.pop()
            sets.append([row[:3], row])
        elif growing:
            row = random.choice(growing)
            row[0] = row[1]
        random.shuffle(sets)
        show(page, ", ".join(" ".join(now) for now, _ in sets), "k1 k2", to_move=1, step=step)
        before, places = places, {written(tiles): tiles for tiles in read_board(page)["sets"]}
        assert [name for name in before if places.get(name, before[name]) != before[name]] == []
    assert len(places) > 15


def test_a_phones_keyboard_disturbs_nothing(phone, server):
    open_blank(phone, server.url)
    mount(phone, ", ".join(random_sets(Random(4), 45)), random_rack(Random(4), 25))
    before = read_board(phone)
    press(phone, "help")
    phone.get_by_label("The sets to make").focus()
    for height in (490, 640):
        phone.set_viewport_size({"width": 360, "height": height})
        await_frame(phone)
        assert read_board(phone) == before


def test_the_table_makes_room_for_a_hint_and_then_returns(phone, server):
    open_blank(phone, server.url)
    mount(phone, ", ".join(random_sets(Random(4), 50)), "k1 k2", hints=True)
    before = read_board(phone)
    phone.evaluate("window.hints = [{text: 'So:', tiles: '', steps: ['a', 'b', 'c', 'd']}]")
    press(phone, "hint")
    phone.wait_for_selector(".sabra-steps")
    await_frame(phone)
    [card] = boxes(phone, ".sabra-steps")
    assert max(tile["bottom"] for tile in boxes(phone, ".board-set .tile")) < card["top"]
    phone.get_by_role("button", name="Close").click()
    await_frame(phone)
    assert read_board(phone) == before


def test_large_tiles_are_larger(phone, server):
    open_blank(phone, server.url)
    mount(phone, "r3 r4 r5", "k1")
    normal = on_table(phone, "r3")["width"], on_rack(phone, "k1")["width"]
    phone.evaluate("dispatchEvent(new CustomEvent('preferences', {detail: {largeTiles: true}}))")
    assert on_table(phone, "r3")["width"] > normal[0] * 1.2
    assert on_rack(phone, "k1")["width"] > normal[1] * 1.2


@pytest.mark.parametrize(("motion", "moving"), [("reduce", []), ("no-preference", ["k1", "r6"])])
def test_only_what_changed_is_animated(new_page, server, motion, moving):
    page = new_page(DESKTOP, reduced_motion=motion)
    open_blank(page, server.url)
    mount(page, "r3 r4 r5, k7 b7 o7", "k1 k2", pool_size=None)
    page.evaluate("""() => {
      window.moved = [];
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (...given) {
        moved.push(this.dataset.face);
        return animate.apply(this, given);
      };
    }""")
    drag(page, on_rack(page, "k1"), free_felt(page))
    show(page, "k7 b7 o7, r3 r4 r5 r6", "k1 k2", pool_size=None, step=2)
    assert sorted(set(page.evaluate("moved"))) == moving


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "language",
    [pytest.param(each, marks=[] if each == "de" else pytest.mark.long) for each in LANGUAGES],
)
def test_every_game_fits_the_narrowest_phone(new_page, server, game, language):
    page = new_page(PHONE, viewport={"width": 320, "height": 568}, locale=language)
    open_room(page, server, game=game, bots=["easy"] * 3, hints=game == "sabra", start=True)
    too_wide = """() => [...document.querySelectorAll(".board, .board-button.action")]
      .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.className)"""
    draw = page.locator("[data-control=draw]")
    expect(draw).to_contain_class("primary")
    assert page.evaluate(too_wide) == []
    draw.tap()
    expect(rack_tiles(page)).to_have_count(22 if game == "okey101" else 15)
    assert page.evaluate(too_wide) == []
