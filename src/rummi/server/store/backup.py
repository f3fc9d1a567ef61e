"""Copying a database that is in use, as it was at one moment, between any two kinds."""

import tempfile
from pathlib import Path

import sqlalchemy as sa

from rummi.core.errors import InputError
from rummi.core.messages import Message
from rummi.server.store.engine import connect, database_url, describe, sqlite_file
from rummi.server.store.migrate import explaining_failure, known_revision, migrate

_BATCH = 2000


def back_up(source_address: str | None, target_address: str) -> int:
    """Copy into a new file or an empty PostgreSQL database. Returns the number of rooms."""
    url, target = database_url(source_address), database_url(target_address)
    file = sqlite_file(url)
    if file is not None and not file.exists():
        raise _nothing_at(url)
    engine = connect(url)
    try:
        with explaining_failure(url), engine.connect() as source:
            _hold_still(source)
            revision = known_revision(source)
            if revision is None:
                raise _nothing_at(url)
            with explaining_failure(target):
                return _write(source, revision, target)
    finally:
        engine.dispose()


def _hold_still(source: sa.Connection) -> None:
    if source.dialect.name == "sqlite":
        source.exec_driver_sql("BEGIN")
    else:
        source.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        source.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")


def _write(source: sa.Connection, revision: str, target: sa.URL) -> int:
    file = sqlite_file(target)
    if file is None:
        return _copy(source, revision, target)
    if file.exists():
        raise _in_the_way(target)
    # Under its own name the file is either whole or absent.
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        partial = Path(folder, file.name)
        partial.touch(mode=0o600)
        count = _copy(source, revision, target.set(database=str(partial)))
        partial.rename(file)
    return count


def _copy(source: sa.Connection, revision: str, url: sa.URL) -> int:
    stored = sa.MetaData()
    engine = connect(url)
    try:
        with engine.begin() as target:
            if sa.inspect(target).get_table_names():
                raise _in_the_way(url)
            migrate(target, revision)
            stored.reflect(target, only=lambda name, _: name != "alembic_version")
            for table in stored.sorted_tables:
                rows = source.execute(table.select().execution_options(yield_per=_BATCH))
                for batch in rows.mappings().partitions():
                    target.execute(table.insert(), [dict(row) for row in batch])
            rooms = sa.select(sa.func.count()).select_from(stored.tables["rooms"])
            return target.execute(rooms).scalar_one()
    finally:
        engine.dispose()


def _nothing_at(url: sa.URL) -> InputError:
    return InputError(
        "bad-database", Message("There is no Rummi database at {name}.", name=describe(url))
    )


def _in_the_way(url: sa.URL) -> InputError:
    return InputError(
        "target-in-use",
        Message("{name} already holds data. A backup never overwrites any.", name=describe(url)),
    )
