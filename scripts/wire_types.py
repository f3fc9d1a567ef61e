"""Write the TypeScript types of all that Python and the pages send each other."""

import ast
import importlib
import inspect
import json
import typing
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from pydantic import BaseModel

from rummi.core.messages import Message

TARGET = Path(__file__).parent.parent / "src/rummi/web/static/host/wire.d.ts"

# Each module's TypedDicts, pydantic models and unions of them become one namespace.
MODULES = {
    "games": "rummi.games.wire",
    "sabra": "rummi.games.sabra.wire",
    "discard": "rummi.games.discard.wire",
    "okey": "rummi.games.okey.wire",
    "okey101": "rummi.games.okey101.wire",
    "international": "rummi.games.international.wire",
    "hints": "rummi.coach.hints",
    "exercises": "rummi.coach.exercise",
    "lessons": "rummi.coach.lesson_types",
    "puzzles": "rummi.coach.puzzles",
    "replay": "rummi.coach.round_report",
    "estimates": "rummi.coach.estimates",
    "incoming": "rummi.service.wire.incoming",
    "outgoing": "rummi.service.wire.outgoing",
    "bodies": "rummi.service.wire.bodies",
    "scoring": "rummi.games.score_parts",
    "catalog": "rummi.service.games",
    "forms": "rummi.service.rules_form",
    "switchFiles": "rummi.service.switch_files",
    "practice": "rummi.service.practice",
    "solver": "rummi.service.solver",
    "photos": "rummi.service.photos",
    "profiles": "rummi.service.me.profile",
    "mine": "rummi.service.me.shown",
    "storedSheets": "rummi.service.scorepad.stored",
    "sheets": "rummi.service.scorepad.document",
}

_HEADER = "// Written by `python -m scripts.wire_types` from the Python types. Do not edit.\n"
_PLAIN: dict[object, str] = {
    str: "string",
    Message: "string",  # Translated before it is sent.
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "unknown",
    object: "unknown",
}


def declarations() -> str:
    namespaces = [_namespace(name, importlib.import_module(path)) for name, path in MODULES.items()]
    return "\n".join([_HEADER, *namespaces])


def _namespace(name: str, module: ModuleType) -> str:
    lines = []
    for member in _public_names(module):
        value = getattr(module, member)
        if _is_object(value):
            fields = "".join(f"    {field};\n" for field in _fields(value))
            lines.append(f"  type {member} = {{\n{fields}  }};\n")
        elif get_origin(value) in (Union, UnionType, Literal, typing.Annotated):
            lines.append(f"  type {member} = {_type(value)};\n")
    return f"export namespace {name} {{\n{''.join(lines)}}}\n"


def _public_names(module: ModuleType) -> list[str]:
    """The classes and aliases that the module defines itself, in order."""
    names = []
    for node in ast.parse(inspect.getsource(module)).body:
        match node:
            case ast.ClassDef(name=name) | ast.Assign(targets=[ast.Name(id=name)]):
                names.append(name)
    return [name for name in names if not name.startswith("_")]


def _is_object(value: object) -> bool:
    return is_typeddict(value) or (inspect.isclass(value) and issubclass(value, BaseModel))


def _fields(kind: Any) -> list[str]:
    hints = get_type_hints(kind)
    if is_typeddict(kind):
        marked = get_type_hints(kind, include_extras=True)
        optional = {key for key in hints if get_origin(marked[key]) is typing.NotRequired}
        optional |= kind.__optional_keys__
    else:
        hints = {key: hints[key] for key in kind.model_fields}
        optional = {key for key, field in kind.model_fields.items() if not field.is_required()}
    return [f"{key}{'?' * (key in optional)}: {_type(hint)}" for key, hint in hints.items()]


def _type(hint: Any) -> str:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is typing.Annotated:
        return _type(arguments[0])
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(map(_type, arguments)))
    if origin is dict:
        return f"Record<string, {_type(arguments[1])}>"
    if origin is list or (origin is tuple and arguments[-1] is ...):
        return f"Array<{_type(arguments[0])}>"
    if origin is tuple:
        return f"[{', '.join(map(_type, arguments))}]"
    if _is_object(hint):
        for namespace, path in MODULES.items():
            if hint.__module__ == path and not hint.__name__.startswith("_"):
                return f"{namespace}.{hint.__name__}"
        return f"{{ {'; '.join(_fields(hint))} }}"
    if hint not in _PLAIN:
        raise TypeError(f"{hint} has no form in JSON")
    return _PLAIN[hint]


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8")
