import pytest

from tests.browser.surface import shared_page


@pytest.fixture(scope="module")
def blank(browser, server):
    yield from shared_page(browser, server.url)


@pytest.mark.parametrize(
    ("names", "letters", "short"),
    [
        (["Alexander", "Bo"], 7, ["Alexan…", "Bo"]),
        (["Alexander", "Alexandra"], 7, ["Ale…der", "Ale…dra"]),
        (["Grandma Jo", "Grandma Liz", "Grandpa"], 5, ["Gr…Jo", "Gr…Li", "Gr…pa"]),
        (["Widget", "Widget 2", "Widget 3"], 5, ["Widg…", "Wid…2", "Wid…3"]),
        (["Anna", "Anne", "Ann"], 2, ["Aa", "Ae", "An"]),
        (["Team 1a", "Team 1b", "Team 2a"], 2, ["Ta", "Tb", "T2"]),
        (["Ann 1a", "Ann 1b", "Ann 2a", "Ann 2b"], 2, ["A1", "A2", "A3", "A4"]),
    ],
)
def test_names_that_begin_alike_stay_distinct(blank, names, letters, short):
    shorten = """async (given) =>
      (await import("/static/site/short-names.js")).shortNames(...given)"""
    assert blank.evaluate(shorten, [names, letters]) == short
