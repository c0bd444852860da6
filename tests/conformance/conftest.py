"""The registry's games, and the null game beside them."""

import pytest

from labirint.games import registry
from labirint.text import catalogue
from tests.support.server import Server

NULL = "tests.support.null"


@pytest.fixture(scope="module", params=[*registry.PACKAGES, "null"])
def game(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(registry.PACKAGES, "null", NULL)
        catalogue._bundle.cache_clear()
        yield registry.game_named(request.param)
    registry.game_named.cache_clear()
    catalogue._bundle.cache_clear()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), module=NULL) as running:
        yield running
        assert "Traceback" not in running.output
