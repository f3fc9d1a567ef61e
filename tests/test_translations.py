import re

import pytest

from rummi import IllegalMove, Position, check, solve
from rummi.web.i18n import translations
from scripts.messages import catalogue_paths, marked_sentences, read_catalogue


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def places(text):
    return set(re.findall(r"\{\w+\}|%\(\w+\)\w", text))


@pytest.mark.parametrize("path", catalogue_paths(), ids=lambda path: path.parts[-3])
def test_every_sentence_is_translated_and_keeps_its_places(path):
    catalogue = {message.id: message.string for message in read_catalogue(path) if message.id}
    out_of_date = set(catalogue) ^ {each.id for each in marked_sentences() if each.id}
    assert not out_of_date, "run `make messages`"
    for source, translated in catalogue.items():
        for english, other in zip(forms(source), forms(translated), strict=True):
            assert other, source
            assert places(other) - {"{n}"} == places(english) - {"{n}"}, source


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
