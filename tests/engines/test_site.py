"""The static site plays with no network, and reads a photo, in Firefox and in WebKit."""

from base64 import b64encode

import pytest

from tests.engines.programs import PATIENCE
from tests.engines.tab import Tab
from tests.server.client import eventually
from tests.site.web_space import serving
from tests.vision.drawing import TABLE, draw_photo, saved_sideways

pytestmark = pytest.mark.engines


def test_a_turn_is_played_with_the_web_space_gone(engine, site_folder):
    with serving(site_folder) as space:
        space.cache_control = "no-store"
        tab = Tab(engine, space.origin)
        tab.resize(1280, 800)
        engine.goto(space.url)
        tab.find("#caching[data-state=ready]")
    engine.goto(space.url + "no/such/page")
    tab.find(".error-page .tile")
    tab.click(".error-page a")
    tab.find(".hero .tile")  # These browsers draw the page before its scripts have run.
    tab.click("#play-now")
    tab.click("[data-control=draw]:not([aria-disabled=true])")
    rack = "() => document.querySelectorAll('.board-slots .tile').length"
    eventually(lambda: tab.evaluate(rack) == 15, PATIENCE)


def test_a_photo_is_turned_upright_and_read(engine, site_folder):
    choose = f"""() => {{
      const text = atob("{b64encode(saved_sideways(draw_photo())).decode()}");
      const chosen = new DataTransfer();
      chosen.items.add(new File([Uint8Array.from(text, (each) => each.charCodeAt(0))], "photo"));
      const input = document.querySelector(".scan input[type=file]");
      input.files = chosen.files;
      input.dispatchEvent(new Event("change"));
    }}"""
    with serving(site_folder) as space:
        tab = Tab(engine, space.origin)
        tab.resize(1280, 800)
        engine.goto(space.url + "en/solver.html")
        tab.click("#question:not([inert]) #table .photo-button")
        tab.evaluate(choose)
        tab.find(".scan-rows")
    read = "() => [...document.querySelectorAll('.scan-row .tile')].map((t) => t.dataset.face)"
    assert tab.evaluate(read) == TABLE.replace(",", "").split()
