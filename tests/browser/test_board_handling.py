"""Tiles by mouse, finger and keyboard, on Sabra's surface in chosen positions."""

import pytest
from playwright.sync_api import expect

from tests.browser.audits import assert_accessible
from tests.browser.gestures import (
    beside,
    click,
    drag,
    free_felt,
    on_rack,
    on_table,
    press,
    rack_of,
    read_board,
    swipe,
    table_of,
    tap,
)
from tests.browser.surface import mount, open_blank, remount, shared_page, show


@pytest.fixture(scope="module")
def page(browser, server):
    yield from shared_page(browser, server.url)


@pytest.fixture
def phone(phone, server):
    open_blank(phone, server.url)
    return phone


def moves(page):
    return page.evaluate("log.moves")


DROPS = [
    # table, rack tile, dropped on, the table afterwards
    ("r3 r4 r5", "r6", "r3", ["r3 r4 r5 r6"]),
    ("r3 r4 r5", "r2", "r5", ["r2 r3 r4 r5"]),
    ("r3 r4 r5", "J", "r3", ["J r3 r4 r5"]),
    ("r11 r12 r13", "J", "r13", ["J r11 r12 r13"]),
    ("r3 J r5", "r4", "J", ["r3 r4 r5 J"]),
    ("r3 r4 r5 r6 r7", "r5", "r4", ["r3 r4 r5", "r5 r6 r7"]),
    ("k8 b8 o8 J", "r8", "k8", ["J", "k8 b8 o8 r8"]),
    ("r3 r4 r5", "b9", "r4", ["r3 b9 r4 r5"]),
]


def test_a_dropped_tile_finds_its_place(page):
    for table, face, target, expected in DROPS:
        mount(page, table, face)
        drag(page, on_rack(page, face), beside(on_table(page, target), -0.1))
        assert table_of(page) == expected
        invalid = [tiles for tiles in expected if tiles == "J" or "b9" in tiles]
        assert page.locator(".board-set.invalid").count() == len(invalid)


def test_rearranging_undoing_and_ending_a_turn(page):
    mount(page, "r1 r2 r3 r4 r5 r6 r7", "k4 b4 o9")
    start = read_board(page)
    drag(page, on_table(page, "r4"), free_felt(page))
    assert table_of(page) == ["r1 r2 r3", "r4", "r5 r6 r7"]
    expect(page.locator(".board-prompt")).to_contain_text("1 set is not valid yet")
    click(page, on_rack(page, "k4"), on_rack(page, "b4"), beside(on_table(page, "r4"), 0.2))
    done = table_of(page)
    assert done == ["r1 r2 r3", "r4 k4 b4", "r5 r6 r7"]

    press(page, "undo")
    assert rack_of(page) == "k4 b4 o9"
    press(page, "redo")
    press(page, "reset")
    assert read_board(page) == start
    assert page.evaluate("log.draft") is None
    press(page, "undo")
    assert sorted(page.evaluate("log.draft.table").split(", ")) == done

    drag(page, on_table(page, "r1"), on_rack(page, "o9"))
    expect(page.locator(".board-note")).to_contain_text("must stay on the table")
    press(page, "draw")
    assert moves(page) == [], "a slip of the finger must not throw a turn away"
    press(page, "done")
    assert [sorted(move["table"].split(", ")) for move in moves(page)] == [done]


def test_a_set_stays_where_tiles_are_dropped_on_it(page):
    mount(page, "r3 r4 r5 r6 r7", "r8")
    drag(page, on_rack(page, "r8"), free_felt(page))
    place = on_table(page, "r8")
    click(page, on_table(page, "r6"), on_table(page, "r7"), place)
    assert table_of(page) == ["r3 r4 r5", "r6 r7 r8"]
    assert on_table(page, "r8")["y"] == place["y"]


def test_a_refusal_shows_its_tiles_and_speaks_them(page):
    mount(page, "", "r3 r4")
    page.evaluate("window.refusal = {reason: 'r3 J is too short, Jo.', tiles: ['r3']}")
    drag(page, on_rack(page, "r3"), free_felt(page))
    press(page, "done")
    expect(page.locator(".board-note").get_by_role("img")).to_have_accessible_name("red 3, joker")
    expect(page.locator(".spotlit")).to_have_attribute("data-face", "r3")
    assert page.evaluate("log.said.at(-1)") == "red 3, joker is too short, Jo."


def test_a_finger_taps_holds_and_drags(phone):
    mount(phone, "b1 b2 b3 b4 b5 b6, o9 o10 o11 o12", "k12 r12 b7 r1 r2 r3")
    swipe(phone, on_table(phone, "b4"), free_felt(phone), hold=True)
    swipe(phone, on_rack(phone, "b7"), on_table(phone, "b5"))
    # The 12s do not fit the run, so a tap on its 12 picks that as well.
    tap(phone, on_rack(phone, "k12"), on_rack(phone, "r12"), on_table(phone, "o12"))
    tap(phone, free_felt(phone))
    swipe(phone, on_rack(phone, "r1"), free_felt(phone), hold=True)
    assert table_of(phone) == ["b1 b2 b3", "b4 b5 b6 b7", "o12 k12 r12", "o9 o10 o11", "r1 r2 r3"]


def test_a_whole_set_is_dragged_by_its_edge(page):
    mount(page, "r1 r2 r3, r4 r5 r6", "k1")
    tile = on_table(page, "r5")
    drag(page, {"x": tile["x"], "y": tile["y"] + tile["height"] / 2 + 2}, on_table(page, "r2"))
    assert table_of(page) == ["r1 r2 r3 r4 r5 r6"]


def test_the_rack_keeps_its_order_and_gaps(page):
    mount(page, "r3 r4 r5", "k1 k2 k3 k4 b9", to_move=1)
    drag(page, on_rack(page, "k1"), on_rack(page, "k3"))
    drag(page, on_rack(page, "b9"), beside(on_rack(page, "k2"), 5, rows=1))
    drag(page, on_rack(page, "k4"), free_felt(page))
    expect(page.locator(".board-note")).to_have_text("It is not your turn.")
    arranged = read_board(page)["rack"]
    assert rack_of(page) == "k2 k3 k1 k4 b9"

    show(page, "r3 r4 r5", "k1 k2 k3 k4 b9 k2", drawn="k2", step=2)
    assert read_board(page)["rack"][:5] == arranged
    expect(page.locator(".board-slots .marked")).to_have_count(1)
    expect(page.locator(".board-slots .tile").last).to_have_accessible_name("black 2, new")

    press(page, "groups")
    assert rack_of(page) == "k1 k2 k2 k3 k4 b9"


def test_a_half_made_turn_comes_back(page):
    position = "r3 r4 r5, k7 b7 o7", "r6 k1 k2 o13 b2"
    mount(page, *position)
    drag(page, on_rack(page, "r6"), on_table(page, "r4"))
    drag(page, on_rack(page, "k1"), free_felt(page))
    drag(page, on_rack(page, "k2"), beside(on_rack(page, "k2"), 3, rows=1))
    before = read_board(page)
    show(page, *position)
    assert read_board(page) == before, "a reconnect repeats the update"
    remount(page, *position, draft=page.evaluate("log.draft"))
    assert read_board(page) == before
    press(page, "reset")
    assert table_of(page) == ["k7 b7 o7", "r3 r4 r5"]


def test_the_opening_counts_up_beside_a_closed_table(page):
    mount(page, "r3 r4 r5", "r6 k9 b9 o9 b1 b2 J k13", opened=False)
    drag(page, on_rack(page, "r6"), on_table(page, "r5"))
    expect(page.locator(".board-note")).to_contain_text("from your rack alone")
    assert table_of(page) == ["r3 r4 r5"]
    press(page, "sets")
    click(page, free_felt(page))
    assert rack_of(page) == "k13 b1 b2 r6"
    expect(page.locator(".board-meter")).to_have_text("Opening: 36 of 30")


def test_the_surface_obeys_the_switches(page):
    rules = {"one_after_thirteen": True, "opening_table": "open", "opening_value": 50}
    rules |= {"illegal_table": "penalty"}
    mount(page, "r11 r12 r13", "r1 k7 k8 k9", opened=False, rules=rules, may_redeal=True)
    page.evaluate("objection = { reason: 'Too low.', tiles: 'k7 k8 k9', penalty: 2 }")
    drag(page, on_rack(page, "r1"), on_table(page, "r11"))
    press(page, "sets")
    click(page, free_felt(page))
    assert table_of(page) == ["k7 k8 k9", "r11 r12 r13 r1"]
    expect(page.locator(".board-set.invalid")).to_have_count(0)
    expect(page.locator(".board-meter")).to_have_text("Opening: 24 of 50")
    press(page, "done")
    expect(page.locator(".board-note")).to_contain_text("draw 2 penalty tiles")
    assert moves(page) == []
    press(page, "done")
    page.get_by_role("button", name="ask for a new deal").click()
    assert [move["do"] for move in moves(page)] == ["play", "redeal"]


def test_the_prompt_tells_what_an_empty_pool_means(page):
    for empty_pool, turns_left, prompt in (
        ("play-on", 2, "Your turnPlay tiles, or pass"),
        ("play-on", 1, "Your turnIf you pass, the round ends"),
        ("last-turn", 2, "Your last turnPlay tiles, or pass"),
    ):
        mount(page, "", "k1", rules={"empty_pool": empty_pool}, pool_size=0, turns_left=turns_left)
        expect(page.locator(".board-prompt")).to_have_text(prompt)
        expect(page.locator("[data-control=draw]")).to_contain_text("Pass")


def test_anothers_turn_takes_shape_face_down(page):
    mount(page, "r3 r4 r5, k7 b7 o7", "k1", to_move=1)
    group = on_table(page, "k7")
    page.evaluate("surface.showDraft({table: 'r3 r4 r5 ?, k7 b7 o7, ? ? ?'})")
    drafted = read_board(page)["sets"]
    assert table_of(page) == ["? ? ?", "k7 b7 o7", "r3 r4 r5 ?"]
    turn = {"seat": 1, "played": "r6 b1 b2 b3", "drew": 0}
    show(page, "b1 b2 b3, r3 r4 r5 r6, k7 b7 o7", "k1", step=2, recent=[turn])
    places = [[(tile["x"], tile["y"]) for tile in tiles] for tiles in read_board(page)["sets"]]
    assert places == [[(tile["x"], tile["y"]) for tile in tiles] for tiles in drafted]
    assert on_table(page, "k7") == group
    marked = page.locator(".marked").evaluate_all("(all) => all.map((tile) => tile.dataset.face)")
    assert sorted(marked) == ["b1", "b2", "b3", "r6"]


def test_a_turn_by_keyboard_is_spoken(page):
    mount(page, "r3 r4 r5 r6", "k6 b6 r2")
    keys = ["ArrowDown", "Space", "ArrowRight", "Space", "n", "ArrowDown", "ArrowDown", "End"]
    for key in [*keys, "Space", "Shift+Tab"]:
        page.keyboard.press(key)
    assert page.evaluate("log.said") == ["Not a set yet: black 6, blue 6"]
    for face, key in (("r4", "Enter"), ("r6", "Space"), ("b6", "Enter")):
        page.keyboard.press("Home")
        for _ in range(7):
            if page.locator(f"[data-face={face}]:focus").count():
                break
            page.keyboard.press("ArrowRight")
        page.keyboard.press(key)
    assert page.evaluate("log.said.at(-1)") == "Group: black 6, blue 6, red 6"
    assert_accessible(page)
    for key in ("Control+z", "y", "e"):
        page.keyboard.press(key)
    assert [sorted(move["table"].split(", ")) for move in moves(page)] == [
        ["k6 b6 r6", "r2 r3 r4 r5"]
    ]


def test_a_screen_reader_plays_by_bare_clicks(page):
    mount(page, "r3 r4 r5", "k6 b6 o6 r6")
    for name in ("red 6", "red 3", "black 6", "blue 6", "orange 6", "New set"):
        page.get_by_role("button", name=name, exact=True).dispatch_event("click")
    assert table_of(page) == ["k6 b6 o6", "r3 r4 r5 r6"]


def test_a_typed_move(page):
    mount(page, "r3 r4 r5 r6", "k6 b6 r2 r4")
    page.keyboard.press("t")
    for text, reason in (("bl6", "“bl6” is not a tile"), ("kbo6", "You have no orange 6")):
        page.get_by_label("The sets to make").fill(text)
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text(reason)
    assert_accessible(page)
    page.get_by_label("The sets to make").fill("R5–2; 6k, blue 6, r6")
    page.keyboard.press("Enter")
    assert moves(page) == [{"do": "play", "table": "r2 r3 r4 r5, k6 b6 r6"}]


def test_a_typed_move_takes_each_tile_from_where_it_can_be_spared(page):
    mount(page, "r3 r4 r5, o9 o10 J o12", "r3 r6 k13 r13 J b1")
    page.keyboard.press("t")
    page.get_by_label("The sets to make").fill("r3-6, k13 r13 J")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()
    (move,) = moves(page)
    assert sorted(move["table"].split(", ")) == ["k13 r13 J", "o9 o10 J o12", "r3 r4 r5 r6"]


def test_hints_go_from_a_tile_to_the_move(page):
    mount(page, "r3 r4 r5", "r6 k1", hints=True)
    page.evaluate("""window.hints = [
      {text: "There is a play.", tiles: "", steps: [], more: true},
      {text: "Look at red 6.", tiles: "r6", steps: [], more: true},
      {text: "So:", tiles: "r6", steps: ["Add red 6."], table: "r3 r4 r5 r6", more: false},
    ]""")
    press(page, "hint")
    expect(page.locator(".board-note")).to_have_text("Hint 1 of 3: There is a play.")
    press(page, "hint")
    expect(page.locator(".spotlit")).to_have_attribute("data-face", "r6")
    press(page, "hint")
    expect(page.get_by_role("listitem")).to_have_text("Add red 6.")
    page.get_by_role("button", name="Show me").click()
    assert table_of(page) == ["r3 r4 r5 r6"]


def test_a_page_that_is_opened_late_marks_the_joker_that_was_just_laid(page):
    turn = {"seat": 1, "kind": "play", "played": "r11 r13 J", "drew": 0, "timed_out": False}
    mount(page, "k7 k8 k9 J k11, r11 J r13", "b1", recent=[turn])
    expect(page.locator(".board-set", has=page.locator(".marked"))).to_have_count(1)
    expect(page.locator(".marked")).to_have_count(3)
