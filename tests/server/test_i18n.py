import pytest

from rummi.web import i18n
from rummi.web.scripts import modules_needed, translated_in_scripts

CATALOGUE = r"""
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\n"

msgid "Your turn"
msgstr "Du bist dran"

msgid "{n} bot"
msgid_plural "{n} bots"
msgstr[0] "{n} Bot"
msgstr[1] "{n} Bots"

msgid "Only the server says this."
msgstr "Das sagt nur der Server."

msgid "Close"
msgstr ""
"""


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("en-GB,de;q=0.9", "en"),
        ("it-CH, it;q=0.9, DE; q=0.8, en;q=0.7", "de"),
        ("es-419,es;q=0.9", "es"),
        ("he-IL,en-US;q=0.8", "he"),
        ("ko-Kore-KR", "ko"),
        ("en;q=0.2,de;q=0.7", "de"),
        ("de,en", "de"),
        ("de;q=0", "en"),
        ("de;q=much,,;", "en"),
        ("de;q=nan", "en"),
        ("*", "en"),
        ("", "en"),
    ],
)
def test_the_best_language_that_the_browser_accepts_is_chosen(header, language):
    assert i18n.negotiate(header) == language


def test_scripts_get_only_the_translations_that_they_use(tmp_path, monkeypatch):
    folder = tmp_path / "de_CH" / "LC_MESSAGES"
    folder.mkdir(parents=True)
    (folder / "rummi.po").write_text(CATALOGUE, encoding="utf-8")
    monkeypatch.setattr(i18n, "LOCALE_FOLDER", tmp_path)

    assert "Close" in translated_in_scripts()
    assert i18n.script_translations("de_CH") == {
        "Your turn": "Du bist dran",
        "{n} bot": ["{n} Bot", "{n} Bots"],
    }
    catalogue = i18n.translations("de_CH")
    assert catalogue.gettext("Only the server says this.") == "Das sagt nur der Server."
    assert catalogue.gettext("Close") == "Close"


def test_a_page_preloads_what_it_imports_but_not_what_it_may_load_later():
    needed = modules_needed("room/page.js")
    assert {"host/socket.js", "site/i18n.js", "board/tile.js"} <= set(needed)
    assert "setup/rules-form.js" not in needed
    assert len(needed) == len(set(needed))
