"""A chat as the bot remembers it, and the messages that are being written to it."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from labirint.games import Json
from labirint.store.telegram_chats import ChatWrite, StoredChat, StoredFollow
from labirint.store.telegram_outbox import NUMBERS_A_SECOND, StoredMessage
from labirint.telegram.messages.message import Attachment, Buttons, Message, as_html, bold, pages_of
from labirint.text import say


@dataclass(slots=True)
class Follow:
    """A chat's place in a game: a seat, or with none a group's. `number` counts the chat's games.

    `reports`, `notices` and `messages` count what it has been told, and `turn` and `status` are the last
    that it was told of. `organiser` is that person's id in Telegram. A borrowed seat came from the browser.
    """

    game_id: str
    seat: int | None
    version: int = 0
    wake_at: float | None = None
    number: int = 0
    name: str = ""
    game: str = ""
    mode: str = ""
    organiser: int | None = None
    topic: int | None = None
    reports: int = 0
    notices: int = 0
    messages: int = 0
    turn: str | None = None
    status: str | None = None
    deadline_at: float | None = None
    remind_at: float | None = None
    held_until: float | None = None
    hears_talk: bool = True
    is_borrowed: bool = False
    is_quiet: bool = False
    is_finished: bool = False
    is_revealed: bool = False

    def title(self, language: str) -> str:
        kind = say(language, f"game-kind-{self.game}-{self.mode}")
        title = say(language, "telegram-title", kind=kind, number=str(self.number))
        return f"{title} · {self.name}" if self.name else title

    def shows_powers(self, view: Json) -> bool:
        """Whether the organiser, or the player who has taken over, may be reading."""
        heir = view.get("heir")
        return bool(
            self.organiser or (heir and (self.seat is None or view["players"][self.seat]["name"] == heir))
        )

    def stored(self) -> StoredFollow:
        body = asdict(self)
        return StoredFollow(body=body, **{name: body.pop(name) for name in StoredFollow._fields[:-1]})


@dataclass(slots=True)
class Memory:
    """Orders go to the `current` game. `heard` is the one that last wrote, and `pad` the keyboard on show.

    `aim` is a turn that is being put together with keys, and `pending` an order that waits for a yes.
    `editable` is the id of the last message that was not acted on, which an edit may mend.
    """

    language: str = "en"
    name: str | None = None
    current: str | None = None
    heard: str | None = None
    pad: str | None = None
    aim: Json = field(default_factory=dict)
    pending: Json | None = None
    editable: int | None = None
    taught: list[str] = field(default_factory=list)
    games_opened: int = 0
    last_letter: int = 0


class Chat:
    def __init__(self, chat_id: int, stored: StoredChat | None) -> None:
        self.id = chat_id
        self.is_new = stored is None
        self._stored = stored or StoredChat(0, False, {}, [])
        self.memory = Memory(**self._stored.body)
        self.follows = {row.game_id: Follow(*row[:-1], **row.body) for row in self._stored.follows}
        self.messages: list[Message] = []
        self.topic: int | None = None
        # The key of the update that is being answered, and the hash of a link that it uses up.
        self.answers: str | None = None
        self.uses_link: str | None = None

    @property
    def is_group(self) -> bool:
        return self.id < 0

    @property
    def language(self) -> str:
        return self.memory.language

    @property
    def current(self) -> Follow | None:
        return self.follows.get(self.memory.current or "")

    @property
    def new_follows(self) -> list[Follow]:
        known = {row.game_id for row in self._stored.follows}
        return [follow for follow in self.follows.values() if follow.game_id not in known]

    def switch_to(self, follow: Follow) -> None:
        if self.memory.current != follow.game_id:
            self.memory.current, self.memory.aim = follow.game_id, {}

    def forget_pad(self) -> None:
        """Have the keys sent again: they go when a person clears the chat."""
        self.memory.pad = self.memory.pad and "lost"

    def write(self, *lines: str, buttons: Buttons = (), **manner: Any) -> None:
        """Only the last of the messages that the lines take has the buttons, or rings.

        `manner` is as in Message.
        """
        messages = [Message(page, topic=self.topic, **manner) for page in pages_of(lines)]
        self.messages += [replace(message, is_silent=True) for message in messages[:-1]]
        self.messages += [replace(message, buttons=buttons) for message in messages[-1:]]

    def write_about(self, follow: Follow, lines: Iterable[str], **manner: Any) -> None:
        """Under the game's title, unless the chat's last news was of the same game."""
        lines = list(lines)
        if not any(lines):
            return
        if self.memory.heard != follow.game_id:
            self.memory.heard = follow.game_id
            lines.insert(0, bold(follow.title(self.language)))
        self.write(*lines, game_id=follow.game_id, **manner)

    def attach(self, follow: Follow, caption: str, attachment: Attachment, buttons: Buttons = ()) -> None:
        self.messages.append(
            Message(
                as_html(caption),
                follow.game_id,
                buttons=buttons,
                attachment=attachment,
                topic=self.topic,
                is_silent=True,
            )
        )

    def change(self, now: float) -> ChatWrite:
        """All that has happened to the chat since it was read."""
        # Numbered by the clock, so that the messages of two chats that become one stay in order.
        first = max(self.memory.last_letter + 1, round(now * NUMBERS_A_SECOND))
        messages = [
            StoredMessage(number, message.game_id, message.after_seq, message.to_json())
            for number, message in enumerate(self.messages, start=first)
        ]
        if messages:
            self.memory.last_letter = messages[-1].number
        before = {row.game_id: row for row in self._stored.follows}
        changed = [row for row in map(Follow.stored, self.follows.values()) if row != before.get(row.game_id)]
        forgotten = [game_id for game_id in before if game_id not in self.follows]
        return ChatWrite(
            self.id,
            self._stored.revision,
            now,
            asdict(self.memory),
            changed,
            forgotten,
            messages,
            update=self.answers,
            link=self.uses_link,
        )
