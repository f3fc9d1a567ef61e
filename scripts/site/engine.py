"""Writes all that runs Python in the browser. offline/static/boot.js loads it.

pyodide.*            Pyodide, as npm has it, but with no packages to offer
python_stdlib.zip    its standard library, as bytecode
packages.zip         the wheels' Python, as bytecode
rummi.zip            ours
languages/CODE.bin   each catalogue, compressed here since web space would not
MODULE.wasm          each extension module
engine.json          the size of each file
photos/              the photo reader's model and ONNX Runtime, fetched only on first use
licences.txt
"""

import hashlib
import json
import shutil
import subprocess
import sys
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from rummi.web.i18n import LANGUAGES, compiled_catalogue
from scripts.site.bytecode import write_bytecode
from scripts.site.kernel import MODULE_PATH, compile_kernel
from scripts.site.licences import write_licences

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "src" / "rummi"
PYODIDE = ROOT / "node_modules" / "pyodide"
ONNX_RUNTIME = ROOT / "node_modules" / "onnxruntime-web"
PHOTO_READER = (
    PACKAGE / "vision" / "tiles.onnx",
    ONNX_RUNTIME / "dist" / "ort.wasm.bundle.min.mjs",
    ONNX_RUNTIME / "dist" / "ort-wasm-simd-threaded.wasm",
)
CACHE = ROOT / "build" / "engine"

LAYERS = ("offline", "service", "coach", "vision", "bots", "records", "games", "solver", "core")
WHEELS = (
    "annotated-types",
    "charset-normalizer",
    "openskill",
    "pydantic",
    "pydantic-core",
    "python-calamine",
    "typing-extensions",
    "typing-inspection",
)
_HERE = Path(__file__).parent


def build_engine(folder: Path) -> None:
    """The same source gives the same bytes. The slow parts are kept in build/engine."""
    pins = [ROOT / "constraints.txt", PYODIDE / "package.json"]
    recipe = [*pins, Path(__file__), *_HERE.glob("bytecode.*")]
    kernel = [ROOT / "setup.py", _HERE / "kernel.py", *(PACKAGE / "solver/kernel").glob("*.p[yx]*")]
    parts = (
        _cached("runtime", [*recipe, _HERE / "licences.py", ROOT / "LICENSE"], _write_runtime),
        _cached("kernel", [*pins, *kernel], _write_kernel),
        _cached("rummi", [*recipe, *_our_files()], _write_rummi),
    )
    for part in parts:
        shutil.copytree(part, folder, dirs_exist_ok=True)
    sizes = {path.name: path.stat().st_size for path in sorted(folder.iterdir())}
    (folder / "engine.json").write_text(json.dumps(sizes), "utf-8")
    (folder / "languages").mkdir()
    for code in LANGUAGES:
        (folder / "languages" / f"{code}.bin").write_bytes(zlib.compress(compiled_catalogue(code)))
    (folder / "photos").mkdir()
    for path in PHOTO_READER:
        shutil.copyfile(path, folder / "photos" / path.name)


def _cached(name: str, inputs: Iterable[Path], write: Callable[[Path, Path], None]) -> Path:
    """The folder that `write(folder, scratch)` fills, made anew only when an input has changed."""
    digest = hashlib.sha256()
    for path in sorted(inputs):
        digest.update(path.relative_to(ROOT).as_posix().encode() + b"\0" + path.read_bytes())
    folder = CACHE / f"{name}-{digest.hexdigest()[:16]}"
    if not folder.exists():
        for outdated in CACHE.glob(f"{name}-*"):
            shutil.rmtree(outdated)
        CACHE.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=CACHE) as temporary:
            fresh, scratch = Path(temporary, "fresh"), Path(temporary, "scratch")
            fresh.mkdir()
            scratch.mkdir()
            write(fresh, scratch)
            fresh.rename(folder)
    return folder


def _write_runtime(folder: Path, scratch: Path) -> None:
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        shutil.copyfile(PYODIDE / name, folder / name)
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), "utf-8")
    stdlib, packages = scratch / "stdlib", scratch / "packages"
    shutil.unpack_archive(PYODIDE / "python_stdlib.zip", stdlib)
    for wheel in _download_wheels(scratch / "wheels", lock["info"]):
        shutil.unpack_archive(wheel, packages, "zip")
    write_licences(folder / "licences.txt", packages)
    for extension in packages.rglob("*.so"):
        name = extension.relative_to(packages).as_posix()
        # An extension that only speeds up the Python beside it is not worth its download.
        if not (packages / f"{name.partition('.')[0]}.py").exists():
            shutil.copyfile(extension, folder / _extension_file(name))
    write_bytecode(stdlib, folder / "python_stdlib.zip")
    write_bytecode(packages, folder / "packages.zip")


def _download_wheels(folder: Path, info: dict[str, str]) -> list[Path]:
    """Those for Pyodide's Python, in the versions of constraints.txt."""
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--dest", folder]
    command += ["--constraint", ROOT / "constraints.txt", "--only-binary", ":all:"]
    command += ["--python-version", info["python"]]
    command += ["--platform", f"pyemscripten_{info['abi_version']}_wasm32"]
    subprocess.run([*command, *WHEELS], check=True)
    return sorted(folder.iterdir())


def _write_kernel(folder: Path, scratch: Path) -> None:
    (folder / _extension_file(MODULE_PATH)).write_bytes(compile_kernel(scratch))


def _our_files() -> list[Path]:
    found = (path for layer in LAYERS for path in (PACKAGE / layer).rglob("*"))
    return [*PACKAGE.glob("*.py"), *(p for p in found if p.suffix in (".py", ".toml", ".json"))]


def _write_rummi(folder: Path, scratch: Path) -> None:
    for path in _our_files():
        copy = scratch / path.relative_to(PACKAGE.parent)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    write_bytecode(scratch, folder / "rummi.zip")


def _extension_file(path: str) -> str:
    """Named for its module. Web hosts compress a .wasm file, but not a .so file."""
    return path.partition(".")[0].replace("/", ".") + ".wasm"
