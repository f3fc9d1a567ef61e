"""Databases of every release must open for ever; those of newer ones are left alone."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from rummi.core.errors import InputError
from rummi.records.record_file import loads
from rummi.records.replay import replay
from rummi.server.store.backup import back_up
from rummi.server.store.migrate import open_database, revisions
from rummi.server.store.schema import metadata
from tests.server.keep_database import STORED, shown_to
from tests.server.running import running_server


def test_the_migrations_lead_to_the_schema_that_the_code_uses(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


@pytest.mark.parametrize("revision", revisions())
def test_a_database_of_each_schema_version_plays_on(revision, database, tmp_path, visitor):
    old = tmp_path / "old.sqlite"
    with closing(sqlite3.connect(old)) as connection:
        connection.executescript((STORED / f"{revision}.sql").read_text(encoding="utf-8"))
    back_up(str(old), database)  # Keeps the schema version, and so brings it to PostgreSQL too.
    expected = json.loads((STORED / f"{revision}.json").read_text(encoding="utf-8"))
    with running_server(database) as server:
        ann = visitor(server, token=expected["token"]).join(expected["code"])
        found = shown_to(ann)
        assert found == expected["shown"]
        record = loads(ann.http("GET", f"/api/tables/{ann.code}/record").text)
        assert list(replay(record).standing.totals) == found["totals"]
        ann.do("pause", paused=False).draw()


def test_a_newer_database_is_refused_untouched(engine, database):
    with engine.begin() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    engine.dispose()
    file = Path(database)
    before = file.exists() and file.read_bytes()
    with pytest.raises(InputError, match="newer release"):
        open_database(database)
    assert (file.exists() and file.read_bytes()) == before
    with engine.connect() as connection:
        assert connection.scalar(sa.text("SELECT version_num FROM alembic_version")) == "9999"


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear Ann, " * 100)
    with pytest.raises(InputError, match=r"letter\.txt cannot be used: file is not a database"):
        open_database(str(letter))
    assert letter.read_text() == "Dear Ann, " * 100
