import pytest

from rummi.core.errors import InputError
from rummi.core.rules import Rules
from rummi.core.rules_template import write_rules_file

HOUSE = 'preset = "classic"\n# Ours – since always\nopening_value = 25\none_after_thirteen = true\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_file_reads_alike_however_it_was_saved(tmp_path, encoding, line_end):
    path = tmp_path / "house.toml"
    path.write_bytes(HOUSE.replace("\n", line_end).encode(encoding))
    changes = Rules.preset("classic").changes() | {"opening_value": 25, "one_after_thirteen": True}
    assert Rules.load(str(path)) == Rules(**changes)


@pytest.mark.parametrize(
    "rules",
    [*map(Rules.preset, Rules.PRESETS), Rules(jokers=0, clock="bank", rounds=7, redeal=True)],
    ids=repr,
)
def test_a_printed_file_and_stored_data_read_back(tmp_path, rules):
    path = tmp_path / "printed.toml"
    path.write_text(write_rules_file(rules), encoding="utf-8")
    assert Rules.load(path) == rules
    assert Rules.from_data(rules.to_data()) == rules


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("opening_vaule = 25", "Did you mean “opening_value”"),
        ('preset = "clasic"', "Did you mean “classic”"),
        ("copies = 5", "from 1 to 4"),
        ("jokers = true", "from 0 to 4"),
        ('table_jokers = "stuck"', "one of: free, locked"),
        ("redeal = 1", "true or false"),
        ("preset = classic", "line 1"),
        ("rounds = 5\ntarget = 300", "rounds has no effect unless match_end is “rounds”"),
        ('group_joker = "both"', "no effect unless table_jokers is “locked”"),
        pytest.param("a" + ".a" * 8000 + " = 1", "too many dots", id="deep key"),
        pytest.param("a = " + "[" * 101 + "]" * 101, "more than 100 deep", id="deep list"),
        pytest.param("a = ''' ' '''\nb = " + "[" * 5000, "more than 100 deep", id="after quotes"),
        ("rounds = 2\nrounds = 3", "Line 2 sets something a second time"),
        ("colour = 3", "no switch “colour”. Choose from: preset, "),
        ("rounds = 2\nRounds = 3", "same switch twice"),
    ],
)
def test_a_bad_file_says_what_is_wrong(tmp_path, text, named):
    path = tmp_path / "bad.toml"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=named):
        Rules.load(path)


def test_a_number_turns_on_the_mode_that_it_belongs_to():
    assert Rules.from_data({"rounds": 5}).match_end == "rounds"
    assert Rules.from_data({"rounds": 5, "match_end": "host"}).match_end == "host"


def test_the_tiles_follow_the_head_count():
    assert [Rules().box(seats).size for seats in range(2, 9)] == [106] * 3 + [160] * 2 + [212] * 2
    assert Rules.preset("xp").box(8).size == 160


def test_racks_must_leave_a_pool():
    with pytest.raises(InputError, match="8 racks of 14 take 112 tiles, and these rules have 106"):
        Rules(copies=2, jokers=2).for_seats(8)


def test_the_summary_has_only_switches_with_an_effect():
    assert "freed_joker" not in [rule.key for rule in Rules().summary()]
    changed = {r.key: str(r.value) for r in Rules.preset("retail").summary() if not r.is_default}
    assert changed == {"turn_seconds": "1 minute", "match_winner": "The most rounds won"}


@pytest.mark.parametrize(
    ("seconds", "words"), [(86_400, "1 day"), (90, "1 minute and 30 seconds"), (0, "0 seconds")]
)
def test_the_summary_gives_times_as_people_say_them(seconds, words):
    summary = Rules(clock="bank", delay_seconds=seconds).summary()
    assert ("Free time each turn", words) in [(str(r.label), str(r.value)) for r in summary]
