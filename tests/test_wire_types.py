from scripts.wire_types import TARGET, declarations


def test_the_scripts_types_are_those_of_python():
    assert TARGET.read_text(encoding="utf-8") == declarations(), "run `make types`"
