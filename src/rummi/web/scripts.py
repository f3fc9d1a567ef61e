"""Reads the browser's scripts for what a bundler would know: their imports and their sentences."""

import ast
import posixpath
import re
from functools import cache
from pathlib import Path

STATIC_FOLDER = Path(__file__).parent / "static"
PAGE_FOLDERS = ("coach", "front", "me", "room", "score", "solver")
"""No script outside one of these imports from it."""
CONTEXT_MARK = "|"
"""Joins a context and its words to one key, as in site/i18n.js."""

_IMPORT = re.compile(r'^(?:import|export)\s(?:[^;"]*?\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)
_STRING = r""" "(?:[^"\\\n]|\\.)*" | '(?:[^'\\\n]|\\.)*' """
_TRANSLATED = re.compile(rf"\b(?:tn?\( | tc\(\s*({_STRING}),) \s*({_STRING})", re.VERBOSE)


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
def other_games(name: str) -> tuple[str, ...]:
    """The folders under `games` from which this game's surface imports nothing."""
    needed = {posixpath.dirname(module) for module in modules_needed(f"games/{name}/table.js")}
    folders = (
        f"games/{each.name}" for each in (STATIC_FOLDER / "games").iterdir() if each.is_dir()
    )
    return tuple(folder for folder in folders if folder not in needed)


@cache
def translated_in_scripts(
    folder: Path = STATIC_FOLDER, without: tuple[str, ...] = ()
) -> frozenset[str]:
    """The key of every call of `t`, `tn` and `tc`, but for those in the folders `without`."""
    return frozenset(
        CONTEXT_MARK.join(ast.literal_eval(literal) for literal in literals if literal)
        for script in folder.rglob("*.js")
        if not any(script.is_relative_to(folder / each) for each in without)
        for literals in _TRANSLATED.findall(script.read_text(encoding="utf-8"))
    )
