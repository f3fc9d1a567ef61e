import re
from functools import cache

import pytest
from babel.messages.catalog import Catalog

from rummi import IllegalMove, InputError, Position, check, solve
from rummi.core.messages import Message, duration, listing
from rummi.core.notation import parse_tiles
from rummi.core.tiles import TILES
from rummi.core.typed.words import WORDS
from rummi.records.sheets.cells import kind_of
from rummi.web.i18n import LANGUAGES, LOCALE_FOLDER, SOURCE_LANGUAGE, plural_forms, translations
from rummi.web.scripts import STATIC_FOLDER
from scripts.messages import catalogue_paths, faults, marked_sentences, read_catalogue

TRANSLATED = [language for language in LANGUAGES if language != SOURCE_LANGUAGE]


def keys(catalogue):
    return {(message.context, message.id) for message in catalogue if message.id}


@cache
def marked_keys():
    return keys(marked_sentences())


def visible(text):
    return re.sub("[\u2066-\u2069\u200e]", "", text)


def test_every_language_has_a_catalogue_a_glossary_and_words_for_tiles():
    assert {path.parts[-3] for path in catalogue_paths()} == set(TRANSLATED)
    assert {path.parent.name for path in LOCALE_FOLDER.glob("*/glossary.md")} == set(TRANSLATED)
    assert set(WORDS) == set(LANGUAGES)


@pytest.mark.parametrize("path", catalogue_paths(), ids=lambda path: path.parts[-3])
def test_every_sentence_is_translated_and_keeps_its_places(path):
    catalogue = read_catalogue(path)
    assert not keys(catalogue) ^ marked_keys(), "run `make messages`"
    assert list(faults(catalogue)) == []


@pytest.mark.parametrize(
    ("english", "french", "fault"),
    [
        ("{name} drew.", "", "not translated"),
        ("{name} drew.", "{nom} a pioché.", "wrong places"),
        ("{name} drew.", "{name} a pioché {.", "wrong places"),
        (("{n} tile", "{n} tiles"), ("{n} tuile", ""), "not translated"),
        (("{n} tile", "{n} tiles"), ("une tuile", "{n} tuiles"), "wrong places"),  # It is 0 too.
        (("{n} tile", "{n} tiles"), ("{n} tuile",), "not translated"),
        (("A joker", "{n} jokers"), ("Un joker", "Des jokers"), "wrong places"),
    ],
)
def test_a_faulty_translation_is_found(english, french, fault):
    catalogue = Catalog(locale="fr")
    catalogue.add(english, french)
    assert [line.partition(":")[0] for line in faults(catalogue)] == [fault]


def test_scripts_are_told_each_catalogues_plural_rule():
    starts = {language: plural_forms(language)[:4] for language in ("en", "fr", "he", "ko")}
    assert starts == {"en": "1011", "fr": "0011", "he": "2012", "ko": "0000"}


def test_refusals_and_steps_read_in_german():
    german = translations("de")
    position = Position.parse("r3 r4 r5", "r6")
    with pytest.raises(IllegalMove) as refusal:
        check(position, "r3 r4, r5 r6")
    assert refusal.value.message.render(german).endswith("mindestens drei Steine.")
    (step,) = solve(position).steps
    assert step.message.render(german) == "Lege Rot 6 von deiner Bank zu der Reihe Rot 3–5."
    (step,) = solve(Position.parse("", "k3 k4 k5")).steps
    assert step.message.render(german) == "Lege Schwarz 3–5 von deiner Bank als neuen Satz."


@pytest.mark.parametrize(("language", "wrong"), [("fr", "(de|à) les?"), ("es", "(de|a) el")])
def test_no_step_needs_a_contraction_that_a_template_cannot_make(language, wrong):
    positions = [
        ("k7 b7 o7 r7, r3 r4 r5", "r6 k8 k9"),
        ("k7 b7 o7", "r7"),
        ("k7 b7 J", "o7 r1 r2"),
        ("r1-7, k4 b4 o4", "r4 k1 b1"),
        ("r1-3, b1-3, k1-3", "o1 o2"),
    ]
    steps = [step for each in positions for step in solve(Position.parse(*each)).steps]
    said = " ".join(step.message.render(translations(language)) for step in steps)
    assert len(steps) > len(positions)
    assert not re.search(rf"\b{wrong}\b", said)


@pytest.mark.parametrize(
    ("language", "names", "time", "number"),
    [
        ("en", "A, B and C", "1 minute and 30 seconds", "20,000"),
        ("nl", "A, B en C", "1 minuut en 30 seconden", "20.000"),
        ("tr", "A, B ve C", "1 dakika ve 30 saniye", "20.000"),
        ("ko", "A, B 및 C", "1분 및 30초", "20,000"),
    ],
)
def test_lists_durations_and_numbers_are_the_languages_own(language, names, time, number):
    catalogue = translations(language)
    assert listing("ABC").render(catalogue) == names
    assert duration(90).render(catalogue) == time
    assert Message("{item}", item=20_000).render(catalogue) == number
    assert Message("{item}", item=1200).render(catalogue) == "1200"


@pytest.mark.parametrize(
    ("language", "value", "is_isolated"),
    [("he", "Ann", True), ("he", "r3 r4 J", True), ("en", "דנה", True), ("en", "Zoë", False)],
)
def test_what_may_run_against_its_sentence_is_isolated(language, value, is_isolated):
    written = Message("{item}", item=value).render(translations(language))
    assert written == (f"\u2068{value}\u2069" if is_isolated else value)


def test_styles_name_no_side_of_a_box():
    sided = re.compile(r"(margin|padding|border)-(left|right)|(text-align|float): (left|right)")
    styles = list(STATIC_FOLDER.parents[1].rglob("*.css"))
    assert styles
    assert [path.name for path in styles if sided.search(path.read_text("utf-8"))] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_tiles_can_be_typed_as_the_pages_name_them(language):
    for tile in TILES:
        names = listing([TILES[0].name, tile.name])
        assert parse_tiles(names.render(translations(language))) == (TILES[0], tile)


@pytest.mark.parametrize(
    "text",
    [
        "rode 5, zwarte 6 en gele 7, joker",
        "KIRMIZI 5 siyah 6 ve sarı 7 joker",
        "kirmizi 5 siyah 6 turuncu 7 joker",
        "5 rouge, 6 noir et 7 jaune, joker",
        "5 rojo y 6 negro y 7 amarillo y comodin",
        "5 אדום 6 שחור 7 צהוב ג'וקר",
        "אדום \u20685\u2069, שחור 6, כתום 7, ג’וקר",
        "빨강5 검정6 노란색 7 조커",
        "r 5 k 6 y 7 J",
    ],
)
def test_typed_tiles_take_every_languages_colours(text):
    assert str(parse_tiles(text)) == "r5 k6 o7 J"


@pytest.mark.parametrize("text", ["okey", "ro 5", "verde 5"])
def test_a_word_with_two_readings_or_none_is_refused(text):
    with pytest.raises(InputError, match=text):
        parse_tiles(text)


def test_no_word_for_tiles_has_two_meanings():
    meanings = {(w, key) for words in WORDS.values() for key, some in words.items() for w in some}
    assert len(meanings) == len(dict(meanings))


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize(
    ("sentence", "kind"),
    [
        ("This could be a round, or the totals. Label it “Total”, or number it.", "total"),
        (
            "Nobody has 0 and no score has a minus, so the winner is unclear. Write 0 for whoever "
            "went out or, if nobody did, “blocked” after the last sum.",
            "blocked",
        ),
    ],
    ids=["total", "blocked"],
)
def test_the_score_sheet_reader_knows_the_word_that_it_asks_for(language, sentence, kind):
    advice = visible(translations(language).gettext(sentence))
    [word] = re.findall(r"(?<!\w)[“„«״]\s?(.+)[”“»״]", advice)
    assert kind_of(word) == kind
