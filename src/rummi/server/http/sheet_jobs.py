"""All that reads or scores a sheet, for worker processes. A `body` is a sheet as stored."""

from typing import NamedTuple, TypeVar

from pydantic import ValidationError
from pydantic_core import to_json

from rummi.records.sheets.writer import Separator, write_sheet
from rummi.service.limits import BODY_BYTES
from rummi.service.scorepad.document import SheetDocument, dump, load
from rummi.service.scorepad.view import describe_sheet
from rummi.service.wire.fields import Checked, Count
from rummi.service.wire.reading import malformed, read_json

_Model = TypeVar("_Model", bound=Checked)


class Change(Checked):
    version: Count
    sheet: SheetDocument


class Written(NamedTuple):
    body: str
    scored: bytes
    version: int = 0


def score(body: str) -> bytes:
    return to_json(describe_sheet(load(body)))


def csv_file(body: str, separator: Separator) -> bytes:
    return write_sheet(load(body), separator)


def read_new(content: bytes) -> Written:
    return _written(_read(SheetDocument, content))


def read_change(content: bytes) -> Written:
    change = _read(Change, content)
    return _written(change.sheet)._replace(version=change.version)


def _written(document: SheetDocument) -> Written:
    sheet = document.read()
    return Written(dump(sheet), to_json(describe_sheet(sheet)))


def _read(model: type[_Model], content: bytes) -> _Model:
    try:
        return model.model_validate(read_json(content, BODY_BYTES))
    except ValidationError as error:
        problem = error.errors()[0]
        raise malformed([{**problem, "loc": ("body", *problem["loc"])}]) from None
