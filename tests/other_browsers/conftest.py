import pytest

from tests.other_browsers.drivers import firefox, webkit
from tests.other_browsers.tab import Tab
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), module="tests.other_browsers.watched") as running:
        yield running
        assert "Traceback" not in running.output


@pytest.fixture(scope="module", params=[firefox, webkit])
def tab(request, server, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser"), f"127.0.0.1:{server.port}") as send:
        yield Tab(send)
