"""The language of a request."""

from starlette.requests import HTTPConnection

from rummi.server.http.responses import COOKIE_LIFETIME
from rummi.web.i18n import LANGUAGES, negotiate

_COOKIE = "language"


def language_of(connection: HTTPConnection) -> str:
    """The language picked in the settings, else the best one that the browser asks for."""
    return picked_language(connection) or negotiate(connection.headers.get("accept-language", ""))


def picked_language(connection: HTTPConnection) -> str | None:
    picked = connection.cookies.get(_COOKIE)
    return picked if picked in LANGUAGES else None


def language_cookie(language: str) -> str:
    """A `Set-Cookie` value. Safari would drop a cookie that a script had set after a week."""
    return f"{_COOKIE}={language}; Max-Age={COOKIE_LIFETIME}; Path=/; SameSite=Lax"
