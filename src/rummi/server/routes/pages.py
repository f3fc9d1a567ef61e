"""The pages that are the same for everyone who reads one language."""

from fastapi import APIRouter, HTTPException
from fastapi.responses import FileResponse, Response

from rummi.server.http.dependencies import Language, ServerSettings
from rummi.server.http.language import language_cookie
from rummi.server.http.responses import Page
from rummi.web import pages
from rummi.web.i18n import LANGUAGES
from rummi.web.scripts import STATIC_FOLDER
from rummi.web.templating import Edition

router = APIRouter(include_in_schema=False)


@router.get("/")
def home(language: Language) -> Page:
    return Page(pages.home(Edition(language)))


@router.get("/new")
def new_room(language: Language, settings: ServerSettings) -> Page:
    return Page(pages.new_room(Edition(language), settings.guests))


@router.get("/me")
def me(language: Language) -> Page:
    return Page(pages.me(Edition(language)))


@router.get("/learn")
def lessons(language: Language) -> Page:
    return Page(pages.lessons(Edition(language)))


@router.get("/learn/{name}")
def lesson(name: str, language: Language) -> Page:
    if (page := pages.lesson(Edition(language), name)) is None:
        raise HTTPException(404)
    return Page(page)


@router.get("/puzzles")
def puzzles(language: Language) -> Page:
    return Page(pages.puzzles(Edition(language)))


@router.get("/replay")
def replay(language: Language) -> Page:
    return Page(pages.replay(Edition(language)))


@router.get("/solver")
def solver(language: Language) -> Page:
    return Page(pages.solver(Edition(language)))


@router.post("/api/language/{language}")
def pick_language(language: str) -> Response:
    if language not in LANGUAGES:
        raise HTTPException(404)
    return Response(status_code=204, headers={"Set-Cookie": language_cookie(language)})


@router.get("/favicon.ico")
def favicon() -> FileResponse:
    """For browsers that take no SVG icon, and for downloads and images opened on their own."""
    return FileResponse(STATIC_FOLDER / "site" / "logo-192.png")
