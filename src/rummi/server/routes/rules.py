"""What the rules form asks of the server."""

from typing import Any

from fastapi import APIRouter, Request, Response

from rummi.core.messages import Message
from rummi.games.catalog import find_game
from rummi.server.http.dependencies import Translations, Work
from rummi.server.http.responses import download
from rummi.service import switch_files
from rummi.service.rules_form import describe_rules
from rummi.service.wire.writing import translate

router = APIRouter(include_in_schema=False)


@router.get("/api/rules/{game}")
def rules_form(game: str, translations: Translations) -> Any:
    return translate(describe_rules(find_game(game)), translations)


@router.get("/api/rules/{game}/{key}")
def shipped_switch_file(game: str, key: str) -> Response:
    return download(switch_files.shipped_file(game, key), f"{key}.toml", "application/toml")


@router.post("/api/rules/{game}/{key}")
async def read_switch_file(
    request: Request, game: str, key: str, work: Work, translations: Translations
) -> Any:
    """The body is a TOML file. It is read and not kept."""
    content, name = await request.body(), Message("The file").render(translations)
    return translate(await work(switch_files.read_file, game, key, content, name), translations)
