"""Stored sheets. Anyone with a sheet's code may watch it; only its keepers may change it."""

import hashlib
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass

import sqlalchemy as sa

from rummi.core.errors import RummiError
from rummi.core.messages import Message
from rummi.server.store.schema import keepers, sheets
from rummi.service.codes import SHEET_CODE_LENGTH, new_code, read_code
from rummi.service.scorepad.stored import StoredSheet, no_sheet

_LISTED = 20


@dataclass(frozen=True, slots=True)
class SheetStore:
    """The sheets as one device may see and change them. A body is opaque text here."""

    engine: sa.Engine
    device: str

    def create(self, body: str) -> StoredSheet:
        code = new_code(secrets.SystemRandom(), SHEET_CODE_LENGTH)
        with self.engine.begin() as connection:
            values = {"code": code, "version": 1, "body": body, "updated_at": time.time()}
            connection.execute(sheets.insert().values(values))
            connection.execute(keepers.insert().values(code=code, device=self.device))
        return self.find(code)

    def find(self, typed: str, known: int = 0) -> StoredSheet:
        """The sheet, but without its body while it is at the `known` version."""
        body = sa.case((sheets.c.version == known, ""), else_=sheets.c.body)
        query = sa.select(
            sheets.c.code,
            sheets.c.version,
            body,
            sheets.c.token_hash,
            sheets.c.updated_at,
            self._kept(),
            sheets.c.read_at,
        ).where(sheets.c.code == read_code(typed))
        with self.engine.connect() as connection:
            row = connection.execute(query).first()
        if row is None:
            raise no_sheet()
        *stored, read_at = row
        self._note_read(row.code, read_at or row.updated_at)
        return StoredSheet._make(stored)

    def keeps(self, typed: str) -> bool:
        query = keepers.select().where(
            keepers.c.code == read_code(typed), keepers.c.device == self.device
        )
        with self.engine.connect() as connection:
            return connection.execute(query).first() is not None

    def mine(self) -> list[StoredSheet]:
        """The sheets that this device keeps, the latest first."""
        query = (
            sa.select(*sheets.c["code", "version", "body", "token_hash", "updated_at"])
            .join(keepers)
            .where(keepers.c.device == self.device)
            .order_by(sheets.c.updated_at.desc())
            .limit(_LISTED)
        )
        with self.engine.connect() as connection:
            return [StoredSheet._make((*row, True)) for row in connection.execute(query)]

    def replace(self, stored: StoredSheet, version: int, body: str) -> StoredSheet:
        """Save a change made to `version`. Sending the same change twice does no harm."""
        require_keeper(stored)
        change = sheets.update().where(sheets.c.code == stored.code, sheets.c.version == version)
        with self.engine.begin() as connection:
            values = {"version": version + 1, "body": body, "updated_at": time.time()}
            changed = connection.execute(change.values(values)).rowcount
        latest = self.find(stored.code)
        if not changed and latest.body != body:
            message = Message("The sheet was changed on another device. Check it and save again.")
            raise RummiError("stale-sheet", message)
        return latest

    def delete(self, stored: StoredSheet) -> None:
        require_keeper(stored)
        with self.engine.begin() as connection:
            connection.execute(sheets.delete().where(sheets.c.code == stored.code))

    def new_token(self, stored: StoredSheet) -> str:
        """A token that lets other devices become keepers, in place of any earlier one."""
        require_keeper(stored)
        token = secrets.token_urlsafe(24)
        change = sheets.update().where(sheets.c.code == stored.code)
        with self.engine.begin() as connection:
            connection.execute(change.values(token_hash=_hash(token)))
        return token

    def claim(self, stored: StoredSheet, token: str) -> StoredSheet:
        if stored.is_keeper:
            return stored
        if not secrets.compare_digest(stored.token_hash or "", _hash(token)):
            message = Message("This link no longer lets you keep score. Ask for a new one.")
            raise RummiError("no-token", message)
        # The link may be opened twice at once.
        with suppress(sa.exc.IntegrityError), self.engine.begin() as connection:
            connection.execute(keepers.insert().values(code=stored.code, device=self.device))
        return self.find(stored.code)

    def _note_read(self, code: str, last_noted: float) -> None:
        """Keeps the sheet from being deleted as abandoned. A full disk must not stop its reader."""
        if (now := time.time()) - last_noted > 3600:
            with suppress(sa.exc.SQLAlchemyError), self.engine.begin() as connection:
                connection.execute(sheets.update().where(sheets.c.code == code).values(read_at=now))

    def _kept(self) -> sa.Exists:
        return sa.exists().where(keepers.c.code == sheets.c.code, keepers.c.device == self.device)


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def require_keeper(stored: StoredSheet) -> None:
    if not stored.is_keeper:
        raise RummiError("not-keeper", Message("Only those who keep the score can change it."))
