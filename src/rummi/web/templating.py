"""Renders templates in the visitor's language."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from starlette.requests import Request
from starlette.responses import HTMLResponse

from rummi.core.messages import Message
from rummi.web.i18n import LANGUAGES, language_of, script_translations, translations
from rummi.web.scripts import modules_needed

_NOT_FOUND = Message("Nothing here"), Message("Check the address, or ask for the link again.")
_TOO_FAST = Message("A little too fast"), Message("Wait a moment, then try again.")
_REFUSED = Message("That did not work"), Message("The server could not use this request.")
_FAILED = (
    Message("Something went wrong"),
    Message("The fault is on the server’s side. Try again in a moment."),
)


def render(
    request: Request, template: str, *, status: int = 200, **context: object
) -> HTMLResponse:
    page = _environment(language_of(request)).get_template(template)
    headers = {"Vary": "Accept-Language, Cookie", "Cache-Control": "no-cache"}
    return HTMLResponse(page.render(page_path=request.url.path, **context), status, headers)


def error_page(request: Request, status: int, message: Message | str | None = None) -> HTMLResponse:
    """A page that says what went wrong; `message` replaces the status's general explanation."""
    general = _FAILED if status >= 500 else _REFUSED
    heading, explanation = {404: _NOT_FOUND, 429: _TOO_FAST}.get(status, general)
    digits = ("J" if n == "0" else colour + n for colour, n in zip("rbk", str(status), strict=True))
    return render(
        request,
        "error.html",
        status=status,
        tiles=" ".join(digits),
        heading=heading,
        explanation=message or explanation,
    )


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
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.globals.update(
        language=language,
        languages=LANGUAGES,
        script_translations=script_translations(language),
        modules_needed=modules_needed,
    )
    return environment
