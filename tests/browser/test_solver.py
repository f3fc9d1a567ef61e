import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.audits import assert_accessible, assert_fits
from tests.browser.chromium import PHONE
from tests.browser.gestures import drag, hold_finger, read_board, swipe, tap, written
from tests.browser.hosts import site_only_in_long_runs
from tests.browser.room_steps import expect_faces

pytestmark = pytest.mark.slow


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def open_solver(page, host, query=""):
    page.goto(host.address(f"/solver?{query}"))
    expect(page.locator("#question")).not_to_have_attribute("inert", "")


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def key(page, tile, right=0, down=0):
    point = centre(page.locator(f"[data-tile={tile}]"))
    return {"x": point["x"] + right, "y": point["y"] + down}


def tap_in(page, gestures):
    """`r3` is a tap, and `r3-r6` a swipe."""
    for gesture in gestures.split():
        points = [key(page, tile) for tile in gesture.split("-")]
        (tap if len(points) == 1 else swipe)(page, *points)


def expect_table(page, table):
    expect(page).to_have_url(re.compile(rf"table={re.escape(table.replace(' ', '+'))}(&|$)"))


def address(page):
    query = urlsplit(page.evaluate("location.href")).query
    return {key: value for key, [value] in parse_qs(query).items()}


def sets_on_board(page):
    read = "rows => rows.map(row => [...row.querySelectorAll('.tile')].map(t => t.dataset.face))"
    return sorted(sorted(row) for row in page.locator(".board-set").evaluate_all(read))


@site_only_in_long_runs
def test_tap_in_solve_step_through_and_carry_on(phone, host):
    open_solver(phone, host)
    tap_in(phone, "r4 r3 r5 r6 k9 b9 o9")
    phone.get_by_label("Rack", exact=True).tap()
    tap_in(phone, "b6 k6 r9 k13 k13")
    expect(button(phone, "red 3, 1 left")).to_be_enabled()
    button(phone, "black 13, 0 left").tap(force=True)
    assert address(phone) == {"table": "r3 r4 r5 r6,k9 b9 o9", "rack": "b6 k6 r9 k13 k13"}
    assert_fits(phone)
    assert_accessible(phone)

    button(phone, "Solve").tap()
    expect(phone.get_by_role("heading", name="Play 3 tiles")).to_be_visible()
    assert sets_on_board(phone) == [["b9", "k9", "o9"], ["r3", "r4", "r5", "r6"]]
    button(phone, "Show me").tap()
    button(phone, "Next step").tap()
    expect(button(phone, "Next step")).to_be_disabled()
    assert sets_on_board(phone) == [
        ["b6", "k6", "r6"],
        ["b9", "k9", "o9", "r9"],
        ["r3", "r4", "r5"],
    ]
    assert_fits(phone)
    assert_accessible(phone)

    button(phone, "I played that").tap()
    expect(button(phone, "Solve")).to_be_visible()
    carried = address(phone)
    assert (carried["rack"], carried["table"].count(",")) == ("k13 k13", 2)
    phone.goto(host.address("/solver"))
    expect(phone.locator("#table .tile")).to_have_count(10)
    assert address(phone) == carried


@site_only_in_long_runs
def test_text_loose_tiles_and_a_link_that_cannot_be_read(page, host):
    page.goto(host.address("/solver?table=r3-5&rack=bl5"))
    expect(page.get_by_role("alert").filter(has_text="could be black or blue")).to_be_visible()
    expect(page.get_by_role("textbox", name="Table")).to_have_value("r3-5")
    page.get_by_role("textbox", name="Table").fill("R3–6; blue 6; k6 o13")
    page.get_by_role("textbox", name="Your rack").fill("1 red")
    button(page, "Use these tiles").click()
    button(page, "Solve").click()
    button(page, "Arrange the tiles").click()
    expect(page.locator("#problem")).to_contain_text("is left over")
    expect(page.locator("#problem").get_by_role("img")).to_have_accessible_name("orange 13")
    page.locator(".spotlit[data-face=o13]").click()
    button(page, "Remove orange 13").click()
    button(page, "Solve").click()
    button(page, "Arrange the tiles").click()
    expect(page.locator("#table .invalid")).to_have_count(0)
    button(page, "Solve").click()
    expect(page.get_by_role("heading", name="Nothing to play")).to_be_visible()
    draws = page.locator(".winning-draws").get_by_role("img")
    expect(draws).to_have_accessible_name("red 2, joker")


@pytest.mark.long
def test_options_and_rules_change_the_answer_and_travel_in_the_link(page, server):
    page.goto(f"{server.url}/solver?table=r11-13&rack=r1+r10+J+k5&one_after_thirteen=true#answer")
    expect(page.get_by_role("heading", name="Play 3 tiles")).to_be_visible()
    page.go_back()
    button(page, "Options and rules").click()
    page.get_by_label("Keep my jokers").check()
    page.get_by_role("group", name="Keep these tiles").get_by_label("red 10").click()
    page.get_by_role("group", name="Play this tile").get_by_label("black 5").click()
    assert_accessible(page)
    button(page, "Done").click()
    page.reload()
    expect(page.locator("#rack .kept")).to_have_attribute("data-face", "r10")
    button(page, "Solve").click()
    expect(page.get_by_role("heading", name="Play 1 tile")).to_be_visible()
    expect(page.get_by_text("No play has the black 5.")).to_be_visible()
    button(page, "Edit").click()
    page.get_by_label("I have opened").uncheck()
    button(page, "Solve").click()
    expect(page.get_by_role("heading", name="You cannot open yet")).to_be_visible()


def test_a_second_tap_on_solve_never_says_that_the_turn_was_played(new_page, server):
    phone = new_page(PHONE, viewport={"width": 320, "height": 568}, locale="de")
    open_solver(phone, server, "table=r3-6,kbo9&rack=b6 k6 r9 k13 k13")
    solve = phone.locator("#solve").bounding_box()
    tap(phone, centre(phone.locator("#solve")))
    # However late the second tap comes, since the button lies elsewhere.
    played = button(phone, "So gespielt").bounding_box()
    assert played["y"] + played["height"] <= solve["y"]
    assert played["x"] + played["width"] <= 320
    assert_fits(phone)


# The gestures, the table that they give, and the other reading that is offered.
READINGS = [
    ("k7 b7 o7 r7 r8 r9 r10", "k7 b7 o7,r7 r8 r9 r10", "k7 b7 o7 r7,r8 r9 r10"),
    ("k7 b7 o7 r7 r8 r9", "k7 b7 o7,r7 r8 r9", None),
    ("k7 b7 o7 r7 r8 b8 k8", "k7 b7 o7 r7,r8 b8 k8", None),
    ("r3 r4 r5 r6 b6 k6", "r3 r4 r5,r6 b6 k6", None),
    ("r3 r4 r5 r6 b6 k6 r6", "r3 r4 r5 r6,b6 k6 r6", None),
    ("r3 r4 r5 r6 b6 k6 o6", "r3 r4 r5 r6,b6 k6 o6", "r3 r4 r5,r6 b6 k6 o6"),
    ("r3 r4 r5 r6 r7 r8", "r3 r4 r5 r6 r7 r8", "r3 r4 r5,r6 r7 r8"),
    ("r3 r4 r5 J k12 k13", "r3 r4 r5,J k12 k13", None),
    ("r6 r5 J", "J r5 r6", None),
    ("r3 r6 r4 r5", "r3 r4 r5 r6", None),
    ("k7+b7+o7 r7+r8+r9+r10", "k7 b7 o7,r7 r8 r9 r10", None),
    ("k7+b7+o7+r7 r8+r9+r10", "k7 b7 o7 r7,r8 r9 r10", None),
    ("r3+r4+r5 r6+r7+r8", "r3 r4 r5,r6 r7 r8", None),
    ("r3+r4+r5 J k1+k2+k3", "r3 r4 r5 J,k1 k2 k3", None),
    ("r3+r4+r5 J k2+k3+k4", "r3 r4 r5 J,k2 k3 k4", "r3 r4 r5,J k2 k3 k4"),
    ("r3+r4 J r6+r7 k9+b9 r9", "r3 r4 J r6 r7,k9 b9 r9", None),
    ("r12+r13 r1", "r12 r13,r1", "r12 r13 r1"),
    ("k1 b5 o9", "k1,b5,o9", None),
]

_READ = """async (cases) => {
  const { Entry } = await import("/static/solver/entry.js");
  return cases.map((gestures) => {
    const entry = new Entry(() => {});
    const table = () => entry.question.table.map((row) => row.join(" ")).join();
    for (const stroke of gestures.split(" ")) entry.add(stroke.split("+"));
    const [first, other] = [table(), entry.alternative(entry.question.table.length - 1)];
    other?.take();
    return [gestures, first, other && table()];
  });
}"""


def test_the_reading_that_leaves_every_set_valid_is_preferred(page, server):
    open_solver(page, server)
    found = page.evaluate(_READ, [gestures for gestures, _, _ in READINGS])
    assert list(map(tuple, found)) == READINGS


def test_a_finger_swipes_in_sets_and_takes_the_other_reading(phone, server):
    open_solver(phone, server)
    with hold_finger(phone, key(phone, "b5"), key(phone, "b2", down=30)):  # A thumb's arc.
        expect_faces(phone.locator("#trace .tile"), ["b2", "b3", "b4", "b5"])
        expect(phone.locator(".traced")).to_have_count(4)
    tap_in(phone, "k9-r9")
    expect_table(phone, "b2 b3 b4 b5,k9 b9 o9 r9")
    button(phone, "Undo").tap()
    swipe(phone, key(phone, "k1"), key(phone, "k4", down=-120))  # Off the palette: called off.
    swipe(phone, key(phone, "k7", right=10), key(phone, "k7", right=19))  # A tap that slips.
    tap_in(phone, "b7 o7 r7 r8 r9 r10")
    expect_table(phone, "b2 b3 b4 b5,k7 b7 o7,r7 r8 r9 r10")
    assert_accessible(phone)
    phone.get_by_role("button", name="Or did you mean").tap()
    tap_in(phone, "o12-o13 o1")
    expect_table(phone, "b2 b3 b4 b5,k7 b7 o7 r7,r8 r9 r10,o12 o13,o1")
    button(phone, "Or did you mean: orange 12, orange 13, orange 1").tap()
    expect_table(phone, "b2 b3 b4 b5,k7 b7 o7 r7,r8 r9 r10,o12 o13 o1")
    assert address(phone)["one_after_thirteen"] == "true"
    assert phone.evaluate("scrollY") == 0

    phone.get_by_label("Rack", exact=True).tap()
    tap_in(phone, "r11-r13")
    button(phone, "Solve").tap()
    button(phone, "Show the finished table").tap()
    expect(button(phone, "Next step")).to_be_disabled()
    lying = sorted(read_board(phone)["sets"], key=lambda row: (round(row[0]["y"]), row[0]["x"]))
    assert ",".join(map(written, lying)) == (
        "b2 b3 b4 b5,k7 b7 o7 r7,r8 r9 r10 r11 r12 r13,o12 o13 o1"
    )
    button(phone, "Share").tap()
    expect(phone.get_by_label("Link to this position")).to_have_value(phone.url)


def test_a_mouse_and_a_keyboard_enter_whole_sets(page, server):
    open_solver(page, server)
    drag(page, key(page, "r1"), key(page, "r3"))
    page.locator("[data-tile=r4]").click()
    page.locator("[data-tile=k2]").focus()
    for press in ("Shift+ArrowDown", "Shift+ArrowDown", "Enter", "ArrowDown", "Space"):
        page.keyboard.press(press)
    expect_table(page, "r1 r2 r3 r4,k2 b2 o2 r2")
    button(page, "Next set").click()
    drag(page, key(page, "r1"), key(page, "r3"))
    expect(page.locator("#toast")).to_have_text("Every red 2 is already in sight.")
    button(page, "Run: red 1, red 2, red 3, red 4").press("Enter")
    page.keyboard.press("Enter")
    expect_table(page, "r2 r3 r4,k2 b2 o2 r2,r1 r3")
