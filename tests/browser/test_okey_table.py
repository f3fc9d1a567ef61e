"""The table of both Okey games, on the smallest phones."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.audits import assert_accessible, assert_fits
from tests.browser.chromium import PHONE
from tests.browser.discard_table import note, pile, stage
from tests.browser.gestures import press, rack_of
from tests.browser.room_steps import button, open_room, rack_tiles
from tests.games.discard.rounds import Round

pytestmark = pytest.mark.slow

UPRIGHT, SIDEWAYS = {"width": 360, "height": 640}, {"width": 640, "height": 360}


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def overlap(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    return all(
        a[at] < b[at] + b[size] - 1 and b[at] < a[at] + a[size] - 1
        for at, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize("viewport", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
@pytest.mark.parametrize(("game", "points"), [("okey", "20"), ("okey101", "0")])
def test_four_sit_around_the_table_with_their_piles_between(
    new_page, server, game, points, viewport
):
    page = new_page({**PHONE, "viewport": viewport})
    more = {"rules": {"partners": True}, "bots": ["easy"] * 3, "start": True, "pace": "fast"}
    open_room(page, server, game=game, **more)
    expect(page.locator(".inviting").first).to_be_visible()
    if pile(page, "stock").evaluate("(stock) => stock.matches('.inviting')"):
        press(page, "draw")
    expect(rack_tiles(page)).to_have_count(22 if game == "okey101" else 15)
    press(page, "sets")
    assert len(set(rack_tiles(page).evaluate_all("(all) => all.map((t) => t.offsetTop)"))) == 2

    seats = {side: page.locator(f"[data-side={side}]") for side in ("near", "right", "far", "left")}
    expect(seats["far"]).to_contain_text("Kettle 2Partner")
    for seat in seats.values():
        expect(seat.locator(".table-points > [aria-hidden]")).to_have_text(points)
        expect(seat.locator(".table-points")).to_be_in_viewport(ratio=1)
    (x, _), (_, y) = middle(seats["far"]), middle(seats["left"])
    piles = [pile(page, name) for name in ("own", "next", "opposite", "previous")]
    corners = [(middle(each)[0] > x, middle(each)[1] > y) for each in piles]
    assert corners == [(True, True), (True, False), (False, False), (False, True)]
    spots = [
        each.locator(".discard-spot")
        for each in (*piles, pile(page, "stock"), pile(page, "face-up"))
    ]
    assert not any(overlap(*two) for two in combinations([*spots, *seats.values()], 2))

    pile(page, "face-up").tap()
    expect(note(page)).to_contain_text("is the okey")
    assert not any(overlap(note(page), spot) for spot in (spots[0], *spots[3:]))
    assert_fits(page)
    assert_accessible(page)


def test_a_false_okey_is_no_jester_and_pairs_are_sorted_out(phone, server):
    stage(phone, server, Round("okey", "r9 J k3 o1 r9 b12 k3", "r1", up="o13"))
    false_okey = rack_tiles(phone).and_(phone.get_by_label("false okey"))
    expect(false_okey).to_have_attribute("data-plays-as", "o1")
    expect(false_okey.locator(".tile-grin")).to_have_count(0)
    press(phone, "pairs")
    assert rack_of(phone) == "k3 k3 r9 r9 b12 o1 J"


@pytest.mark.parametrize(("game", "offered"), [("american", 0), ("international", 1)])
def test_pairs_can_be_sorted_only_where_they_win(phone, server, game, offered):
    stage(phone, server, Round(game, "r9 k3 r9", "r1"))
    expect(phone.locator("[data-control=pairs]")).to_have_count(offered)


def test_a_new_okey_table_has_four_seats_and_the_pad_scores_partners(phone, server):
    phone.goto(f"{server.url}/new")
    phone.get_by_label("Okey", exact=True).check()
    expect(phone.get_by_label("Number of bots")).to_have_value("3")
    phone.get_by_label("Sabra", exact=True).check()
    expect(phone.get_by_label("Number of bots")).to_have_value("2")

    phone.goto(f"{server.url}/score")
    phone.get_by_label("Okey 101", exact=True).check()
    phone.get_by_label("Partners").check()
    for name in ("Start a new sheet", "Score the round", "Player 1"):
        button(phone, name).click()
    for number in (5, 13):
        phone.locator(f".keypad [data-key='{number}']").click()
    phone.get_by_label("How Player 4 had opened").select_option("never")
    assert_fits(phone)
    assert_accessible(phone)
    button(phone, "Save").click()
    expect(phone.locator("#rounds tfoot td")).to_have_text(["−101", "220"])
    button(phone, "Correct round 1").click()
    phone.get_by_label("An okey as the last discard").check()
    button(phone, "Save").click()
    expect(phone.locator("#rounds tfoot td")).to_have_text(["−202", "440"])

    phone.goto(f"{server.url}/score")
    phone.get_by_label("Okey", exact=True).check()
    for name in ("Start a new sheet", "Score the round", "Player 2"):
        button(phone, name).click()
    phone.get_by_label("With seven pairs").check()
    phone.get_by_label("Who showed the indicator's twin").select_option("Player 1")
    button(phone, "Save").click()
    expect(phone.locator("#rounds tfoot td")).to_have_text(["16", "19", "15", "15"])
