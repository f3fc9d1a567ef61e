"""The first page, and the screen that sets up a table."""

from fastapi import APIRouter, Request
from fastapi.responses import FileResponse, HTMLResponse

from rummi.games.catalog import GAMES
from rummi.server.limits import NAME_LENGTH
from rummi.service.games import describe_game
from rummi.service.rules_form import describe_rules
from rummi.web.i18n import translations_for
from rummi.web.scripts import STATIC_FOLDER
from rummi.web.templating import render

router = APIRouter(include_in_schema=False)


@router.get("/")
def first_page(request: Request) -> HTMLResponse:
    translations = translations_for(request)
    games = [describe_game(game, translations) for game in GAMES.values()]
    return render(request, "home.html", games=games)


@router.get("/new")
def new_table(request: Request) -> HTMLResponse:
    translations = translations_for(request)
    games = [
        describe_game(game, translations) | {"form": describe_rules(game, translations)}
        for game in GAMES.values()
    ]
    company = "friends" if request.query_params.get("with") == "friends" else "bots"
    return render(request, "new_room.html", games=games, company=company, name_length=NAME_LENGTH)


@router.get("/favicon.ico")
def favicon() -> FileResponse:
    """For browsers that take no SVG icon, and for downloads and images opened on their own."""
    return FileResponse(STATIC_FOLDER / "site" / "logo-192.png")
