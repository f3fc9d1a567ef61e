"""Packs Python as bytecode for Pyodide, which spares each visitor the compiling."""

import shutil
import subprocess
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# Networks, terminals, other systems and developers' tools, as patterns without ".py".
_UNUSED = """
    _markupbase _pydatetime _pyio _pyrepl argparse bdb cmd code compileall configparser cProfile
    ctypes doctest filecmp fileinput ftplib getopt getpass html http imaplib mailbox mimetypes
    modulefinder multiprocessing netrc optparse pdb pickletools plistlib poplib profile pstats pty
    py_compile pyclbr pydoc rlcompleter runpy shelve smtplib socketserver sqlite3 symtable tabnanny
    tarfile timeit trace tracemalloc unittest urllib wave webbrowser wsgiref xmlrpc zipapp
    **/__main__ asyncio/proactor_events asyncio/tools asyncio/windows_* concurrent/interpreters
    concurrent/futures/interpreter concurrent/futures/process email/[a-z]* email/_[a-z]*
    logging/config logging/handlers pyodide/console pyodide/http xml/dom xml/sax
    annotated_types/test_cases charset_normalizer/cli pydantic/color pydantic/deprecated
    pydantic/experimental pydantic/mypy pydantic/networks pydantic/v1
"""
_PACKED = (".pyc", ".toml", ".json", ".mo")


def write_bytecode(source: Path, archive: Path) -> None:
    """Compiles the folder in place, and zips it with its data files."""
    for pattern in _UNUSED.split():
        for path in [*source.glob(pattern), *source.glob(f"{pattern}.py")]:
            shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
    subprocess.run(["node", Path(__file__).with_suffix(".js"), source], check=True)
    with ZipFile(archive, "w") as target:
        for path in sorted(source.rglob("*")):
            name = path.relative_to(source).as_posix()
            if path.suffix in _PACKED and ".dist-info" not in name:
                # A `ZipInfo` has no time and no permissions of this machine.
                target.writestr(ZipInfo(name), path.read_bytes(), ZIP_DEFLATED, 9)
