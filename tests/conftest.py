import pytest

from tests.support.postgres import Postgres
from tests.support.server import Server


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def location(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "games.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """For tests that only make games of their own on it."""
    with Server(tmp_path_factory.mktemp("shared")) as server:
        yield server
        assert "Traceback" not in server.output


@pytest.fixture
def client(shared_server):
    with shared_server.client() as client:
        yield client
