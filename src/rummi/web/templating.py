"""Rendering the templates."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from rummi.core.messages import Message
from rummi.web.i18n import LANGUAGES, script_translations, translations
from rummi.web.scripts import modules_needed


def render(template: str, language: str, section: str = "", **context: object) -> str:
    """The page as HTML. `section` is the address of the entry to mark in the site's menu."""
    return _environment(language).get_template(template).render(section=section, **context)


@cache
def _environment(language: str) -> Environment:
    catalogue = translations(language)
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
        language=language,
        languages=LANGUAGES,
        script_translations=script_translations(language),
        modules_needed=modules_needed,
    )
    return environment
