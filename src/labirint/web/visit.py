"""What every route needs to know of a request: the server's parts, the language and the token."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated

from fastapi import Depends, Request
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from labirint.games import Json
from labirint.hosting.access import Access
from labirint.hosting.hosting import Hosting
from labirint.hosting.people import access_by, person_with
from labirint.hosting.pool import asker
from labirint.hosting.tokens import is_person_key
from labirint.store.people import Person
from labirint.text import language_for
from labirint.web.limits import Limits, network_of

if TYPE_CHECKING:
    from labirint.telegram.service import TelegramBot

# For `openapi_extra`: the route reads a token.
BEARER: Json = {"security": [{"token": []}]}
OPTIONAL_BEARER: Json = {"security": [{"token": []}, {}]}


@dataclass(slots=True)
class Site:
    """`address` is where friends reach the server, if known."""

    hosting: Hosting
    limits: Limits = field(default_factory=Limits)
    address: str | None = None
    telegram: "TelegramBot | None" = None

    @property
    def telegram_bot(self) -> str | None:
        """The bot's user name, once it has logged in."""
        return self.telegram.name if self.telegram else None


class Visit:
    __slots__ = ("hosting", "request", "site")

    def __init__(self, request: Request) -> None:
        self.request = request
        self.site: Site = request.app.state.site
        self.hosting: Hosting = self.site.hosting
        asker.set(self.address)

    @property
    def language(self) -> str:
        return language_of(self.request)

    @property
    def token(self) -> str | None:
        scheme, _, token = self.request.headers.get("authorization", "").partition(" ")
        return token.strip() if scheme.lower() == "bearer" else None

    @property
    def address(self) -> str:
        return network_of(self.request.client.host) if self.request.client else ""

    async def access(self, game_id: str) -> Access:
        return await access_by(self.hosting, game_id, self.token)

    @property
    def person_key(self) -> str | None:
        token = self.token
        return token if token and is_person_key(token) else None

    async def person(self) -> Person:
        return await person_with(self.hosting, self.token)

    def spend(self, what: str) -> None:
        """Count this request against its address's limit for "games", "joins", "commands" or "work"."""
        self.site.limits.spend(what, self.address)


def language_of(request: Request) -> str:
    asked = request.scope["query_string"] and request.query_params.get("lang")
    return _best_language(asked or request.headers.get("accept-language"))


@lru_cache(maxsize=256)
def _best_language(wanted: str | None) -> str:
    accepted = parse_accept_header(wanted, LanguageAccept)
    return language_for(",".join(tag for tag, quality in accepted if quality))


async def _visit(request: Request) -> Visit:
    # FastAPI would call the class itself in a thread.
    return Visit(request)


Visiting = Annotated[Visit, Depends(_visit)]
