"""The shape of the client, read from its source: no browser is needed."""

import re

import pytest

from rummi.web.scripts import PAGE_FOLDERS, STATIC_FOLDER

# A folder imports only from the layers after its own.
LAYERS = [
    set(PAGE_FOLDERS),
    {"games", "photo"},
    {"board", "setup"},
    {"host"},
    {"site"},
]
DEPTH = {folder: depth for depth, layer in enumerate(LAYERS) for folder in layer}
SCRIPTS = {path: path.read_text(encoding="utf-8") for path in STATIC_FOLDER.rglob("*.js")}


def folder_of(path):
    return path.resolve().relative_to(STATIC_FOLDER.resolve()).parts[0]


def test_folders_import_downwards_only():
    """Imports of types and imports at run time count too."""
    imports = {
        (folder_of(path), folder_of(path.parent / target))
        for path, text in SCRIPTS.items()
        for target in re.findall(r"""["`](\.\.?/[^"`]+\.js)["`]""", text)
    }
    assert ("board", "site") in imports
    assert {(a, b) for a, b in imports if a != b and DEPTH[a] >= DEPTH[b]} == set()


@pytest.mark.parametrize(
    "pattern",
    [r"\bfetch\(", r"\bWebSocket\b", r"""["`]/[a-z]+[/?"`]""", r'/(server|http|socket)\.js"'],
)
def test_only_the_host_knows_the_network_and_its_paths(pattern):
    found = {folder_of(path) for path, text in SCRIPTS.items() if re.search(pattern, text)}
    assert found == {"host"}
