import re

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import press
from tests.browser.room_steps import button, expect_turn, open_room, sit_down
from tests.server.client import eventually

# So large a rack always holds a set, and any set opens.
SURE_OPENING = {"rack_size": 40, "opening_value": 0}


def test_hints_lead_to_a_play_and_the_table_sees_them_taken(server, page, phone):
    code = open_room(page, server, rules=SURE_OPENING, hints=True)
    sit_down(phone, page.url, "Bo")
    button(page, "Start").click()
    expect(page.locator(".board-slots .tile")).to_have_count(40)
    seat = server.room(code).to_move
    asker, other = (page, phone) if seat == 0 else (phone, page)
    # A second press before the answer has come is no fault.
    asker.locator("[data-control=hint]").evaluate("(hint) => { hint.click(); hint.click() }")
    # The deal is by chance, and some deals earn advice.
    first_hint = re.compile(r"^Hint 1 of 3: You can open\.( Advice: keep your tiles .*)?$")
    expect(asker.locator(".board-note")).to_have_text(first_hint)
    assert asker.locator("#toast", has_text="Too many").count() == 0
    expect(other.locator("#toast")).to_contain_text(("Ann", "Bo")[seat])
    expect(other.locator("#toast")).to_contain_text("hint")
    press(asker, "hint")
    expect(asker.locator(".board-slots .spotlit")).to_have_count(1)
    press(asker, "hint")
    expect(asker.locator(".sabra-steps")).to_be_visible()
    expect(asker.locator(".sabra-welcome")).to_be_hidden()
    button(asker, "Show me").click()
    expect(other.locator(".sabra-steps")).to_be_hidden()
    press(asker, "done")
    expect_turn(other, ("Bo", "Ann")[seat])
    assert server.room(code).state.opened[seat]


@pytest.mark.slow
def test_hints_lead_to_a_play_against_a_bot(host, phone):
    host.open_room(phone, rules=SURE_OPENING, bots=["easy"], hints=True, start=True)
    expect_turn(phone, "Ann")
    for number in (1, 2):
        press(phone, "hint")
        expect(phone.locator(".board-note")).to_contain_text(f"Hint {number} of 3")
    press(phone, "hint")
    button(phone, "Show me").click()
    press(phone, "done")
    eventually(lambda: host.room(phone).state.opened[0])
