import logging
from unittest.mock import AsyncMock

import pytest

from labirint.hosting import labyrinths
from tests.support.telegram_chats import BotServer, Person
from tests.support.telegram_stand_in import StandIn


@pytest.fixture
def telegram(caplog):
    """Every test ends with no offence against Telegram's rules, and no fault in the log."""
    with StandIn() as stand_in:
        yield stand_in
    assert stand_in.offences == []
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture
def server(telegram, tmp_path):
    with BotServer(tmp_path / "games.db", telegram) as running:
        running.says("The Telegram bot is at")
        yield running


@pytest.fixture
def ann(telegram):
    return Person(telegram, "Ann")


@pytest.fixture
def bob(telegram):
    return Person(telegram, "Bob")


@pytest.fixture
def generate(monkeypatch):
    """Call it with the map that the server's generator is to make."""
    return lambda text: monkeypatch.setattr(labyrinths, "generate", AsyncMock(return_value=text))
