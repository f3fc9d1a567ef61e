import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import DESKTOP, PHONE, find_chromium, launch, watch_for_faults
from tests.browser.hosts import ServerHost, SiteHost
from tests.site.fixtures import site_folder  # noqa: F401
from tests.site.seeded import serving_seeded

PATIENCE_MS = 30_000  # Only a failing test waits this long, so it can suit a busy machine.

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    # Not for the session: while Playwright runs, no other test can start an event loop.
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if path is None:
            pytest.skip(
                "Chromium is not installed: put it on PATH, set RUMMI_CHROMIUM, "
                "or run `playwright install chromium`"
            )
        chromium = launch(playwright, path)
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """One server for the tests that do not restart it. Every table gets the same deals."""
    from tests.server.running import running_server

    with running_server(tmp_path_factory.mktemp("browser"), seed=1) as running:
        yield running


@pytest.fixture(scope="package")
def seeded_site(request, tmp_path_factory):
    built = request.getfixturevalue("site_folder")
    with serving_seeded(built, tmp_path_factory.mktemp("seeded")) as space:
        yield space


@pytest.fixture(params=["server", pytest.param("site", marks=pytest.mark.site)])
def host(request):
    """The server, and under `make test-site` the static site. Both deal the same tiles."""
    if request.param == "server":
        return ServerHost(request.getfixturevalue("server"))
    return SiteHost(request.getfixturevalue("seeded_site"))


@pytest.fixture
def new_page(browser):
    """Opens pages that share no cookies, and fails the test if any of them logs an error."""
    contexts, faults = [], []

    def open_page(device=DESKTOP, **options):
        defaults = {"locale": "en-GB", "reduced_motion": "reduce"}
        context = browser.new_context(**defaults | device | options)
        context.set_default_timeout(PATIENCE_MS)
        watch_for_faults(context, faults)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page(DESKTOP)


@pytest.fixture
def phone(new_page):
    return new_page(PHONE)
