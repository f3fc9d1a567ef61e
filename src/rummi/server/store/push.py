"""Who can be notified, the server's keys, and which calls were made. Every call blocks."""

from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from rummi.server.store.browsers import browsers_of
from rummi.server.store.schema import calls, push_keys, subscriptions


class Keys(NamedTuple):
    private: str
    public: str


class Subscription(NamedTuple):
    browser: str
    endpoint: str
    p256dh: str
    auth: str
    language: str
    site: str


class PushStore:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._insert: Any = sqlite.insert if engine.dialect.name == "sqlite" else postgresql.insert

    def keys(self) -> Keys | None:
        with self._engine.connect() as connection:
            row = connection.execute(sa.select(push_keys.c.private, push_keys.c.public)).first()
        return None if row is None else Keys(*row)

    def adopt_keys(self, made: Keys) -> Keys:
        """These keys, or those of a process that was quicker."""
        insert = self._insert(push_keys).values(id=1, **made._asdict())
        with self._engine.begin() as connection:
            connection.execute(insert.on_conflict_do_nothing())
        return self.keys() or made

    def subscribe(self, new: Subscription) -> None:
        """Replaces the browser's subscription, and one that it made under an old cookie."""
        insert = self._insert(subscriptions).values(new._asdict())
        with self._engine.begin() as connection:
            connection.execute(_with_endpoint(new.endpoint))
            connection.execute(
                insert.on_conflict_do_update(index_elements=["browser"], set_=new._asdict())
            )

    def unsubscribe(self, browser: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(subscriptions.delete().where(subscriptions.c.browser == browser))

    def drop(self, endpoint: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(_with_endpoint(endpoint))

    def of_browser(self, browser: str) -> Subscription | None:
        query = subscriptions.select().where(subscriptions.c.browser == browser)
        with self._engine.connect() as connection:
            row = connection.execute(query).first()
        return None if row is None else Subscription(*row)

    def of_person(self, person: str) -> list[Subscription]:
        with self._engine.connect() as connection:
            theirs = subscriptions.c.browser.in_(browsers_of(connection, person))
            query = subscriptions.select().where(theirs)
            return [Subscription(*row) for row in connection.execute(query)]

    def claim(self, code: str, seat: int, number: int) -> bool:
        """True for the one caller, in any process, who may make the call with this number."""
        insert = self._insert(calls).values(code=code, seat=seat, number=number)
        claim = insert.on_conflict_do_update(
            index_elements=["code", "seat"], set_={"number": number}, where=calls.c.number < number
        )
        with self._engine.begin() as connection:
            return connection.execute(claim.execution_options(preserve_rowcount=True)).rowcount == 1


def _with_endpoint(endpoint: str) -> sa.Delete:
    return subscriptions.delete().where(subscriptions.c.endpoint == endpoint)
