"""The kinds of answer that several routes give."""

from starlette.responses import HTMLResponse, Response

COOKIE_LIFETIME = 400 * 24 * 3600  # The longest that browsers allow; each page renews it.


class Page(HTMLResponse):
    """HTML whose language depends on the request."""

    def __init__(self, content: str, status_code: int = 200) -> None:
        headers = {"Vary": "Accept-Language, Cookie", "Cache-Control": "no-cache"}
        super().__init__(content, status_code, headers)


def download(content: str | bytes, file_name: str, media_type: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{file_name}"'}
    return Response(content, media_type=media_type, headers=headers)
