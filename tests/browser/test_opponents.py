import re

import pytest
from playwright.sync_api import expect

from tests.browser.audits import assert_accessible, assert_fits
from tests.browser.chromium import PHONE
from tests.browser.room_steps import button, code_of, rack_tiles

pytestmark = pytest.mark.slow


def test_an_opponent_is_picked_by_its_face_and_sits_down_with_it(new_page, server):
    phone = new_page(PHONE, viewport={"width": 320, "height": 640})
    phone.goto(f"{server.url}/new")
    picker = phone.get_by_role("radiogroup", name="Opponent")
    expect(picker.get_by_role("radio", name="Widget · Easy")).to_be_checked()
    before = picker.evaluate("(faces) => faces.offsetTop")
    picker.get_by_role("radio", name="Vault · Expert").tap()
    expect(picker).to_have_accessible_description(re.compile("Mostly draws .* all at once"))
    assert picker.evaluate("(faces) => faces.offsetTop") == before
    assert_fits(phone)
    assert_accessible(phone)

    phone.keyboard.press("ArrowLeft")
    button(phone, "Start the match").tap()
    expect(rack_tiles(phone)).to_have_count(14)
    seats = server.room(code_of(phone)).seats[1:]
    assert [(seat.name, seat.bot) for seat in seats] == [
        ("Quartz", "master"),
        ("Quartz 2", "master"),
    ]
    expect(phone.locator(".seat .face[src$='/quartz.svg']:visible")).to_have_count(2)


def test_every_face_that_a_person_can_choose_loads(page, server):
    page.goto(server.url)
    widths = page.evaluate(
        """async () => {
          const { face, faceChoices } = await import("/static/site/faces.js");
          const pictures = [null, ...faceChoices().map(({ value }) => value)].map(face);
          for (const picture of pictures) picture.loading = "eager";
          await Promise.all(pictures.map((picture) => picture.decode()));
          return pictures.map((picture) => picture.naturalWidth);
        }"""
    )
    assert len(widths) == 13
    assert all(widths)
