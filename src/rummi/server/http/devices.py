"""There are no accounts: a browser is known by an unguessable cookie. Only its hash is stored."""

import hashlib
import re
import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rummi.server.http.language import language_cookie, picked_language
from rummi.server.http.responses import COOKIE_LIFETIME

COOKIE = "rummi_device"
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)


class DeviceCookie:
    """Puts the device's hash in `state.device`, and renews the browser's cookies with each page."""

    def __init__(self, app: ASGIApp, always_secure: bool) -> None:
        self._app = app
        self._always_secure = always_secure

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        token = connection.cookies.get(COOKIE, "")
        if not _TOKEN.fullmatch(token):
            token = secrets.token_urlsafe(32)
        connection.state.device = hashlib.sha256(token.encode()).hexdigest()
        cookie = f"{COOKIE}={token}; Max-Age={COOKIE_LIFETIME}; Path=/; HttpOnly; SameSite=Lax"
        if self._always_secure or scope["scheme"] in ("https", "wss"):
            cookie += "; Secure"

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                # Not on files, which a shared cache might keep with the cookie.
                is_page = headers.get("content-type", "").startswith("text/html")
                if is_page or scope["method"] == "POST":
                    headers.append("Set-Cookie", cookie)
                    headers["Cache-Control"] = "private, no-cache"
                if is_page and (language := picked_language(connection)):
                    headers.append("Set-Cookie", language_cookie(language))
            await send(message)

        await self._app(scope, receive, send_with_cookie if scope["type"] == "http" else send)
