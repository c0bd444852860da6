"""What people do in Telegram, with only what the bot needs to know of it."""

from dataclasses import dataclass
from typing import NamedTuple

# Telegram's placeholder, from which every anonymous admin's messages come.
ANONYMOUS_ADMIN = 1087968824


class Person(NamedTuple):
    id: int
    first_name: str = ""
    last_name: str = ""
    language: str | None = None


class File(NamedTuple):
    id: str
    size: int


class Press(NamedTuple):
    """A press of a button under a message."""

    id: str
    data: str
    message_id: int


class Command(NamedTuple):
    """`bot` is whom it names, as in /rules@our_bot."""

    name: str
    bot: str
    words: list[str]


@dataclass(frozen=True, slots=True)
class Update:
    """With no `chat_id`, it is of a kind that the bot has no use for.

    Telegram may use an `id` again after a quiet week, so `mark` tells the two apart.
    """

    id: int
    chat_id: int = 0
    mark: str = ""
    person: Person = Person(0)  # noqa: RUF009 - a named tuple cannot change
    is_group: bool = False
    title: str = ""
    topic: int | None = None
    text: str = ""
    file: File | None = None
    press: Press | None = None
    message_id: int | None = None
    sent_at: float = 0
    is_edit: bool = False
    is_welcome: bool = False
    moved_to: int | None = None

    @property
    def identity(self) -> str:
        return f"{self.id} {self.chat_id} {self.mark}"

    @property
    def is_anonymous(self) -> bool:
        return self.person.id == ANONYMOUS_ADMIN

    @property
    def command(self) -> Command | None:
        if not self.text.startswith("/"):
            return None
        first, *words = self.text.split()
        name, _, bot = first[1:].lower().partition("@")
        return Command(name, bot, words)
