"""Finds, starts and stops a browser's programs."""

import shutil
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

PATIENCE = 90  # Seconds. Only a failing test waits this long, so it can suit a busy machine.


def find_program(*names):
    """The first of these on PATH. With none, the test is skipped."""
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(
        f"{names[0]} is not installed"
    )


@contextmanager
def running(command, folder, environment):
    """Yields the path of the program's output, and afterwards ends it with all its children."""
    log = folder / f"{Path(command[0]).name}.log"
    with log.open("wb") as output:
        process = psutil.Popen(command, env=environment, stdout=output, stderr=output)
    try:
        yield log
    finally:
        family = [process, *process.children(recursive=True)]
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.terminate()
        process.wait(PATIENCE)
