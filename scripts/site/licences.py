"""The licences of all that the engine holds, in one file."""

import json
from pathlib import Path

_ROOT = Path(__file__).parents[2]
_NPM = _ROOT / "node_modules"

# The packages from npm have no licence files, so these texts come from the SPDX list.
_FROM_NPM = {
    "Pyodide {version}. Its source is at https://github.com/pyodide/pyodide": "MPL-2.0",
    "CPython, in Pyodide. https://docs.python.org/3/license.html names its parts": "Python-2.0.1",
    "Emscripten, musl, libffi and Expat, in Pyodide, by their authors": "MIT",
    "zlib, in Pyodide": "Zlib",
    "bzip2, in Pyodide": "bzip2-1.0.6",
    "ONNX Runtime Web, by Microsoft Corporation. ThirdPartyNotices.txt at "
    "https://github.com/microsoft/onnxruntime names its parts": "MIT",
}


def write_licences(target: Path, packages: Path) -> None:
    """`packages` holds the unpacked wheels."""
    version = json.loads((_NPM / "pyodide/package.json").read_bytes())["version"]
    texts = {"Rummi": (_ROOT / "LICENSE").read_text("utf-8")}
    for title, name in _FROM_NPM.items():
        listed = json.loads((_NPM / f"spdx-license-list/licenses/{name}.json").read_bytes())
        texts[title.format(version=version)] = listed["licenseText"]
    for info in sorted(packages.glob("*.dist-info")):
        [licence] = info.glob("licenses/*")
        texts[info.stem] = licence.read_text("utf-8") + "".join(map(_crates, info.glob("sboms/*")))
    parts = (f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in texts.items())
    target.write_bytes("\n\n".join(parts).encode())


def _crates(bill: Path) -> str:
    """What an extension written in Rust was built from, by its bill of materials."""
    lines = ["", "Built from these crates, by their authors and under their licences:", ""]
    for crate in json.loads(bill.read_bytes())["components"]:
        licences = ", ".join(each["expression"] for each in crate.get("licenses", ()))
        lines.append(f"{crate['name']} {crate['version']}: {licences}")
    return "\n".join(lines)
