"""One update being answered: who said what, in which chat."""

from dataclasses import dataclass

from labirint.errors import Argument, LabirintError
from labirint.hosting.game import HostedGame
from labirint.hosting.hosting import Hosting
from labirint.telegram.chat import Chat, Follow
from labirint.telegram.context import Context
from labirint.telegram.messages.message import Buttons
from labirint.telegram.updates import Update
from labirint.text import say


@dataclass(slots=True)
class Request:
    """`is_spent` says that the buttons under the message that was pressed have done their work.

    An `alert` is shown only to the one who pressed.
    """

    context: Context
    chat: Chat
    update: Update
    is_spent: bool = False
    alert: str | None = None

    @property
    def hosting(self) -> Hosting:
        return self.context.hosting

    @property
    def language(self) -> str:
        return self.chat.language

    @property
    def key(self) -> str:
        """The same when Telegram sends the update again, so that what it asks for is done once."""
        return f"{self.context.secret} {self.update.identity}"

    def reply(self, message: str, /, buttons: Buttons = (), **arguments: Argument) -> None:
        self.chat.write(say(self.language, message, **arguments), buttons=buttons)

    def allow_edit(self) -> None:
        """The message was not acted on, so an edit of it is read as a new one."""
        if self.update.text:
            self.chat.memory.editable = self.update.message_id

    def spend(self, what: str) -> None:
        """Count this against the person's limit, as the page's requests are counted against an address."""
        spender = self.chat.id if self.update.is_anonymous else self.update.person.id
        try:
            self.context.spend(what, f"telegram {spender}")
        except LabirintError as refusal:
            self.is_spent = False
            raise LabirintError("telegram-too-many", limit=refusal.arguments["limit"]) from None

    def follow(self, game_id: str | None = None) -> Follow:
        """One of the chat's own games: by default, the current one."""
        follow = self.chat.follows.get(game_id) if game_id else self.chat.current
        if follow is None and game_id:
            raise LabirintError("telegram-not-your-game")
        if follow is None:
            raise LabirintError("telegram-no-group-game" if self.chat.is_group else "telegram-no-game")
        return follow

    async def game(self, follow: Follow) -> HostedGame:
        return await self.hosting.game(follow.game_id)
