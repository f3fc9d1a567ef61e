"""What the rules form asks of the server."""

import inspect
from pathlib import Path

from fastapi import APIRouter, Request
from fastapi.responses import FileResponse

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt
from rummi.core.rules_file import MAX_BYTES
from rummi.core.switches import Switch
from rummi.games.catalog import find_game
from rummi.games.protocol import Json
from rummi.server.http.dependencies import Work
from rummi.service import jobs
from rummi.service.rules_form import describe_rules
from rummi.web.i18n import translations_for

router = APIRouter(include_in_schema=False)


@router.get("/api/rules/{game}")
def rules_form(request: Request, game: str) -> Json:
    return describe_rules(find_game(game), translations_for(request))


@router.get("/api/rules/{game}/{key}")
def shipped_switch_file(game: str, key: str) -> FileResponse:
    """A switch that is read from a file has its default in <key>.toml, beside the game's rules."""
    _file_switch(game, key)
    path = Path(inspect.getfile(find_game(game).rules_type)).with_name(f"{key}.toml")
    return FileResponse(path, media_type="application/toml", filename=path.name)


@router.post("/api/rules/{game}/{key}")
async def read_switch_file(request: Request, game: str, key: str, work: Work) -> Json:
    """Reads the TOML file in the body as the value of a switch, such as a table of patterns."""
    switch = _file_switch(game, key)
    content = await request.body()
    if len(content) > MAX_BYTES:
        message = Message("The file is larger than {limit} kB.", limit=MAX_BYTES // 1000)
        raise InputError("too-long", message)
    translations = translations_for(request)
    file_name = Message("The file").render(translations)
    value = await work(jobs.read_switch_file, switch, key, content, file_name)
    return {
        "value": switch.write(value),
        "description": switch.describe(value).render(translations),
    }


def _file_switch(game: str, key: str) -> Switch:
    switch: Switch | None = find_game(game).rules_type.switches().get(key)
    if switch is None or switch.kind != "data":
        message = Message("No rule named “{key}” is read from a file.", key=excerpt(key))
        raise InputError("unknown-switch", message)
    return switch
