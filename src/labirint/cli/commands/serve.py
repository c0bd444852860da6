import os
import re
from ipaddress import ip_network
from typing import TYPE_CHECKING, Annotated

import typer

from labirint.cli.conventions import LanguageOption, chosen_language, explaining_errors
from labirint.cli.databases import DatabaseOption, chosen_database
from labirint.text import say

if TYPE_CHECKING:
    from labirint.telegram.service import TelegramBot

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
    import logging
    import signal

    from labirint.hosting.hosting import Hosting
    from labirint.store.database import Database
    from labirint.web import server
    from labirint.web.limits import Limits
    from labirint.web.visit import Site

    _check_addresses(public_url, proxy)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    language = chosen_language(lang)
    host = host or (server.EVERYWHERE[0] if share else _LOOPBACK)
    with explaining_errors(language), Database.open(chosen_database(db)) as database:
        listener = server.listen(host, port)
        port = listener.getsockname()[1]
        is_everywhere = host in server.EVERYWHERE
        own = server.url_of(
            _LOOPBACK if host == server.EVERYWHERE[0] else "::1" if is_everywhere else host, port
        )
        shared_host = server.home_network_host() if is_everywhere else host if share else None
        shared = public_url.rstrip("/") if public_url else shared_host and server.url_of(shared_host, port)
        site = Site(Hosting(database), Limits(enforced=not no_rate_limits), shared)
        site.telegram = _telegram_bot(language, own, shared)
        metrics = server.serve_metrics(site, metrics_host, metrics_port) if metrics_port else None
        # Uvicorn raises the signal again once it has stopped; by then there is nothing left to interrupt.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: None)
        server.Server(site, lambda: _greet(language, own, shared, database.name, share), proxy, metrics).run(
            [listener]
        )


def _check_addresses(public_url: str | None, proxies: str) -> None:
    """A slip in either would show only later: as dead links, or as all clients counted as one."""
    if public_url and not re.fullmatch(r"https?://[^/?#\s]+/*", public_url):
        raise typer.BadParameter(
            "it must be a site's root, such as https://maze.example.org", param_hint="--public-url"
        )
    for proxy in filter(None, map(str.strip, proxies.split(","))) if proxies != "*" else ():
        try:
            ip_network(proxy)
        except ValueError:
            raise typer.BadParameter(
                f"{proxy!r} is not an address such as 10.0.0.2 or a network such as 10.0.0.0/8",
                param_hint="--proxy",
            ) from None


def _telegram_bot(language: str, own: str, shared: str | None) -> "TelegramBot | None":
    if not (token := os.environ.get("LABIRINT_TELEGRAM_TOKEN", "").strip()):
        return None
    from labirint.telegram.service import Settings, TelegramBot
    from labirint.telegram.website import WebSite

    settings = Settings(token, os.environ.get("LABIRINT_TELEGRAM_API", "").strip() or None)
    return TelegramBot(settings, WebSite(shared or own, is_shared=bool(shared)), language, typer.echo)


def _greet(language: str, own: str, shared: str | None, database: str, with_code: bool) -> None:
    typer.echo(say(language, "serve-ready", address=own))
    if shared:
        typer.echo(say(language, "serve-shared", address=shared))
    else:
        typer.echo(say(language, "serve-no-network" if with_code else "serve-only-here"))
    if shared and with_code:
        import segno

        segno.make_qr(shared).terminal(compact=True, border=2)
    typer.echo(say(language, "serve-database", name=database))
