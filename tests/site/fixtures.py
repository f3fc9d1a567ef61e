"""The built site, for tests marked `site`. RUMMI_SITE names a folder that is built already."""

import fcntl
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.site.web_space import serving


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """Built once, however many processes run the tests. Nobody may change it."""
    if built := os.environ.get("RUMMI_SITE"):
        return Path(built).resolve()
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "site"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            command = [sys.executable, "-m", "scripts.site", folder]
            subprocess.run(command, cwd=Path(__file__).parents[2], check=True)
    return folder


@pytest.fixture(scope="session")
def site(site_folder):
    """Served under a sub-path. The first page in English is at `site.url + "en/"`."""
    with serving(site_folder) as space:
        yield space
