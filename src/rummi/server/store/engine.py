"""Finding a database and connecting to it."""

import sqlite3
from pathlib import Path
from typing import Any

import platformdirs
import sqlalchemy as sa

from rummi.core.errors import InputError
from rummi.core.messages import Message

_PATIENCE = 5  # Seconds. Better a refused move than a room that hangs.
_OLDEST_SQLITE = (3, 24)  # The first with ON CONFLICT.
# A process that freezes in a transaction must not keep its rooms from the others. Timeouts that
# the operator gave in the URL's `options` stay.
_SET_TIMEOUTS = """
    SELECT set_config(name, %s, false) FROM pg_settings
    WHERE name IN ('lock_timeout', 'idle_in_transaction_session_timeout') AND source <> 'client'
"""


def database_url(address: str | None) -> sa.URL:
    """Read a file name, a `sqlite:///` URL or a `postgresql://` URL. None is the user's own."""
    if address is None:
        address = str(platformdirs.user_data_path("rummi", appauthor=False) / "rummi.sqlite")
    if "://" not in address:
        return sa.URL.create("sqlite", database=str(Path(address).expanduser().absolute()))
    try:
        url = sa.make_url(address)
    except (sa.exc.ArgumentError, ValueError):
        url = sa.URL.create("unreadable")
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return database_url(str(url.database))
    raise InputError(
        "bad-database",
        Message("Give the database as a file name, as sqlite:///FILE or as postgresql://…"),
    )


def sqlite_file(url: sa.URL) -> Path | None:
    return Path(str(url.database)) if url.drivername == "sqlite" else None


def describe(url: sa.URL) -> str:
    """The database's name for messages, without a password."""
    return str(sqlite_file(url) or url.set(drivername="postgresql", query={}))


def cause_of(error: Exception) -> str:
    """What the driver said, without the later lines, which may quote stored rows."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


def connect(url: sa.URL) -> sa.Engine:
    """An engine that has not touched the database yet."""
    return _postgresql(url) if sqlite_file(url) is None else _sqlite(url)


def _sqlite(url: sa.URL) -> sa.Engine:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        message = Message(
            "Rummi needs SQLite {needed} or newer, and this Python has {found}.",
            needed=".".join(map(str, _OLDEST_SQLITE)),
            found=".".join(map(str, sqlite3.sqlite_version_info)),
        )
        raise InputError("bad-database", message)
    engine = sa.create_engine(url, hide_parameters=True, connect_args={"timeout": _PATIENCE})

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: Any, _record: object) -> None:
        # An acknowledged move must outlast a power cut too.
        for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql(url: sa.URL) -> sa.Engine:
    milliseconds = _PATIENCE * 1000
    defaults = {
        "connect_timeout": _PATIENCE,
        "keepalives_idle": _PATIENCE,
        "keepalives_interval": 1,
        "tcp_user_timeout": milliseconds,
    }
    try:
        engine = sa.create_engine(
            url,
            hide_parameters=True,
            pool_pre_ping=True,
            pool_timeout=_PATIENCE,
            connect_args={key: value for key, value in defaults.items() if key not in url.query},
        )
    except ImportError:
        raise InputError(
            "bad-database",
            Message('PostgreSQL needs an extra. In the clone, run: pip install ".[postgres]"'),
        ) from None

    # Not as start-up `options`, which PgBouncer refuses.
    @sa.event.listens_for(engine, "connect")
    def prepare(connection: Any, _record: object) -> None:
        connection.execute(_SET_TIMEOUTS, [str(milliseconds)])
        connection.commit()

    return engine
