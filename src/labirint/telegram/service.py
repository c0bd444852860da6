"""The bot's life in a server: it logs in, and works for as long as this server is the one that polls."""

import asyncio
import logging
import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from labirint.errors import Argument, LabirintError
from labirint.hosting.hosting import Hosting
from labirint.hosting.tasks import cancel_all, in_background
from labirint.hosting.tokens import digest
from labirint.store.held_connections import SoleRole
from labirint.telegram import api_errors
from labirint.telegram.context import Context
from labirint.telegram.delivery.sender import Sender
from labirint.telegram.delivery.watcher import Watcher
from labirint.telegram.handlers.routing import menu_of
from labirint.telegram.polling import Poller
from labirint.telegram.timing import Timing
from labirint.telegram.website import WebSite
from labirint.text import LANGUAGES, say

if TYPE_CHECKING:
    from labirint.telegram.api import Api

logger = logging.getLogger(__name__)

_TOKEN = re.compile(r"\d+:[\w-]+", re.ASCII)
_POLLER_ROLE = 2


@dataclass(frozen=True, slots=True)
class Settings:
    """`server` is a Bot API server other than Telegram's own. `proxy` is a URL, which may hold a password."""

    token: str = field(repr=False)
    server: str | None = None
    timing: Timing = field(default_factory=Timing)
    proxy: str = field(
        default_factory=lambda: os.environ.get("LABIRINT_TELEGRAM_PROXY", "").strip(), repr=False
    )

    def __post_init__(self) -> None:
        if not all(map(find_spec, ("aiogram", "aiohttp_socks"))):
            raise LabirintError("telegram-serve-no-library")
        if self.server and not self.server.startswith(("http://", "https://")):
            raise LabirintError("telegram-serve-bad-api")
        if self.proxy and not _is_proxy_url(self.proxy):
            raise LabirintError("telegram-serve-bad-proxy")


def _is_proxy_url(text: str) -> bool:
    try:
        url = urlsplit(text)
        return bool(url.scheme in ("socks5", "socks4", "http") and url.hostname and url.port)
    except ValueError:
        return False


class TelegramBot:
    """`name` is the bot's user name while Telegram accepts its token. `tell` prints for the operator."""

    def __init__(self, settings: Settings, site: WebSite, language: str, tell: Callable[[str], None]) -> None:
        self.name: str | None = None
        self._settings = settings
        self._site = site
        self._language = language
        self._tell = tell
        self._last_told = ""

    async def run(self, hosting: Hosting, spend: Callable[[str, str], None]) -> None:
        """Until cancelled, or the token is refused. Whatever happens here, the web game goes on."""
        try:
            await self._serve(hosting, spend)
        except api_errors.TokenError:
            self.name = None
            self._announce("telegram-serve-wrong-token")
        except Exception:
            self.name = None
            logger.exception("The Telegram bot could not start")
        # No backlog will come now. A bot that is cancelled leaves the hold, since its server is stopping.
        hosting.release_deadlines()

    async def _serve(self, hosting: Hosting, spend: Callable[[str, str], None]) -> None:
        settings = self._settings
        if not _TOKEN.fullmatch(settings.token):
            raise api_errors.TokenError
        # Loading aiogram takes seconds, in which the page is already being served.
        module = await asyncio.to_thread(import_module, "labirint.telegram.api")
        api: Api = module.Api(settings.token, settings.server, settings.timing, settings.proxy)
        role = SoleRole(hosting.database, _POLLER_ROLE)
        try:
            name = self.name = await self._log_in(api)
            while True:
                context = Context(
                    hosting, api, name, digest(settings.token), self._site, spend, settings.timing
                )
                await self._take_a_turn(context, role)
        finally:
            role.release()
            await api.close()

    async def _log_in(self, api: "Api") -> str:
        pauses = self._settings.timing.retries()
        while True:
            try:
                return await api.own_name()
            except api_errors.TokenError:
                raise
            except api_errors.ApiError as failure:
                self._report(failure)
                await self._settings.timing.sleep(failure.seconds or next(pauses))

    async def _take_a_turn(self, context: Context, role: SoleRole) -> None:
        """Wait for the poller's role, and work until it is lost."""
        look = context.timing.look
        while not await asyncio.to_thread(role.hold):
            self._announce("telegram-serve-standing-by", bot=context.name)
            await asyncio.sleep(look)
        self._report(None)
        poller = Poller(context, self._report)
        parts = (poller.run(), Watcher(context).run(), Sender(context).run(poller.backlog_taken))
        tasks = [asyncio.create_task(part) for part in parts]
        try:
            async with in_background(_set_menus(context.api)):
                while await asyncio.to_thread(role.hold):
                    stopped, _ = await asyncio.wait(tasks, timeout=look, return_when=asyncio.FIRST_COMPLETED)
                    for task in stopped:
                        task.result()
        except api_errors.TokenError:
            raise
        except Exception:  # the bot starts afresh from what is stored
            logger.exception("The Telegram bot has failed")
            await asyncio.sleep(context.timing.longest_retry)
        finally:
            await cancel_all(tasks)

    def _report(self, failure: api_errors.ApiError | None) -> None:
        if failure is None:
            self._announce("telegram-serve-ready", bot=self.name or "")
        elif isinstance(failure, api_errors.OtherPollerError):
            self._announce("telegram-serve-other-poller")
        else:
            self._announce("telegram-serve-unreachable", reason=str(failure))

    def _announce(self, message: str, **arguments: Argument) -> None:
        """Only a change is news."""
        if message != self._last_told:
            self._last_told = message
            self._tell(say(self._language, message, **arguments))


async def _set_menus(api: "Api") -> None:
    """The commands that Telegram offers. They work without this, so it is tried once."""
    with suppress(api_errors.ApiError):
        for language in LANGUAGES:
            for groups in (False, True):
                code = None if language == LANGUAGES[0] else language
                await api.set_commands(menu_of(language, groups=groups), code, groups=groups)
