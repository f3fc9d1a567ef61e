"""Replacing a former build, and nothing else."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

# Names what the build put into the folder. Whatever else is there, such as CNAME or .git, stays.
RECEIPT = ".rummi-site"


class NotABuild(Exception):
    pass


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """An empty folder to build in, whose content goes to `folder` only if all went well."""
    receipt = folder / RECEIPT
    if folder.exists() and not receipt.exists() and (folder.is_file() or any(folder.iterdir())):
        raise NotABuild(f"{folder} is not a former build of the site. Name a new or empty folder.")
    with TemporaryDirectory() as temporary:
        fresh = Path(temporary)
        yield fresh
        built = sorted(fresh.iterdir())
        former = receipt.read_text(encoding="utf-8").splitlines() if receipt.exists() else []
        folder.mkdir(parents=True, exist_ok=True)
        names = [path.name for path in built]
        for path in folder.iterdir():
            if path.name in former + names:
                shutil.rmtree(path) if path.is_dir() else path.unlink()
        receipt.write_text("\n".join(names), encoding="utf-8")
        for path in built:
            shutil.move(path, folder)
