import gc
import os
import re
import sys
from importlib.util import find_spec
from ipaddress import ip_network
from typing import TYPE_CHECKING, Annotated

import typer

from labirint.cli.conventions import WRONG_USAGE, LanguageOption, chosen_language, explaining_errors, fail
from labirint.cli.databases import DatabaseOption, chosen_database
from labirint.text import say

if TYPE_CHECKING:
    from labirint.telegram.service import TelegramBot

# A collection stops every game, for about a millisecond a thousand objects. So the two young generations are
# kept small, and all objects are looked through only after some two million more have been made.
_COLLECTION_THRESHOLDS = (4000, 1, 250)
_LOOPBACK = "127.0.0.1"


def command(
    host: Annotated[
        str | None, typer.Option(help=f"The address to listen on.  [default: {_LOOPBACK}]")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    db: DatabaseOption = None,
    share: Annotated[
        bool, typer.Option("--share", help="Open it to the home network, and show a QR code.")
    ] = False,
    open_browser: Annotated[bool, typer.Option("--open", help="Open the game in your browser.")] = False,
    public_url: Annotated[
        str | None,
        typer.Option(envvar="LABIRINT_PUBLIC_URL", help="The address in links, if there is a proxy."),
    ] = None,
    proxy: Annotated[
        str, typer.Option(help="The addresses or networks whose X-Forwarded-For is believed, with commas.")
    ] = f"{_LOOPBACK},::1",
    metrics_port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Serve Prometheus metrics on this port.")
    ] = None,
    metrics_host: Annotated[str, typer.Option(help="The address for metrics.")] = _LOOPBACK,
    no_rate_limits: Annotated[bool, typer.Option("--no-rate-limits", help="For load tests.")] = False,
    lang: LanguageOption = None,
) -> None:
    """Serve the web game, and print its address. With LABIRINT_TELEGRAM_TOKEN set, run the bot too."""
    gc.set_threshold(*_COLLECTION_THRESHOLDS)
    import logging
    import signal

    from labirint.hosting.hosting import Hosting
    from labirint.store.database import Database
    from labirint.web import server
    from labirint.web.addresses import home_network_hosts, is_in_container
    from labirint.web.limits import Limits
    from labirint.web.visit import Site

    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    language = chosen_language(lang)
    _check_addresses(language, public_url, proxy)
    host = host or (server.EVERYWHERE[0] if share else _LOOPBACK)
    with explaining_errors(language), Database.open(chosen_database(db)) as database:
        listener = server.listen(host, port)
        port = listener.getsockname()[1]
        is_everywhere = host in server.EVERYWHERE
        own = server.url_of(
            _LOOPBACK if host == server.EVERYWHERE[0] else "::1" if is_everywhere else host, port
        )
        is_hidden = is_everywhere and not share and is_in_container()
        hosts = home_network_hosts() if is_everywhere and not is_hidden else [host] if share else []
        addresses = [public_url.rstrip("/")] if public_url else [server.url_of(one, port) for one in hosts]
        shared = addresses[0] if addresses else None
        site = Site(Hosting(database), Limits(enforced=not no_rate_limits), shared)
        site.telegram = _telegram_bot(language, own, shared)
        metrics = server.serve_metrics(site, metrics_host, metrics_port) if metrics_port else None
        # Uvicorn raises the signal again once it has stopped; by then there is nothing left to interrupt.
        for stop in {"SIGINT", "SIGTERM", "SIGBREAK"} & signal.Signals.__members__.keys():
            signal.signal(signal.Signals[stop], lambda *_: None)

        def greet() -> None:
            typer.echo(say(language, "serve-ready", address=own))
            if addresses:
                _tell_friends(language, addresses, with_code=share)
            else:
                alone = "serve-no-network" if is_everywhere else "serve-only-here"
                typer.echo(say(language, "serve-in-container" if is_hidden else alone))
            typer.echo(say(language, "serve-database", name=database.name))
            if open_browser:
                _open_in_browser(own)

        server.Server(site, greet, proxy, metrics).run([listener])


def _check_addresses(language: str, public_url: str | None, proxies: str) -> None:
    """A slip in either would show only later: as dead links, or as all clients counted as one."""
    if public_url and not re.fullmatch(r"https?://[^/?#\s]+/*", public_url):
        fail(say(language, "serve-bad-public-url"), WRONG_USAGE)
    for proxy in filter(None, map(str.strip, proxies.split(","))) if proxies != "*" else ():
        try:
            ip_network(proxy)
        except ValueError:
            fail(say(language, "serve-bad-proxy", proxy=proxy), WRONG_USAGE)


def _telegram_bot(language: str, own: str, shared: str | None) -> "TelegramBot | None":
    if not (token := os.environ.get("LABIRINT_TELEGRAM_TOKEN", "").strip()):
        return None
    if getattr(sys, "frozen", False):
        fail(say(language, "serve-bot-bundle"))
    if sys.version_info >= (3, 15) and not find_spec("aiogram"):
        fail(say(language, "serve-bot-python", version=f"3.{sys.version_info[1]}"))
    from labirint.telegram.service import Settings, TelegramBot
    from labirint.telegram.website import WebSite

    settings = Settings(token, os.environ.get("LABIRINT_TELEGRAM_API", "").strip() or None)
    return TelegramBot(settings, WebSite(shared or own, is_shared=bool(shared)), language, typer.echo)


def _tell_friends(language: str, addresses: list[str], *, with_code: bool) -> None:
    typer.echo(say(language, "serve-shared", address=addresses[0]))
    if with_code:
        import segno

        typer.echo(say(language, "serve-scan"))
        segno.make_qr(addresses[0]).terminal(compact=True, border=2)
    if addresses[1:]:
        typer.echo(say(language, "serve-other-addresses", addresses=", ".join(addresses[1:])))
    if with_code:
        typer.echo(say(language, "serve-firewall"))


def _open_in_browser(address: str) -> None:
    import webbrowser
    from threading import Thread

    # Some browsers return only when they are closed.
    Thread(target=webbrowser.open, args=[address], daemon=True).start()
