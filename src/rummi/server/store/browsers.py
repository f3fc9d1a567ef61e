"""Which browsers are one person's. Every call blocks.

A person gets a new id whenever a browser joins or goes. Whatever still acts under the old one,
such as an open socket in another process, holds no seat from that moment.
"""

import hashlib
import secrets
import time
from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice

import sqlalchemy as sa

from rummi.core.errors import InputError, RummiError
from rummi.core.messages import Message
from rummi.server.store.belongings import exclusively, transfer
from rummi.server.store.profiles import profile_of
from rummi.server.store.schema import browsers, link_codes, subscriptions
from rummi.service.codes import new_code, read_code
from rummi.service.wire.bodies import LinkedDevice, LinkOffer

LINK_SECONDS = 600
MOST_BROWSERS = 20
_CODE_LENGTH = 12
_HANDLE_LENGTH = 16
_IDS_PER_QUERY = 500
_PERSON = sa.select(browsers.c.person).where(browsers.c.id == sa.bindparam("browser"))


def person_of(connection: sa.Connection, browser: str) -> str:
    return connection.scalar(_PERSON, {"browser": browser}) or browser


def browsers_of(connection: sa.Connection, person: str) -> list[str]:
    linked = connection.scalars(sa.select(browsers.c.id).where(browsers.c.person == person))
    return list(linked) or [person]


def people_of(engine: sa.Engine, ids: Collection[str]) -> dict[str, str]:
    """The person of each of these browsers."""
    found, remaining = {browser: browser for browser in ids}, iter(ids)
    with engine.connect() as connection:
        while some := list(islice(remaining, _IDS_PER_QUERY)):
            query = sa.select(browsers.c.id, browsers.c.person).where(browsers.c.id.in_(some))
            found.update((browser, person) for browser, person in connection.execute(query))
    return found


@dataclass(frozen=True, slots=True)
class BrowserStore:
    """A person's browsers, as one of them may see and change them."""

    engine: sa.Engine
    browser: str

    def person(self) -> str:
        with self.engine.connect() as connection:
            return person_of(connection, self.browser)

    def linked(self) -> list[LinkedDevice]:
        """The earliest first. Empty if this browser was never linked."""
        with self.engine.connect() as connection:
            mine = browsers.c.person == person_of(connection, self.browser)
            rows = connection.execute(browsers.select().where(mine).order_by(browsers.c.linked_at))
            return [
                LinkedDevice(
                    handle=row.id[:_HANDLE_LENGTH],
                    label=row.label,
                    linked_at=row.linked_at,
                    current=row.id == self.browser,
                )
                for row in rows
            ]

    def new_code(self, label: str) -> str:
        """A code that links one browser to this one, in place of any earlier code."""
        code, now = new_code(secrets.SystemRandom(), _CODE_LENGTH), time.time()
        values = {"label": label, "code_hash": _hash(code), "expires_at": now + LINK_SECONDS}
        with exclusively(self.engine) as connection:
            spent = (link_codes.c.browser == self.browser) | (link_codes.c.expires_at < now)
            connection.execute(link_codes.delete().where(spent))
            connection.execute(link_codes.insert().values(browser=self.browser, **values))
        return code

    def offer(self, typed: str) -> LinkOffer:
        """Whose code this is."""
        with self.engine.connect() as connection:
            other, label = self._find(connection, typed)
            return LinkOffer(
                name=profile_of(connection, person_of(connection, other)).name, label=label
            )

    def accept(self, typed: str, label: str) -> None:
        """Become one person with the browser that made the code. Neither loses anything."""
        with exclusively(self.engine) as connection:
            (other, its_label), person = self._find(connection, typed), secrets.token_hex(32)
            connection.execute(link_codes.delete().where(link_codes.c.browser == other))
            for browser, name in ((other, its_label), (self.browser, label)):
                old = person_of(connection, browser)
                transfer(connection, old, person)
                if old == browser:
                    row = {"id": browser, "person": person, "label": name, "linked_at": time.time()}
                    connection.execute(browsers.insert().values(row))
            if len(browsers_of(connection, person)) > MOST_BROWSERS:
                message = Message(
                    "At most {most} devices can be linked. Remove one first.", most=MOST_BROWSERS
                )
                raise InputError("too-many-devices", message)

    def revoke(self, handle: str) -> None:
        """That browser becomes a stranger with nothing. The others keep everything."""
        with exclusively(self.engine) as connection:
            person = person_of(connection, self.browser)
            mine = browsers_of(connection, person)
            gone = [browser for browser in mine if browser[:_HANDLE_LENGTH] == handle]
            if not gone or gone == mine:
                raise RummiError("no-device", Message("This device is not linked any more."))
            unlink(connection, gone)
            transfer(connection, person, secrets.token_hex(32))

    def _find(self, connection: sa.Connection, typed: str) -> tuple[str, str]:
        query = sa.select(link_codes.c.browser, link_codes.c.label).where(
            link_codes.c.code_hash == _hash(read_code(typed)), link_codes.c.expires_at > time.time()
        )
        if (link := connection.execute(query).first()) is None:
            message = Message(
                "This code is wrong, used or too old. Get a new one on your other device."
            )
            raise RummiError("no-link", message)
        if person_of(connection, link.browser) == person_of(connection, self.browser):
            message = Message("This device is yours already. Use the code on the new one.")
            raise InputError("linked-already", message)
        return link.browser, link.label


def unlink(connection: sa.Connection, ids: Collection[str]) -> None:
    """Forget all that is stored by browser, and not by person."""
    connection.execute(browsers.delete().where(browsers.c.id.in_(ids)))
    connection.execute(link_codes.delete().where(link_codes.c.browser.in_(ids)))
    connection.execute(subscriptions.delete().where(subscriptions.c.browser.in_(ids)))


def _hash(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()
