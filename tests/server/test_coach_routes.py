import pytest

from rummi.records.record_file import dumps
from tests.coach.rounds import bot_record

POSED = {"table": "r3 r4 r5", "rack": "r2 r6", "opened": True, "rules": {}}
ATTEMPT = {**POSED, "needed": 2, "after": "r2-6"}


def test_a_solution_is_answered_with_the_table_and_the_rack(visitor):
    answer = visitor().http("POST", "/api/practice/attempt", json={**ATTEMPT, "rack": "r2 r6 J"})
    assert answer.json() == {"table": "r2 r3 r4 r5 r6", "rack": "J"}


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"after": "r3-6"}, "too-few-tiles"),
        ({"after": "r2 r3, r4-6"}, "invalid-set"),
        ({"opened": False}, "table-closed"),
        ({"table": "r3 r4 r5 k1 k2 k3"}, "invalid-set"),
        ({"rack": "r3 r3"}, "too-many-copies"),
        ({"rules": {"preset": "rules.toml"}}, "unknown-preset"),
    ],
)
def test_an_attempt_is_refused_with_its_cause(visitor, change, code):
    answer = visitor().http("POST", "/api/practice/attempt", json=ATTEMPT | change)
    assert (answer.status_code, answer.json()["code"]) == (400, code)


@pytest.mark.parametrize("body", [b"", b"\x89PNG\r\n\x1a\n\0\0", b"[]", b'{"format": 1}'])
def test_an_upload_that_is_no_record_is_refused(visitor, body):
    headers = {"Content-Type": "application/octet-stream"}
    answer = visitor().http("POST", "/api/replay", content=body, headers=headers)
    assert answer.status_code == 400
    assert answer.json()["code"] in ("bad-record", "not-text")


@pytest.mark.parametrize(
    ("game", "query", "code"), [("okey", "", "no-review"), ("sabra", "seat=2", "unknown-seat")]
)
def test_an_estimate_of_what_is_not_there_is_refused(visitor, game, query, code):
    body, headers = dumps(bot_record(game, "hard")), {"Content-Type": "application/octet-stream"}
    answer = visitor().http("POST", f"/api/replay/estimate?{query}", content=body, headers=headers)
    assert (answer.status_code, answer.json()["code"]) == (400, code)


def test_an_unknown_lesson_is_not_found(visitor):
    assert visitor().http("GET", "/learn/chess").status_code == 404
