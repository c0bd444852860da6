import pytest

from labirint.errors import LabirintError
from labirint.telegram.service import Settings
from tests.support.short_games import CORRIDOR
from tests.support.telegram_chats import BotServer, seated
from tests.support.telegram_proxy import Proxy
from tests.support.telegram_stand_in import TOKEN


@pytest.mark.parametrize("scheme", ["socks5", "http"])
def test_the_bot_works_through_a_proxy(telegram, tmp_path, ann, scheme):
    with (
        Proxy(telegram) as proxy,
        BotServer(tmp_path / "games.db", telegram, proxy=proxy.url(scheme)) as server,
    ):
        seated(server, ann, "treasure", mode="duel", terms="any")
        ann.sends_file(CORRIDOR.encode())
        ann.hears("Your labyrinth is locked")
    assert proxy.asked_for == {proxy.target[1]}


@pytest.mark.parametrize("scheme", ["socks5", "http"])
def test_a_proxy_that_refuses_is_named_and_never_gone_round(telegram, tmp_path, caplog, scheme):
    with (
        Proxy(telegram) as proxy,
        BotServer(tmp_path / "games.db", telegram, proxy=proxy.url(scheme, "wrong-SECRET")) as server,
    ):
        server.says("Telegram cannot be reached (ProxyError)")
    assert telegram.requests == []
    assert "SECRET" not in caplog.text + str(server.output)


@pytest.mark.parametrize(
    "url", ["127.0.0.1:1080", "socks5://127.0.0.1", "http://127.0.0.1:x", "tg://proxy?port=1"]
)
def test_a_proxy_setting_that_cannot_work_is_refused_at_once(monkeypatch, url):
    monkeypatch.setenv("LABIRINT_TELEGRAM_PROXY", url)
    with pytest.raises(LabirintError, match="telegram-serve-bad-proxy"):
        Settings(TOKEN, "http://127.0.0.1:1")
