"""The backup as a file. docs/programmers/library.md describes the format."""

import json
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from rummi.core.errors import InputError
from rummi.core.json_text import parse_json
from rummi.core.messages import Message, excerpt
from rummi.core.text_files import decode
from rummi.games.protocol import Json
from rummi.offline.calls import Upload
from rummi.service.rooms.notes import Note

FORMAT = 1
MAX_BYTES = 100_000_000


class Entry(BaseModel):
    kind: Annotated[str, Field(max_length=64)]
    key: Annotated[str, Field(pattern=r"^[\w.-]{1,64}$")]
    updated_at: Annotated[float, Field(ge=0, le=1e11)]
    body: Any
    notes: list[Note] = Field(default_factory=list)


class Backup(BaseModel):
    rummi: Literal["backup"]
    format: int
    items: list[Entry]
    pages: Json
    """What the pages keep in the browser's local storage."""


def write_backup(items: list[Json], pages: Json) -> str:
    """With an item to a line."""
    head = json.dumps({"rummi": "backup", "format": FORMAT, "pages": pages})
    lines = ",\n".join(json.dumps(item, separators=(",", ":")) for item in items)
    return f'{head[:-1]}, "items": [\n{lines}\n]}}\n'


def read_backup(file: Upload) -> Backup:
    """Raises `InputError`. The items' bodies are not judged here."""
    if file.size > MAX_BYTES:
        message = Message("The file is larger than {limit} MB.", limit=MAX_BYTES // 1_000_000)
        raise InputError("too-large", message)
    data = parse_json(decode(file.read(MAX_BYTES)), _not_a_backup)
    match data:
        case {"rummi": "backup", "format": int(version)} if version > FORMAT:
            message = Message("This backup is from a newer version of Rummi. Update to import it.")
            raise InputError("newer-backup", message)
        case {"rummi": "backup"}:
            try:
                return Backup.model_validate(data)
            except ValidationError as error:
                place = excerpt(".".join(map(str, error.errors()[0]["loc"])))
                raise _not_a_backup(Message("It is damaged at “{place}”.", place=place)) from None
        case {"game": _, "rounds": _}:
            raise _not_a_backup(Message("It is the record of one match: open it under Replay."))
    raise _not_a_backup(Message("It was not made by “Export everything”."))


def _not_a_backup(cause: Message) -> InputError:
    return InputError("not-a-backup", Message("The file cannot be imported. {cause}", cause=cause))
