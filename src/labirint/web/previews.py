"""What a chat shows of a pasted link. It says no more than the link's own page tells anybody."""

import re
from contextlib import suppress
from html import escape

from labirint.errors import LabirintError
from labirint.hosting import rooms
from labirint.hosting.hosting import Hosting
from labirint.text import LANGUAGES, say

_INVITATION = re.compile(r"/(?P<place>[gr])/(?P<id>\w+)")


async def preview_tags(hosting: Hosting, path: str, picture: str) -> str:
    """Open Graph tags for the page at this path. `picture` is a whole address."""
    title, description = await _words_for(hosting, path)
    tags = {"type": "website", "title": title, "description": description, "image": picture}
    return "".join(f'<meta property="og:{name}" content="{escape(text)}" />' for name, text in tags.items())


async def _words_for(hosting: Hosting, path: str) -> tuple[str, str]:
    if invitation := _INVITATION.match(path):
        # The page itself explains a game that has gone, or a database that is away.
        with suppress(LabirintError):
            if invitation["place"] == "r":
                room = await rooms.load(hosting, invitation["id"])
                return room.title or _for_all("preview-room"), _for_all("preview-room-about")
            setup = (await hosting.game(invitation["id"])).table.setup
            return setup.title or _for_all(f"name-game-{setup.game}"), _for_all("preview-game-about")
    return _for_all("page-brand"), _for_all("preview-about")


def _for_all(message: str) -> str:
    """One preview serves the whole chat, whose language is not known."""
    return " · ".join(say(language, message) for language in LANGUAGES)
