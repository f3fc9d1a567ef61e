"""The build, with a few files in the engine's place, so that it needs no Node."""

import inspect
import json
import re
from urllib.parse import urljoin, urlsplit

import pytest

from rummi.web import pages
from rummi.web.i18n import LANGUAGES
from scripts.site.build import build_site
from scripts.site.output import NotABuild, replacing
from scripts.site.pages import PAGES, with_relative_links
from tests.site.files import linked_from, version_of, zipped_size

FIRST_PAGE_BYTES = 200_000
ONLY_ON_A_SERVER = {"unreachable"}


def write_engine(folder):
    (folder / "licences.txt").write_text("Terms <of> Python")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    build_site(folder, write_engine)
    return folder


def test_the_site_lacks_no_page():
    """A new page needs a line in `PAGES` of scripts/site/pages.py."""
    functions = inspect.getmembers(pages, inspect.isfunction)
    ours = {name for name, each in functions if each.__module__ == pages.__name__}
    listed = {getattr(page, "func", page).__name__ for page in PAGES.values()}
    assert {name for name in ours - listed if not name.startswith("_")} == ONLY_ON_A_SERVER


def test_every_link_is_relative_and_leads_to_a_file(built):
    found = [page for language in LANGUAGES for page in (built / language).iterdir()]
    assert len(found) == len(LANGUAGES) * len(PAGES)
    linked = {file for page in found for file in linked_from(page)}
    assert built / version_of(built) / "static" / "offline" / "host.js" in linked
    assert [file for file in linked if not (file.is_file() and built in file.parents)] == []


def test_no_style_or_script_names_an_absolute_path(built):
    pattern = re.compile(r"""url\(["']?/|["`]/(static|api|t|score|new|learn|replay)\b""")
    files = (built / version_of(built)).rglob("*.*s")
    assert [file.name for file in files if pattern.search(file.read_text("utf-8"))] == ["server.js"]


def test_a_link_to_a_page_that_the_site_lacks_stops_the_build():
    assert with_relative_links('<a href="/new?with=device">', "") == (
        '<a href="new.html?with=device">'
    )
    with pytest.raises(LookupError, match="/elsewhere"):
        with_relative_links('<a href="/elsewhere">', "")


def test_every_page_may_ask_only_its_own_origin(built):
    for page in built.rglob("*.html"):
        before_any_file = re.split(r"<script|<link", page.read_text("utf-8"))[0]
        assert '"Content-Security-Policy" content="default-src \'self\';' in before_any_file, page


def test_the_manifest_stays_inside_the_sub_path(built):
    manifest = json.loads((built / "manifest.json").read_text("utf-8"))
    for key in ("start_url", "scope"):
        assert urlsplit(urljoin("http://host/sub/manifest.json", manifest[key])).path == "/sub/"
    assert "id" not in manifest  # "/" would make all sites of one origin the same app.
    assert all((built / icon["src"]).is_file() for icon in manifest["icons"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_page_is_small(built, language):
    page = built / language / "index.html"
    loaded = {file for file in linked_from(page) if file.suffix != ".html"}
    assert 20_000 < zipped_size(built / "index.html", page, *loaded) < FIRST_PAGE_BYTES


def test_the_licences_are_linked_and_stay_text(built):
    assert built / "en" / "licences.html" in linked_from(built / "en" / "index.html")
    text = (built / "en" / "licences.html").read_text("utf-8")
    assert "Terms &lt;of&gt; Python" in text


def test_the_same_sources_give_the_same_version_and_others_another(built, tmp_path):
    build_site(tmp_path, write_engine)
    assert version_of(tmp_path) == version_of(built)
    build_site(tmp_path, lambda folder: (write_engine(folder), (folder / "new").touch()))
    assert version_of(tmp_path) != version_of(built)


def build_files(folder, *names):
    with replacing(folder) as fresh:
        for name in names:
            (fresh / name).write_text("built")


@pytest.mark.parametrize("target", [".", "index.html"])
def test_what_is_not_a_former_build_is_left_alone(tmp_path, target):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(NotABuild, match="not a former build"):
        build_files(tmp_path / target, "index.html")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_build_replaces_only_the_former_one_and_only_if_it_succeeds(tmp_path):
    build_files(tmp_path, "old")
    (tmp_path / "CNAME").write_text("mine")
    with pytest.raises(FileNotFoundError):
        build_files(tmp_path, "new", "no/such/folder")
    assert {path.name for path in tmp_path.glob("[!.]*")} == {"old", "CNAME"}
    build_files(tmp_path, "new")
    assert {path.name for path in tmp_path.glob("[!.]*")} == {"new", "CNAME"}
