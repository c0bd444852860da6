"""The address of the page that the bot sends people to."""

from typing import NamedTuple

from labirint.text import say


class WebSite(NamedTuple):
    """The same server's page. Its `address` may be one that only its own machine can open."""

    address: str
    is_shared: bool

    def page_of(self, game_id: str) -> str:
        return f"{self.address}/g/{game_id}"

    def invitation(self, language: str, game_id: str) -> list[str]:
        """The lines that invite to the browser, if others can open it."""
        return [say(language, "telegram-invite-web"), self.page_of(game_id)] if self.is_shared else []
