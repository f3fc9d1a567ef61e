"""Rendering the templates."""

from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from rummi.core.messages import Message
from rummi.web.i18n import (
    LANGUAGES,
    direction,
    plural_forms,
    script_translations,
    tile_words,
    translations,
)
from rummi.web.scripts import PAGE_FOLDERS, STATIC_FOLDER, modules_needed


@dataclass(frozen=True)
class Edition:
    """What a page is rendered for: a language and a host. The defaults are the server's."""

    language: str
    networked: bool = True  # Other devices can reach the host, as `networked` in host/host.js.
    static_folder: Path = STATIC_FOLDER
    head: str = ""  # A template of the host's own, for the top of every page.


def render(
    template: str,
    edition: Edition,
    section: str = "",
    unused: tuple[str, ...] = (),
    **context: object,
) -> str:
    """The page as HTML. `section` is the address of the entry to mark in the site's menu.

    `unused` are further folders of scripts whose sentences it need not carry.
    """
    without = _unused_by(template) + unused
    sentences = script_translations(edition.language, edition.static_folder, without)
    page = _environment(edition).get_template(template)
    return page.render(section=section, script_translations=sentences, **context)


@cache
def _unused_by(template: str) -> tuple[str, ...]:
    """The folders of the other pages' scripts, whose sentences this page need not carry."""
    source = (STATIC_FOLDER.with_name("templates") / template).read_text(encoding="utf-8")
    unused = tuple(folder for folder in PAGE_FOLDERS if f'module("{folder}/' not in source)
    return unused if "photo/scan" in source else (*unused, "photo")


@cache
def _environment(edition: Edition) -> Environment:
    catalogue = translations(edition.language)
    environment = Environment(
        loader=PackageLoader("rummi.web"),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: value.render(catalogue) if isinstance(value, Message) else value,
    )
    environment.install_gettext_translations(catalogue, newstyle=True)  # type: ignore[attr-defined]
    environment.policies["ext.i18n.trimmed"] = True
    environment.policies["json.dumps_kwargs"] = {
        "ensure_ascii": False,
        "separators": (",", ":"),
        "default": lambda message: message.render(catalogue),
    }
    environment.globals.update(
        language=edition.language,
        languages=LANGUAGES,
        tile_words=tile_words(edition.language),
        direction=direction(edition.language),
        plural_forms=plural_forms(edition.language),
        modules_needed=partial(modules_needed, folder=edition.static_folder),
        networked=edition.networked,
        host_head=environment.from_string(edition.head),
    )
    return environment
