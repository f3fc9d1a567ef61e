"""An earlier release, built from this repository's history to be measured beside the present."""

import subprocess
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import platformdirs

BASELINE = "d601335"
_REPOSITORY = Path(__file__).parents[2]


def installed(commit: str) -> Path:
    """A folder for PYTHONPATH, built once. The release shares this environment's packages."""
    cache = platformdirs.user_cache_path("rummi", appauthor=False, ensure_exists=True)
    folder = cache / f"release-{commit}-{sys.implementation.cache_tag}"
    if not folder.exists():
        print(f"Compiling release {commit} into {folder}", file=sys.stderr)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            source, built = Path(scratch, "source.tar"), Path(scratch, "built")
            subprocess.run(["git", "archive", "-o", source, commit], cwd=_REPOSITORY, check=True)
            pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps"]
            subprocess.run([*pip, "--target", built, source], check=True)
            if not any(built.rglob(f"*{EXTENSION_SUFFIXES[0]}")):
                raise SystemExit("The release's kernel was not compiled: install a C compiler.")
            built.rename(folder)
    # The release does not install uvloop, but uvicorn would use it on finding it here.
    (folder / "uvloop.py").write_text("raise ImportError\n")
    return folder
