import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rummi.core.errors import InputError, LooseTiles
from rummi.core.notation import parse_rows, parse_table, parse_tiles
from rummi.core.position import Position
from rummi.core.rules import Rules
from rummi.core.tiles import TILES, Tiles
from rummi.games.sabra.moves import Lay, read_move
from rummi.web.i18n import LANGUAGES, translations
from tests.cases import load_cases


@pytest.mark.parametrize(
    "typed",
    [
        "r3 r4 r5, k7 b7 o7, b1 J b3",
        "R3 R4 R5,K7 B7 Y7,B1 j B3",
        "3r 4r 5r; 7k 7b 7o; 1b * 3b",
        "red 3 red 4 red 5 | black 7 blue 7 yellow 7 | Blue 1 Joker Blue 3",
        "3 red 4 red 5 red / 7 black 7 blue 7 orange / 1 blue joker 3 blue",
        "r3-5, kbo7, b1 J b3",
        "r5\u20133, 7kby, b3 J b1",
        "r3\u2014r5, kbo7, b1Jb3,",
        "- r3 - 5\n- kbo7\n- b1 J b3",
        "red 3\u22125\r\nkbo7\r\n\r\nb1, J, b3\r\n",
        "[r3, r4, r5], [k7, b7, o7], [b1, J, b3]",
        '[["r3","r4","r5"],["k7","b7","o7"],["b1","J","b3"]]',
        "(r4 r5 r3)(k7 b7 o7){b1 J b3}",
        "\ufeffr3\u00a0r4\u202fr5,\tk7 b7 o7, b1\u200b J b3\n",
        "r3 r4 r5, k7 b7 o7\nb1 J b3",
        "r3-r4-r5, k7-b7-o7, b1-J-b3",
        "r3,r4,r5 k7,b7,o7 b1,J,b3",
        "r3, r4, r5 k7, b7, o7 b1, J, b3",
        "r3-5 kbo7 b1-J-b3",
        "red 3, 4, 5, black, blue and yellow 7, blue 1, joker, 3",
        "3 4 5 red; 7 black blue orange; blue: 1 J 3",
        "1. Rot 3 4 5\n2) schwarze 7, blaue 7 und gelbe 7\n3. BLAU 1, Joker, BLAU 3",
    ],
)
def test_every_typed_form_reads_as_the_clean_one(typed):
    assert str(parse_table(typed)) == "r3 r4 r5, k7 b7 o7, b1 J b3"


@pytest.mark.parametrize(
    "typed",
    [
        "r2,b5;k5|J",
        "[r2] [b5]\nk5/J",
        "r2-b5-k5-J",
        "r2b5k5j",
        "r2.b5+k5 & *",
        "2R 5B 5K J",
        "2 red - 5b - k5 - J",
    ],
)
def test_a_rack_is_parted_by_anything(typed):
    assert str(parse_tiles(typed)) == "r2 b5 k5 J"


@pytest.mark.parametrize(
    ("table", "rack", "named"),
    [
        ("", "bl5", "“bl5” could be black or blue"),
        ("", "r14", "no tile “r14”"),
        ("", "r0", "no tile “r0”"),
        ("", "r3-14", "no tile “r3-14”"),
        ("", "green 5", "“green 5” has no known colour"),
        ("", "r5 6", "“6” has no colour"),
        ("", "r5 red", "“red” has no number"),
        ("", "r5 ?", "“?” is not a tile"),
        ("", "Bk5", "“bk5” could be black or blue"),
        ("", "k1-r3-r7", "“r3-r7” can be read in two ways"),
        ("", "r1-r5-r9", "“r5-r9” can be read in two ways"),
        ("", "r1 - r5", "“r1-r5” can be read in two ways"),
        ("k1 k2 k3 - k7 k8 k9", "", "“k3-k7” can be read in two ways"),
        ("r11-13-1", "", "“r11-13-1” can be read in two ways"),
        ("", "ro5 ro6", "Write r for red"),
        *(
            ("", f"r5 r6 {note}", "a joker and the tile that it stands for")
            for note in ("J (red 7)", "J[7]", "J=r7", "J:r7", "J/r7", "Jr7", "r7*", "r7(J)")
        ),
        ("", "r3, r4, \u2212J", "The minus in “-J”"),
        ("", "r3...r5", "two tiles or a run"),
        ("", "r2 J1 r4 J2", "“J1” is not a tile"),
        ("", "* r3\n* r4", "bullets or jokers"),
        ("", "red 4 5 blue black 7", "which colour goes with which number"),
        ("", "red 4, 5, 6 blue", "“5” has no colour"),
        ("", "Rot 5, Rot 6, 2 Joker", "count the jokers"),
        ("r3 r4 r5", "r5 r5", "3 copies of r5"),
        ("", "J J J", "3 copies of J"),
        ("r3 r4 r5, k1 k2", "", "k1 k2 is not a set"),
        ("r3 r4 r6", "", "lacks r5"),
        ("", "r1 " * 213, "more than 212 tiles"),
        ("", "r" * 20_000, "longer than 10000"),
        ("", "\ufdfa" * 9000, "longer than 10000"),
        ("", None, "written as text"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_impossible_input_is_named(table, rack, named):
    with pytest.raises(InputError) as refusal:
        Position.parse(table, rack)
    assert named in str(refusal.value)


@pytest.mark.parametrize(
    "typed", ["r3 k7 r4 b7 r5 o7", "r3, k7, r4, b7, r5, o7", "r3\nk7\nr4\nb7\nr5\no7"]
)
def test_a_table_without_partings_is_loose_tiles(typed):
    with pytest.raises(LooseTiles) as loose:
        parse_table(typed)
    assert str(loose.value.tiles) == "r3 k7 r4 b7 r5 o7"


def test_bullets_part_tiles_and_commas_part_whole_sets():
    assert str(parse_tiles("- r1\n- r5\n- r9")) == "r1 r5 r9"
    assert str(parse_table("r3-5, r6-8; kbo1")) == "r3 r4 r5, r6 r7 r8, k1 b1 o1"


def test_a_star_that_a_set_needs_is_a_joker():
    assert str(parse_table("* r4 r5\n* k7 b7")) == "J r4 r5, J k7 b7"


def test_a_typed_run_may_go_downwards_but_a_stored_move_stays_as_written():
    assert str(parse_table("r7 r6 J, J k7 k6")) == "J r6 r7, k6 k7 J"
    assert str(Lay("r7 r6 J").table) == "J r6 r7"
    assert str(read_move({"do": "play", "table": "r7 r6 J"}).table) == "r7 r6 J"


@pytest.mark.parametrize("language", LANGUAGES)
def test_tiles_are_read_as_each_language_names_them(language):
    named = ", ".join(tile.name.render(translations(language)) for tile in TILES)
    assert parse_tiles(named) == Tiles(TILES)


@pytest.mark.parametrize("typed", ["r12-1", "r12-r1"])
def test_a_range_down_to_one_is_ambiguous_where_one_follows_thirteen(typed):
    assert len(Position.parse(rack=typed).rack) == 12
    with pytest.raises(InputError, match="two ways"):
        Position.parse(rack=typed, rules=Rules(one_after_thirteen=True))


def test_the_cases_and_their_reprs_round_trip():
    for case in load_cases("positions")[::5]:
        position = Position.parse(case["table"], case["rack"], case["opened"], case["rules"])
        assert (str(position.table), str(position.rack)) == (case["table"], case["rack"])
        assert eval(repr(position)) == position
    custom = Position.parse("r12 r13 r1", "J", rules=Rules(one_after_thirteen=True))
    assert eval(repr(custom)) == custom


@given(st.lists(st.sampled_from(TILES), max_size=30), st.sampled_from([" ", ",", ";", "\n", ""]))
def test_written_tiles_read_back(tiles, parting):
    assert parse_tiles(parting.join(map(str, tiles)).upper()) == Tiles(tiles)


_FRAGMENTS = [
    *"kboryjJ*0123456789 ,;|/-[]()\n\r\u2013\u00a0\ufeff\u00b2\ud800",
    "red",
    "joker",
    "rot ",
    " and ",
    "13",
]


@settings(max_examples=600)
@given(st.text() | st.lists(st.sampled_from(_FRAGMENTS), max_size=25).map("".join), st.booleans())
def test_any_text_round_trips_or_is_refused_printably(text, wrap):
    for parse in (parse_tiles, parse_rows, lambda text: parse_table(text, wrap)):
        try:
            parsed = parse(text)
        except InputError as refusal:
            assert refusal.reason.isprintable()
        else:
            again = parse(str(parsed))
            assert getattr(again, "tiles", again) == getattr(parsed, "tiles", parsed)
