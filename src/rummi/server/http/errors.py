"""Turning errors into answers, in the client's language."""

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from rummi.core.errors import RummiError
from rummi.core.messages import Message
from rummi.server.http.language import language_of
from rummi.server.http.responses import Page
from rummi.server.limits import TooMany, is_missing
from rummi.service.wire.bodies import Refusal
from rummi.service.wire.reading import malformed
from rummi.web import pages
from rummi.web.i18n import translations
from rummi.web.templating import Edition

_OUTAGE = 3  # Seconds after which to try the database again.
_STATUS = {
    "other-origin": 403,
    "not-keeper": 403,
    "damaged-sheet": 409,
    "damaged-table": 409,
    "newer-sheet": 409,
    "newer-table": 409,
    "stale-sheet": 409,
    "too-large": 413,
    "too-many": 429,
    "server-fault": 500,
    "unavailable": 503,
}


def unavailable() -> RummiError:
    return RummiError(
        "unavailable",
        Message("The server cannot use its database just now. Nothing is lost: try again shortly."),
    )


def server_fault() -> RummiError:
    message = Message("The fault is on the server’s side. Try again in a moment.")
    return RummiError("server-fault", message)


def refuse(request: Request, error: RummiError, status: int | None = None) -> Response:
    request.app.state.shared.metrics.refusals.labels(error.code).inc()
    status = status or _STATUS.get(error.code, 404 if is_missing(error) else 400)
    language = language_of(request)
    wait = error.retry_after if isinstance(error, TooMany) else _OUTAGE if status == 503 else None
    if _wants_page(request):
        page = pages.error(Edition(language), status, error.message, wait)
        response: Response = Page(page, status)
    else:
        reason = error.message.render(translations(language))
        body = Refusal(code=error.code, reason=reason, tiles=[str(tile) for tile in error.tiles])
        response = JSONResponse(body.model_dump(), status)
    if wait:
        response.headers["Retry-After"] = str(wait)
    return response


def answer_errors(app: FastAPI) -> None:
    for kind in (RummiError, SQLAlchemyError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _answer)
    app.add_exception_handler(ClientDisconnect, _answer_nobody)


def _wants_page(request: Request) -> bool:
    return not request.scope["path"].startswith(("/api/", "/static/", "/healthz"))


async def _answer_nobody(_request: Request, _error: Exception) -> Response:
    return Response(status_code=204)


async def _answer(request: Request, error: Exception) -> Response:
    if isinstance(error, RummiError):
        return refuse(request, error)
    if isinstance(error, SQLAlchemyError):
        request.app.state.shared.hub.services.outages.failed(error)
        return refuse(request, unavailable())
    if isinstance(error, RequestValidationError):
        return refuse(request, malformed(error.errors()), 422)
    if not isinstance(error, HTTPException):  # The server logs it after this answer.
        return refuse(request, server_fault())
    status = error.status_code
    if _wants_page(request):
        response: Response = Page(pages.error(Edition(language_of(request)), status), status)
    else:
        message = Message("{item}", item=error.detail)
        response = refuse(request, RummiError("bad-request", message), status)
    response.headers.update(error.headers or {})
    return response
