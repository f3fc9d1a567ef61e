"""The scripts and styles, each read and compressed once."""

import asyncio
from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from rummi.server.http.dependencies import shared_answers


class CompressedFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        file, request = await super().get_response(path, scope), Request(scope)
        is_text = path.endswith((".js", ".css", ".svg"))
        if not isinstance(file, FileResponse) or not is_text or "range" in request.headers:
            return file
        return await (await shared_answers(request)).send(
            ("file", path, file.headers["etag"]),
            lambda: asyncio.to_thread(Path(file.path).read_bytes),
            Response(headers=file.headers),
        )
