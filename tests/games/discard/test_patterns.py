import codecs
from importlib.resources import files
from math import comb
from random import Random

import pytest

from rummi.core.errors import InputError
from rummi.core.rules_template import write_rules_file
from rummi.games.international.pattern_table import OUR_PATTERNS, PatternTable
from rummi.games.international.patterns import best_hand
from rummi.games.international.rules import InternationalRules
from scripts import pattern_rarity

BY_NAME = {pattern.name: pattern for pattern in OUR_PATTERNS.patterns}
OWN = """
[[patterns]]
name = "Zwei {ä} 👩‍👧"
scores = [700, 500, 300]
Parts = "Runs"
colors = "2"
"""


def test_the_shipped_table_is_labelled_as_ours_and_no_pattern_is_hidden_by_another():
    assert str(OUR_PATTERNS.describe()) == "Rummi's own 17 patterns, not the book's"
    for pattern in OUR_PATTERNS.patterns:
        assert best_hand(pattern.example.tiles, OUR_PATTERNS.patterns).pattern == pattern


def test_the_shipped_file_is_a_rules_file():
    path = files("rummi.games.international") / "patterns.toml"
    assert InternationalRules.load(path) == InternationalRules()


@pytest.mark.parametrize(
    "saved",
    [OWN.encode(), codecs.BOM_UTF8 + OWN.replace("\n", "\r\n").encode(), OWN.encode("utf-16")],
)
def test_a_rules_file_replaces_the_table_and_it_is_kept_whole(tmp_path, saved):
    path = tmp_path / "own.toml"
    path.write_bytes(saved)
    rules = InternationalRules.load(path)
    (pattern,) = rules.patterns.patterns
    assert (pattern.name, pattern.parts, pattern.colours) == ("Zwei {ä} 👩‍👧", "runs", 2)
    assert str(rules.patterns.describe()) == "The host's own 1 pattern"
    assert InternationalRules.from_data(rules.to_data()) == rules
    path.write_text(write_rules_file(rules), encoding="utf-8")
    assert InternationalRules.load(path) == rules


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"name": ""}, "needs a name"),
        ({"name": "Any sets"}, "Another pattern is called"),
        ({"scores": 500}, "three scores"),
        ({"scores": [500, True, -1]}, "“scores” is a list"),
        ({"colour": 2}, "Did you mean “colours”"),
        ({"colours": 5}, "from 1 to 4"),
        ({"parts": ["runs"]}, "sets, runs, groups, pairs"),
        ({"numbers": [0, 14]}, "from 1 to 13"),
        ({"numbers": []}, "No 14 tiles"),
        ({"parts": "groups", "colours": 2}, "No 14 tiles"),
        ({"parts": "groups", "numbers": [5]}, "No 14 tiles"),
        ({"count": 5}, "No 14 tiles"),
        ({"example": "r1-3"}, "The example is not"),
        ({"example": "zz9"}, "no known colour"),
        ({"example": 3}, "as text"),
    ],
)
def test_a_faulty_pattern_is_named_with_the_cause(changes, cause):
    entries = [OUR_PATTERNS.to_data()[0], {"name": "Mine", "scores": [3, 2, 1], **changes}]
    with pytest.raises(InputError, match=f"Pattern 2: .*{cause}"):
        PatternTable.from_data(entries)


@pytest.mark.parametrize("data", [None, "patterns.toml", [], {}, {"patterns": {}}, [1], [{}] * 65])
def test_what_is_no_table_is_refused(data):
    with pytest.raises(InputError):
        InternationalRules(patterns=data)


@pytest.mark.parametrize(
    ("name", "deals"),
    [
        ("Seven pairs", comb(52, 7)),
        ("Seven pairs in one colour", 4 * comb(13, 7)),
        ("The full run", 4 * 2**12),
        # Three colours, one of which lacks its 10 or its 1; two copies of each of the 14 tiles.
        ("Three high runs in three colours", 4 * 3 * 2 * 2**14),
    ],
)
def test_the_estimate_of_rarity_meets_what_can_be_counted_by_hand(name, deals):
    estimate = pattern_rarity.estimate(BY_NAME[name], 150, Random(1))
    assert abs(estimate.deals - deals) <= 3 * estimate.error < deals / 4


@pytest.mark.long
def test_the_shipped_scores_are_those_of_the_script(capsys):
    pattern_rarity.main()
    rows = [line.strip("| ").split(" | ") for line in capsys.readouterr().out.splitlines()[2:]]
    assert {row[0]: tuple(map(int, row[3:])) for row in rows} == {
        name: pattern.scores for name, pattern in BY_NAME.items()
    }
