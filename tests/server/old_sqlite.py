"""Runs the tests that use the store, once `make test-old-sqlite` has preloaded an old library."""

import os
import sys

import pytest

TESTS = ["test_store.py", "test_formats.py", "test_matches.py", "scorepad"]

if __name__ == "__main__":
    # Python's module names functions that the old library lacks, and that Rummi never calls.
    sys.setdlopenflags(os.RTLD_LAZY)
    import sqlite3

    assert sqlite3.sqlite_version_info[:2] == (3, 24), sqlite3.sqlite_version
    sys.exit(pytest.main([*(f"tests/server/{name}" for name in TESTS), "-k", "not postgresql"]))
