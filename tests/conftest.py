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


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A module's tests share it, and each makes games of its own."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
        assert "Traceback" not in running.output


@pytest.fixture
def client(server):
    with server.client() as client:
        yield client
