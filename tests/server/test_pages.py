import io
import re
from urllib.parse import urljoin

import pytest
import segno

from rummi.games.catalog import GAMES

PATTERNS = "/api/rules/international/patterns"
FILE = {"Content-Type": "application/octet-stream"}


def test_every_link_and_file_of_the_first_page_exists(visitor):
    ann = visitor()
    paths = set(re.findall(r'(?:href|src)="(/[^"#]*)', ann.http("GET", "/").text))
    manifest = "/static/site/manifest.json"
    icons = [urljoin(manifest, icon["src"]) for icon in ann.http("GET", manifest).json()["icons"]]
    assert {manifest, "/solver", "/score", "/learn", "/puzzles", "/replay"} <= paths
    wanted = [*paths, *icons, "/favicon.ico"]
    assert [path for path in wanted if ann.http("GET", path).status_code != 200] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_table_page_with_its_surface(visitor, game):
    ann = visitor().create(game=game)
    page = ann.http("GET", f"/t/{ann.code.lower()}")
    for name in ("table.js", "table.css"):
        assert f"/static/games/{game}/{name}" in page.text
        assert ann.http("GET", f"/static/games/{game}/{name}").status_code == 200


def test_the_qr_code_holds_the_link(visitor):
    ann = visitor().create()
    expected = io.BytesIO()
    segno.make_qr(ann["room"]["url"]).save(expected, kind="svg", omitsize=True)
    assert ann.http("GET", f"/t/{ann.code.lower()}/qr.svg").content == expected.getvalue()


def test_the_server_sets_the_language_cookie_and_each_page_renews_it(visitor):
    def set_by(*request, **options):
        cookies = visitor().http(*request, **options).headers.get_list("set-cookie")
        return [each.split("; Path")[0] for each in cookies if each.startswith("language=")]

    assert set_by("POST", "/api/language/de") == ["language=de; Max-Age=34560000"]
    assert set_by("GET", "/", headers={"Cookie": "language=en"}) == [
        "language=en; Max-Age=34560000"
    ]
    assert set_by("POST", "/api/language/xx") == set_by("GET", "/") == []


def test_the_language_in_the_settings_beats_the_browsers(visitor):
    ann = visitor(Accept_Language="de")
    assert '<html lang="de" dir="ltr">' in ann.http("GET", "/").text
    assert (
        '<html lang="en" dir="ltr">' in ann.http("GET", "/", headers={"Cookie": "language=en"}).text
    )
    assert (
        '<html lang="de" dir="ltr">'
        in ann.http("GET", "/", headers={"Cookie": "language=../x"}).text
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_shipped_patterns_can_be_downloaded_and_sent_back(visitor, encoding):
    ann = visitor()
    saved = ann.http("GET", PATTERNS).text.replace("\n", "\r\n").encode(encoding)
    standard = GAMES["international"].rules_type.preset("standard").to_data()
    assert (
        ann.http("POST", PATTERNS, content=saved, headers=FILE).json()["value"]
        == standard["patterns"]
    )


@pytest.mark.parametrize(
    ("path", "content", "code"),
    [
        (PATTERNS, b"[[patterns", "bad-rules-file"),
        (PATTERNS, b"", "bad-patterns"),
        (PATTERNS, b"#" * 100_001, "too-long"),
        ("/api/rules/sabra/clock", b"", "unknown-switch"),
        ("/api/rules/chess/patterns", b"", "unknown-game"),
    ],
    ids=range(5),
)
def test_a_file_that_is_no_rule_is_refused_with_the_cause(visitor, path, content, code):
    response = visitor().http("POST", path, content=content, headers=FILE)
    assert response.is_client_error
    assert response.json()["code"] == code
