import json

import pytest

from tests.cases import load_cases
from tests.cli.running import run


@pytest.mark.parametrize("case", load_cases("turns"), ids=lambda case: case["why"])
def test_the_cases_as_json(case):
    flags = [f"--{key}={case[key]}" for key in ("table", "rack", "after", "rules")]
    result = run("check", *flags, "--json", *([] if case["opened"] else ["--opening"]))
    answer = json.loads(result.out)
    assert (answer["legal"], result.status) == (case["legal"], 0 if case["legal"] else 1)
    assert set(answer) == ({"legal"} if case["legal"] else {"legal", "code", "reason"})


def test_in_words():
    assert run("check", "--table=r3-5", "--rack=r6", "--after=r3-6").out == "Legal: it plays r6.\n"
    assert "lacks r6" in run("check", "--table=r3-5", "--rack=r7", "--after=r3-5 r7").out


def test_bad_input_is_not_an_illegal_turn():
    result = run("check", "--table=r3-5", "--rack=r6", "--after=r3-14")
    assert (result.status, result.out) == (2, "")
    assert "r3-14" in result.err
