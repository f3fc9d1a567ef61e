"""Opening a database: bring its schema up to date, or refuse it untouched."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from rummi.core.errors import InputError
from rummi.core.messages import Message
from rummi.server.store.engine import cause_of, connect, database_url, describe, sqlite_file

_MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = int.from_bytes(b"rummi")


def open_database(address: str | None) -> sa.Engine:
    """Connect to the database, creating or migrating it as needed."""
    url = database_url(address)
    engine = connect(url)
    try:
        with explaining_failure(url):
            file = sqlite_file(url)
            if file is not None and not file.exists():
                file.parent.mkdir(parents=True, exist_ok=True)
                file.touch(mode=0o600)  # It holds every rack.
            with engine.begin() as connection:
                migrate(connection)
            if file is not None:
                with engine.connect() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    except InputError:
        engine.dispose()
        raise
    return engine


@contextmanager
def explaining_failure(url: sa.URL) -> Iterator[None]:
    try:
        yield
    except (sa.exc.SQLAlchemyError, OSError) as error:
        message = Message(
            "The database {name} cannot be used: {cause}", name=describe(url), cause=cause_of(error)
        )
        raise InputError("bad-database", message) from None


def migrate(connection: sa.Connection, revision: str = "head") -> None:
    """Migrate in one transaction, which other processes that start now wait for."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    known_revision(connection)
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)


def revisions() -> list[str]:
    """Every schema version, the newest first."""
    return [script.revision for script in ScriptDirectory(_MIGRATIONS).walk_revisions()]


def known_revision(connection: sa.Connection) -> str | None:
    """The database's schema version, or None if it is new."""
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is not None and revision not in revisions():
        message = Message(
            "The database {name} is from a newer release of Rummi and was left untouched. "
            "Upgrade Rummi to open it.",
            name=describe(connection.engine.url),
        )
        raise InputError("newer-database", message)
    return revision
