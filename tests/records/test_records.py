import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rummi.core.errors import InputError, RummiError
from rummi.records.record_file import dumps, load, loads, read_record
from rummi.records.replay import replay
from rummi.records.seed import Seed
from tests.cli.running import run

FORMAT_1 = Path(__file__).parent / "fixtures" / "sabra-format-1.json"


def stored():
    return json.loads(FORMAT_1.read_text(encoding="utf-8"))


def test_a_format_1_record_opens_whole():
    record = load(FORMAT_1)
    assert replay(record).standing.totals == (-25, 25)
    assert loads(dumps(record)) == record


def test_a_record_from_a_newer_release_is_refused():
    with pytest.raises(InputError, match="newer release"):
        read_record(stored() | {"format": 2})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n", "It is empty."),
        ("Round,Ann,Bo\n1,0,5", "It begins with “Round,Ann,Bo”."),
        (FORMAT_1.read_text(encoding="utf-8")[:2000], "It stops in the middle."),
        ('{\n"format": 1\n"game": "sabra"}', 'It goes wrong in line 3, at “"game": "sabra"}”.'),
        ("[" * 101 + "]" * 101, "It is nested more than 100 deep."),
        ("[" * 100 + '"[["' + "]" * 100, "It holds other data"),
    ],
    ids=lambda text: text[:12],
)
def test_a_wrong_file_is_refused_in_plain_words(text, cause):
    with pytest.raises(InputError) as refusal:
        loads(text)
    assert cause in refusal.value.reason


def test_a_stored_name_that_shows_nothing_gives_way_to_one_that_does():
    assert read_record(stored() | {"players": ["Ann", "\u3164"]}).players == ("Ann", "Player 2")


def test_the_deal_cannot_be_had_from_the_hash_and_follows_each_player():
    seed = Seed.new("secret")
    assert seed.value.hex() != seed.hash
    assert len({Seed.new("secret", mixed).value for mixed in ([], ["a"], ["a", "b"])}) == 3


@pytest.mark.parametrize(
    ("path", "value", "status", "named"),
    [
        (("stopped",), False, 0, "The record is valid"),
        (("rounds", 0, "moves", 0), {"do": "play", "table": "r1 r1 r1"}, 1, "Round 1, move 1"),
        (("rounds", 1, "scores"), [1, -1], 1, "Round 2: the record gives the scores as 1, -1"),
        (("rounds", 0, "scores"), None, 1, "Round 1: the record gives the scores as none"),
        (("rounds", 0, "seed", "secret"), "other", 1, "does not match its hash"),
        (("rounds", 0, "seed", "mixed"), ["other"], 1, "Round 1, move"),
        (("rounds", 0, "moves", 0), {"do": "dance"}, 2, "is not a move"),
        (("players",), ["alone"], 2, "2 to 8 players"),
    ],
)
def test_verify(tmp_path, path, value, status, named):
    file = tmp_path / "record.json"
    file.write_text(json.dumps(changed(stored(), path, value)), encoding="utf-8-sig")
    result = run("verify", file)
    assert result.status == status
    assert named in (result.err if status else result.out)


def changed(data, path, value):
    inner = data
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    return data


def paths(data, prefix=()):
    keys = data if isinstance(data, dict) else range(min(len(data), 2))
    for key in keys:
        yield (*prefix, key)
        if isinstance(data[key], dict | list):
            yield from paths(data[key], (*prefix, key))


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


@settings(max_examples=300)
@given(st.sampled_from(list(paths(stored()))), JSON)
def test_a_damaged_record_is_refused_or_still_true(path, value):
    try:
        record = loads(json.dumps(changed(stored(), path, value)))
        match = replay(record)
    except RummiError as refusal:
        assert refusal.reason.isprintable()
    else:
        assert [each.scores for each in match.outcomes] == [each.scores for each in record.rounds]
