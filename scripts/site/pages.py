"""The server's pages as files, whose links work under any path."""

import re
from base64 import b64encode
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from pathlib import Path

from jinja2 import Template

from rummi.coach.lessons import LESSONS
from rummi.web import pages
from rummi.web.i18n import LANGUAGES
from rummi.web.templating import Edition, render


def licences(edition: Edition) -> str:
    """The site's one page of its own, for all that it hands to a browser."""
    text = (edition.static_folder.parent / "engine" / "licences.txt").read_text(encoding="utf-8")
    return render("licences.html", edition, text=text)


# By the address that templates link to. offline/static/addresses.js has those that scripts need.
PAGES: dict[str, Callable[[Edition], str | None]] = {
    "/": pages.home,
    "/new": pages.new_room,
    "/table": pages.room,
    "/learn": pages.lessons,
    **{f"/learn/{each.name}": partial(pages.lesson, name=each.name) for each in LESSONS},
    "/puzzles": pages.puzzles,
    "/me": pages.me,
    "/replay": pages.replay,
    "/solver": pages.solver,
    "/score": pages.score_start,
    "/sheet": pages.score_sheet,
    "/licences": licences,
    "/404": partial(pages.error, status=404),
}

_HEAD = Path(__file__).with_name("head.html")
_DOORWAY = Path(__file__).with_name("doorway.html")
_LINK = re.compile(r'(?<=\s)(href|src)="(/[^"?#]*)')


def render_pages(static_folder: Path) -> dict[str, str]:
    """Each page in each language by its path in the site, still with the server's links."""
    head = _HEAD.read_text(encoding="utf-8")
    return {
        f"{language}/{file_name(address)}": page(Edition(language, False, static_folder, head))
        for language in LANGUAGES
        for address, page in PAGES.items()
    }


def render_doorways(static_folder: Path, version: str) -> dict[str, str]:
    """The two pages that web space looks for at the root. They lead on to the reader's language."""
    template = Template(_DOORWAY.read_text(encoding="utf-8"), autoescape=True)
    script = (static_folder / "offline" / "doorway.js").read_text(encoding="utf-8")
    script_hash = b64encode(sha256(script.encode()).digest()).decode()
    context = {"version": version, "script": script, "script_hash": script_hash}
    doorway = partial(template.render, context, languages=LANGUAGES)
    return {"index.html": doorway(page=""), "404.html": doorway(page="404.html")}


def file_name(address: str) -> str:
    """All of a language's pages lie in one folder, so that one relative link suits them all."""
    return f"{address[1:].replace('/', '-') or 'index'}.html"


def with_relative_links(html: str, version: str) -> str:
    return _LINK.sub(lambda link: f'{link[1]}="{_relative(link[2], version)}', html)


def _relative(address: str, version: str) -> str:
    if address == "/static/site/manifest.json":
        return "../manifest.json"
    if address.startswith("/static/"):
        return f"../{version}{address}"
    if address not in PAGES:
        raise LookupError(f"A page links to {address}. Add that to PAGES in {__file__}.")
    return "./" if address == "/" else file_name(address)
