"""SQL as text, for the statements of every move and draft. It must suit both databases.

SQLAlchemy spends longer on preparing such a statement than the database does on running it.
"""

from collections.abc import Sequence
from itertools import chain

import sqlalchemy as sa

_MOST_VALUES = 999  # In one statement, before SQLite 3.32.


def execute(connection: sa.Connection, sql: str, values: tuple[object, ...]) -> int:
    """Run a statement that has a `?` for each value. Returns the number of rows that it changed."""
    if connection.dialect.paramstyle != "qmark":
        sql = sql.replace("?", "%s")
    return connection.exec_driver_sql(sql, values).rowcount


def insert(connection: sa.Connection, sql: str, rows: Sequence[tuple[object, ...]]) -> None:
    """Run a statement that has `VALUES {rows}`, with as many rows at a time as fit.

    With a statement for each row, the thread would wait for the interpreter lock after each.
    """
    if rows:
        row, most = f"({', '.join('?' * len(rows[0]))})", _MOST_VALUES // len(rows[0])
        for start in range(0, len(rows), most):
            some = rows[start : start + most]
            execute(connection, sql.format(rows=", ".join([row] * len(some))), (*chain(*some),))
