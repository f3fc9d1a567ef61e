"""Steps that visitors and publishers of the site take."""

from playwright.sync_api import expect


def expect_caching(page, state):
    expect(page.locator("#caching")).to_have_attribute("data-state", state)


def visit(page, url):
    """Opens the first page, and waits until it says that it works offline."""
    page.goto(url)
    expect_caching(page, "ready")


def go_offline(page, space):
    """Stops the web space, and leaves the browser nothing but what the site itself has kept."""
    space.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def come_back_to(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def version_shown(page):
    return page.locator("script[type=module]").first.get_attribute("src").split("/")[1]


def cached_versions(page):
    names = page.evaluate("caches.keys()")
    return [name.split()[-1] for name in names if name.startswith("rummi-site ")]
