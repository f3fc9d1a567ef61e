"""The language of a request."""

from starlette.requests import HTTPConnection

from rummi.web.i18n import LANGUAGES, negotiate


def language_of(connection: HTTPConnection) -> str:
    """The language picked in the settings, else the best one that the browser asks for."""
    picked = connection.cookies.get("language", "")
    if picked in LANGUAGES:
        return picked
    return negotiate(connection.headers.get("accept-language", ""))
