from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa

from rummi.server.store.kept import KeptConnection
from rummi.server.store.migrate import open_database
from rummi.server.store.retention import delete_finished_rooms
from rummi.server.store.rooms import Change, RoomStore, Row
from rummi.server.store.runners import RunnerStore
from rummi.server.store.schema import entries, holders, notes, rooms
from rummi.service.rooms.notes import Note


def row(code, version=1, length=0, status="playing", runner=None, updated_at=100.0):
    return Row(code, version, length, f"state {version}", status, runner, updated_at)


@pytest.fixture
def store(engine):
    with closing(RoomStore(engine)) as made:
        yield made


def test_a_room_comes_back_with_its_journal_from_any_point(store):
    store.commit([Change(row("A", 1, 2), ["deal", "Zoë'); DROP TABLE rooms; --"])])
    store.commit([Change(row("A", 2, 3), ["move"])])
    assert store.read("A").row == row("A", 2, 3)
    assert store.read("A").entries == ["deal", "Zoë'); DROP TABLE rooms; --", "move"]
    assert store.read("A", 2).entries == ["move"]
    assert store.read("B") is None


def test_a_change_made_on_an_old_version_saves_nothing_and_spares_its_batch(store):
    store.commit([Change(row("B"), holders=["ann"]), Change(row("A"))])
    store.commit([Change(row("B", 2, 1), ["first"])])
    late = Change(row("B", 2, 1), ["second"], holders=["bob"])
    assert store.commit([late, Change(row("A", 2)), Change(row("B"))]) == [False, True, False]
    assert store.read("B").entries == ["first"]
    assert (store.holds("ann", "B"), store.holds("bob", "B")) == (True, False)
    assert store.versions(["A", "B", "C"]) == {"A": 2, "B": 2}


def test_of_racing_writers_exactly_one_gets_each_version(store):
    store.commit([Change(row("A")), Change(row("B"))])

    def write(writer):
        codes = "AB" if writer % 2 else "BA"
        return store.commit([Change(row(code, 2, 1), [str(writer)]) for code in codes])

    with ThreadPoolExecutor(6) as pool:
        outcomes = list(pool.map(write, range(6)))
    assert sorted(outcomes) == [[False, False]] * 5 + [[True, True]]
    assert store.read("A").entries == [str(outcomes.index([True, True]))]


def test_an_older_note_never_replaces_a_newer_one(store):
    store.commit([Change(row("A"))])
    newer = Note("A", 0, "draft", 2.0, "newer")
    store.write_notes([newer, Note("GONE", 0, "draft", 2.0, "for a deleted room")])
    store.write_notes([Note("A", 0, "draft", 1.0, "older")])
    assert store.read("A").notes == [newer]


def test_more_rows_than_fit_in_one_statement_are_all_saved(store):
    codes = [f"R{number}" for number in range(600)]
    store.commit([Change(row(code, 1, 1), [f"? %s {{rows}} {code}"]) for code in codes])
    store.write_notes([Note(code, 0, "desk", 1.0, code) for code in codes])
    assert store.versions(codes) == dict.fromkeys(codes, 1)
    for code in codes[::37]:
        stored = store.read(code)
        assert (stored.entries, stored.notes[0].body) == ([f"? %s {{rows}} {code}"], code)


def test_a_write_whose_commit_failed_is_not_saved_with_the_next(tmp_path):
    engine = open_database(str(tmp_path / "rummi.sqlite"))
    with closing(KeptConnection(engine)) as kept:
        with pytest.raises(sa.exc.IntegrityError), kept.begin() as connection:
            connection.execute(rooms.insert(), row("REFUSED")._asdict())
            connection.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
            connection.execute(holders.insert(), {"code": "NO SUCH ROOM", "device": "ann"})
        with kept.begin() as connection:
            connection.execute(rooms.insert(), row("NEXT")._asdict())
    assert RoomStore(engine).versions(["REFUSED", "NEXT"]) == {"NEXT": 1}
    engine.dispose()


def test_a_lapsed_lease_orphans_its_rooms_and_cannot_be_renewed(store, engine):
    runners = RunnerStore(engine)
    runners.enrol("p", 10, 13)
    store.commit([Change(row("A", runner="p")), Change(row("B"))])
    assert runners.renew("p", 12, 15)
    assert (store.orphans(14), runners.gone_since("p", 14)) == ([], None)
    runners.enrol("q", 16, 19)
    assert (store.orphans(16), runners.gone_since("p", 16)) == (["A"], 12)
    assert not runners.renew("p", 16, 19)


def test_purging_takes_only_old_finished_or_unstarted_rooms_with_all_they_hold(store, engine):
    store.commit(
        [
            Change(row("OLD", 1, 1, "finished"), ["move"], ["ann"]),
            Change(row("IDLE", status="lobby")),
            Change(row("SLOW")),
            Change(row("NEW", status="finished", updated_at=300)),
        ]
    )
    store.write_notes([Note("OLD", 0, "desk", 1.0, "{}")])
    assert delete_finished_rooms(engine, before=200) == 2
    assert set(store.versions(["OLD", "IDLE", "SLOW", "NEW"])) == {"SLOW", "NEW"}
    with engine.connect() as connection:
        for table in (entries, holders, notes):
            assert connection.execute(sa.select(table)).all() == []
