"""What the rules form asks of the server."""

from fastapi import APIRouter, Request

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt
from rummi.core.rules_file import MAX_BYTES, parse_toml
from rummi.core.text_files import decode
from rummi.games.catalog import find_game
from rummi.games.protocol import Json
from rummi.server.i18n import translations_for
from rummi.server.rules_form import describe_rules

router = APIRouter(include_in_schema=False)


@router.get("/api/rules/{game}")
def rules_form(request: Request, game: str) -> Json:
    return describe_rules(find_game(game), translations_for(request))


@router.post("/api/rules/{game}/{key}")
async def read_switch_file(request: Request, game: str, key: str) -> Json:
    """Reads the TOML file in the body as the value of a switch, such as a table of patterns."""
    switch = find_game(game).rules_type.switches().get(key)
    if switch is None or switch.kind != "data":
        message = Message("No rule named “{key}” is read from a file.", key=excerpt(key))
        raise InputError("unknown-switch", message)
    content = await request.body()
    if len(content) > MAX_BYTES:
        message = Message("The file is larger than {limit} kB.", limit=MAX_BYTES // 1000)
        raise InputError("too-long", message)
    translations = translations_for(request)
    data = parse_toml(decode(content), Message("The file").render(translations))
    # A whole rules file holds the value under its key; a file of the value alone may not.
    value = switch.read(key, data.get(key, data))
    return {
        "value": switch.write(value),
        "description": switch.describe(value).render(translations),
    }
