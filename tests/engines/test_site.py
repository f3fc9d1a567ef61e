"""The static site plays with no network in Firefox and in WebKit."""

import pytest

from tests.engines.programs import PATIENCE
from tests.engines.tab import Tab
from tests.server.client import eventually
from tests.site.web_space import serving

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
