"""What a host meets first: a mistyped command, the system's language, and an address for friends."""

import ctypes
import os
import signal
import subprocess
import sys
from types import SimpleNamespace

import ifaddr
import pytest

from labirint import cli
from labirint.cli.conventions import chosen_language
from labirint.web import addresses


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("chek", "Команды «chek» нет.\nМожет быть, check?"),
        ("check", "Не хватает MAP...."),
        ("check --strct a", "Ключа --strct здесь нет.\nМожет быть, --strict?"),
        ("generate", "Не хватает game. Выберите из: ring, treasure"),
        ("generate chess", "«chess» не подходит для game. Выберите из: ring, treasure"),
        ("render a", "Не хватает --output / -o."),
        ("serve --port x", "Для --port нужно число."),
        ("serve --port 99999", "Значение --port должно быть не больше 65535."),
        ("serve --port -1", "Значение --port должно быть не меньше 0."),
        ("serve --port", "После --port нужно значение."),
        ("serve --share=1", "Ключ --share пишется без значения."),
        ("serve a b", "Это лишнее: a b."),
        ("serve --port x --lang en", "--port takes a number.\nFor help, run: labirint serve --help"),
    ],
)
def test_a_mistyped_command_is_explained_in_the_users_language(typed, answer, monkeypatch, capsys):
    monkeypatch.setenv("LC_ALL", "ru_RU.UTF-8")
    monkeypatch.setattr(sys, "argv", ["labirint", *typed.split()])
    with pytest.raises(SystemExit, match="2"):
        cli.main()
    assert capsys.readouterr().err.startswith(answer)


def test_windows_is_asked_for_its_language(monkeypatch):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    russian = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x419))
    monkeypatch.setattr(ctypes, "windll", russian, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert chosen_language(None) == "ru"


@pytest.mark.parametrize(
    ("adapters", "routed", "hosts"),
    [
        (
            "lo 127.0.0.1/8, tun0 10.8.0.2/24, docker0 172.17.0.1/16, wlan0 10.0.0.7/24",
            "10.8.0.2",
            "10.0.0.7",
        ),
        ("utun4 198.18.0.1/16, en0 172.20.10.2/28, en5 169.254.3.4/16", "198.18.0.1", "172.20.10.2"),
        ("VirtualBox Host-Only 192.168.56.1/24, Intel Wi-Fi 192.168.1.5/24", "192.168.1.5", "192.168.1.5"),
        ("work 10.2.0.2/32, eth0 10.0.0.7/24", "10.2.0.2", "10.0.0.7 10.2.0.2"),
        ("office 10.2.0.2/24, eth0 192.168.1.5/24", "10.2.0.2", "192.168.1.5 10.2.0.2"),
        ("eth0 192.168.7.1/24, wlan0 192.168.1.5/24", "192.168.1.5", "192.168.1.5 192.168.7.1"),
        ("lo 127.0.0.1/8", None, ""),
    ],
)
def test_the_home_network_comes_before_a_vpn(adapters, routed, hosts, monkeypatch):
    def adapter(described):
        name, _, network = described.rpartition(" ")
        host, _, prefix = network.partition("/")
        return ifaddr.Adapter(name, name, [ifaddr.IP(host, int(prefix), name)])

    monkeypatch.setattr(ifaddr, "get_adapters", lambda: map(adapter, adapters.split(", ")))
    monkeypatch.setattr(addresses, "_routed_host", lambda: routed)
    assert addresses.home_network_hosts() == hosts.split()


def test_in_a_container_no_address_is_guessed_and_open_starts_the_browser(tmp_path):
    in_container = (
        "from labirint.web import addresses; addresses.is_in_container = lambda: True\n"
        "from labirint.cli import main; main()"
    )
    serve = ["serve", "--open", "--host", "0.0.0.0", "--port", "0", "--lang", "en", "--db", tmp_path / "db"]
    environment = os.environ | {"BROWSER": "echo opened %s"}
    command = [sys.executable, "-c", in_container, *serve]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        ready, sharing, _, opened = (server.stdout.readline().strip() for _ in range(4))
        server.send_signal(signal.SIGINT)
    assert "LABIRINT_PUBLIC_URL" in sharing
    assert (opened, server.returncode) == (f"opened {ready.split()[-1]}", 0)
