"""The cache when publishing goes wrong, or shares an origin. These sites have no engine."""

import shutil

import pytest

from scripts.site.build import build_site
from tests.site.files import version_of
from tests.site.visits import come_back_to, expect_caching, go_offline, version_shown, visit
from tests.site.web_space import SUB_PATH, serving

pytestmark = pytest.mark.site

_UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  while (installing?.state === "installing") await new Promise((next) => setTimeout(next, 20));
}"""


def build(folder, news):
    build_site(folder, lambda engine: (engine / "licences.txt").write_text(news))
    return folder


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    return build(tmp_path_factory.mktemp("first"), "Old")


@pytest.fixture(scope="module")
def update(tmp_path_factory):
    return build(tmp_path_factory.mktemp("update"), "New")


@pytest.fixture
def space(first):
    with serving(first) as own:
        yield own


@pytest.mark.parametrize("stale", ["{version}/engine/licences.txt", "en/solver.html"])
def test_a_half_published_update_changes_nothing_until_it_is_whole(
    page, space, first, update, tmp_path, stale
):
    visit(page, space.url)
    path, half = (
        stale.format(version=version_of(update)),
        shutil.copytree(update, tmp_path / "half"),
    )
    shutil.copy(first / "en/solver.html", half / path)
    space.folders[SUB_PATH] = half
    space.requests.clear()
    page.evaluate(_UPDATE)
    assert SUB_PATH + path in space.requests
    visit(page, space.url)
    assert version_shown(page) == version_of(first)
    page.evaluate(_UPDATE)  # Any that the visit set off.

    space.folders[SUB_PATH] = update
    come_back_to(page)
    expect_caching(page, "updated")


@pytest.mark.long
def test_sites_of_one_origin_keep_their_own_caches_and_mend_them(page, space, first, update):
    inner = space.url + "beta/"
    space.folders[SUB_PATH + "beta/"] = first
    visit(page, space.url)
    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    visit(page, inner)
    space.folders[SUB_PATH + "beta/"] = update
    come_back_to(page)
    expect_caching(page, "updated")
    visit(page, space.url)
    visit(page, inner)

    go_offline(page, space)
    for url, folder in ((space.url, first), (inner, update)):
        visit(page, url)
        assert version_shown(page) == version_of(folder)


def test_an_interrupted_download_is_said_and_goes_on(page, space, first, tmp_path):
    broken = space.folders[SUB_PATH] = shutil.copytree(first, tmp_path / "broken")
    (broken / "en" / "solver.html").unlink()
    page.goto(space.url)
    expect_caching(page, "interrupted")
    space.folders[SUB_PATH] = first
    page.evaluate("dispatchEvent(new Event('online'))")
    expect_caching(page, "ready")
