import pytest

from rummi.core.errors import InputError
from rummi.core.names import check_name, name_key


@pytest.mark.parametrize(
    "name", ["", " ", "\u3164", "\u2800 \u2800", "\uffa0", "\u115f\u1160", "\u200d\ufe0f", "\u0301"]
)
def test_a_name_that_shows_nothing_is_refused(name):
    with pytest.raises(InputError, match="give a name"):
        check_name(name, 40)


@pytest.mark.parametrize("name", ["?", "⠁", "민수", "\U0001fae9", "x" * 40])
def test_any_visible_name_within_the_limit_will_do(name):
    check_name(name, len(name))
    with pytest.raises(InputError, match="at most"):
        check_name(name + "x", len(name))


def test_names_that_differ_only_invisibly_are_the_same():
    assert name_key("Zoë\u3164") == name_key(" ZOE\u0308") != name_key("Zoe")
