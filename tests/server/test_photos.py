import json

import pytest

from rummi.server.http import security
from rummi.vision.limits import MOST_SENT_BYTES
from tests.server.running import running_server
from tests.vision.drawing import TABLE, draw_photo, saved, saved_sideways


def send(client, content, **query):
    return client.http("POST", "/api/photos", content=content, params=query)


def table_of(answer):
    return ", ".join(" ".join(each["tile"] for each in row) for row in answer.json()["rows"])


def test_a_photo_past_the_usual_limit_of_a_body_is_read_and_not_kept(visitor, tmp_path):
    photo = saved(draw_photo(), comment=b"my kitchen").ljust(3_000_000)
    with running_server(tmp_path) as server:
        answer = send(visitor(server), photo)
    assert (table_of(answer), set(answer.json())) == (TABLE, {"rows"})
    kept = [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()]
    assert kept
    assert not any(b"my kitchen" in content for content in kept)


def test_a_heic_comes_back_as_a_picture_that_any_browser_shows(visitor):
    answer = send(visitor(), saved_sideways(draw_photo(), "HEIF"), picture=True)
    assert table_of(answer) == TABLE
    assert answer.json()["picture"].startswith("data:image/jpeg;base64,/9j/")


@pytest.mark.parametrize(
    ("content", "subject", "status", "code"),
    [
        (b"", {}, 400, "not-a-picture"),
        (bytes(MOST_SENT_BYTES + 1), {}, 413, "too-large"),
        (saved(draw_photo("")), {}, 400, "no-tiles"),
        (saved(draw_photo("")), {"rules": {"preset": "rules.toml"}}, 400, "unknown-preset"),
        (b"", {"of": "floor"}, 400, "malformed"),
    ],
    ids=["empty", "large", "no tiles", "rules", "subject"],
)
def test_a_refusal_names_its_cause(visitor, content, subject, status, code):
    answer = send(visitor(), content, subject=json.dumps(subject))
    assert (answer.status_code, answer.json()["code"]) == (status, code)


def test_the_server_holds_only_so_many_large_photos(visitor, monkeypatch):
    client, large = visitor(), bytes(3_000_000)
    monkeypatch.setattr(security, "_LARGE_BODIES", 0)
    assert [send(client, content).status_code for content in (large, b"small")] == [429, 400]
    monkeypatch.setattr(security, "_LARGE_BODIES", 1)
    assert [send(client, large).json()["code"] for _ in range(2)] == ["not-a-picture"] * 2
