"""Reads the browser's scripts for what a bundler would know: their imports and their sentences."""

import ast
import posixpath
import re
from functools import cache
from pathlib import Path

STATIC_FOLDER = Path(__file__).parent / "static"
PAGE_FOLDERS = ("coach", "front", "me", "room", "score", "solver")
"""No script outside one of these imports from it."""

_IMPORT = re.compile(r'^(?:import|export)\s(?:[^;"]*?\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)
_TRANSLATED = re.compile(r"""\btn?\(\s*("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')""")


@cache
def modules_needed(entry: str, folder: Path = STATIC_FOLDER) -> tuple[str, ...]:
    """A module and all that it imports, directly or not, as paths within the static folder."""
    found = [entry]
    for module in found:
        for target in _IMPORT.findall((folder / module).read_text(encoding="utf-8")):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), target))
            if path not in found:
                found.append(path)
    return tuple(found)


@cache
def translated_in_scripts(
    folder: Path = STATIC_FOLDER, without: tuple[str, ...] = ()
) -> frozenset[str]:
    """The first argument of every call of `t` and `tn`, but for those in the folders `without`."""
    return frozenset(
        ast.literal_eval(literal)
        for script in folder.rglob("*.js")
        if script.relative_to(folder).parts[0] not in without
        for literal in _TRANSLATED.findall(script.read_text(encoding="utf-8"))
    )
