"""What every request passes through: the origin check, the size limit and protective headers."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rummi.core import messages
from rummi.core.errors import RummiError
from rummi.server.http.errors import refuse
from rummi.server.limits import BUSY, TooMany
from rummi.service.limits import BODY_BYTES
from rummi.service.wire.reading import read_json, too_large
from rummi.vision.limits import MOST_SENT_BYTES

PHOTO_PATH = "/api/photos"
_LARGE_BODIES = 16
"""How many photos past the usual limit the server holds at once."""
_HOST = re.compile(r"([\w.-]{1,253}|\[[0-9a-fA-F:.]{2,45}\])(:\d{1,5})?", re.ASCII)
_POLICY = (
    "default-src 'self'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_url = public_url
        self._large: set[int] = set()  # The ids of the requests with such a photo.

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._serve(Request(scope, receive), _with_headers(send))
        elif scope["type"] == "websocket" and not self._same_origin(Headers(scope=scope)):
            await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send)

    async def _serve(self, request: Request, send: Send) -> None:
        if not _HOST.fullmatch(request.headers.get("host", "none")):  # Links are made from it.
            await PlainTextResponse("Invalid Host header", 400)(
                request.scope, request.receive, send
            )
            return
        if request.method in ("GET", "HEAD"):
            await self._app(request.scope, request.receive, send)
            return
        try:
            if not self._same_origin(request.headers):
                reason = messages.Message("This request came from another site.")
                raise RummiError("other-origin", reason)
            body = await self._checked_body(request)
        except RummiError as error:
            await refuse(request, error)(request.scope, request.receive, send)
        except ClientDisconnect:
            return
        else:
            await self._app(request.scope, _replaying(body, request.receive), send)
        finally:
            self._large.discard(id(request))

    async def _checked_body(self, request: Request) -> bytes:
        is_photo = request.scope["path"] == PHOTO_PATH
        body, limit = bytearray(), MOST_SENT_BYTES if is_photo else BODY_BYTES
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise too_large(limit)
            if len(body) > BODY_BYTES:
                self._large.add(id(request))
                if len(self._large) > _LARGE_BODIES:
                    raise TooMany(BUSY, 5)
        if body and not is_photo and "json" in request.headers.get("content-type", "json").lower():
            read_json(bytes(body), BODY_BYTES)
        return bytes(body)

    def _same_origin(self, headers: Headers) -> bool:
        """Browsers always name the origin. Other clients cannot borrow a visitor's cookie."""
        origin = headers.get("origin")
        if origin is None or origin == self._public_url:
            return True
        return origin.lower().partition("://")[2] == headers.get("host", "?").lower()


def is_proxied(connection: HTTPConnection) -> bool:
    """Whether a proxy or a tunnel passed the request on, be it trusted or not."""
    return "x-forwarded-for" in connection.headers


def _replaying(body: bytes, receive: Receive) -> Receive:
    pending: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return pending.pop() if pending else await receive()

    return replay


def _with_headers(send: Send) -> Send:
    async def protected(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            for name, value in _HEADERS.items():
                headers.setdefault(name, value)
        await send(message)

    return protected
