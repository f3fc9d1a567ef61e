import pytest

from rummi.server.store.migrate import open_database
from tests.server.client import Client
from tests.server.running import running_server


@pytest.fixture(scope="session")
def postgres():
    pytest.importorskip("psycopg", reason="the postgres extra is not installed")
    from tests.server.postgres import find_programs, running_postgres

    programs = find_programs()
    if programs is None:
        pytest.skip("PostgreSQL is not installed")
    with running_postgres(programs) as started:
        yield started


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The address of an empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "rummi.sqlite")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def engine(database):
    opened = open_database(database)
    yield opened
    opened.dispose()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that only play at tables of their own."""
    with running_server(tmp_path_factory.mktemp("server")) as started:
        yield started


@pytest.fixture
def visitor(request):
    """Makes clients, by default of the shared server, and closes them after the test."""
    made = []

    def make(at=None, **options):
        made.append(Client((at or request.getfixturevalue("server")).url, **options))
        return made[-1]

    yield make
    for client in made:
        client.leave()
