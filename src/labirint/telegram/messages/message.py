"""Messages on their way out: escaped, cut to Telegram's size, and joined again when they pile up."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from html import escape
from typing import Literal, NamedTuple, TypeAlias

from labirint.games import Json

MAX_MESSAGE = 4096
# Escaping makes a character at most five times as long, so a piece of this size always fits.
_LONGEST_PIECE = 800
_STORED_ATTACHMENT = "enclosure"


class Html(str):
    """A line that is already markup. Any other string is shown as it is."""


class Button(NamedTuple):
    """It sends its `data` to the bot, or else opens its `url`."""

    label: str
    data: str | None = None
    url: str | None = None


Buttons: TypeAlias = Sequence[Sequence[Button]]
Pad: TypeAlias = Sequence[Sequence[str]]


class Attachment(NamedTuple):
    """What is made only as its message is sent, being large or secret.

    `number` is a notebook's scrap or a map's labyrinth.
    """

    kind: Literal["notebook", "map", "record", "seat_link", "host_link"]
    language: str
    seat: int | None = None
    number: int | None = None


class Upload(NamedTuple):
    name: str
    content: bytes


@dataclass(frozen=True, slots=True)
class Message:
    """`pad` replaces the chat's keyboard, and an empty one removes it. A status outdates its game's last."""

    html: str
    game_id: str | None = None
    after_seq: int | None = None
    buttons: Buttons = ()
    pad: Pad | None = None
    attachment: Attachment | None = None
    topic: int | None = None
    is_status: bool = False
    is_silent: bool = False

    def to_json(self) -> Json:
        saved = {name: getattr(self, name) for name in self.__slots__}
        saved[_STORED_ATTACHMENT] = saved.pop("attachment")
        return saved

    @classmethod
    def from_json(cls, saved: Json) -> "Message":
        parts: Json = saved | {
            "buttons": [[Button(*button) for button in row] for row in saved["buttons"]],
            "attachment": saved[_STORED_ATTACHMENT] and Attachment(*saved[_STORED_ATTACHMENT]),
        }
        del parts[_STORED_ATTACHMENT]
        return cls(**parts)

    def joined_with(self, later: "Message") -> "Message | None":
        """One message that says both, if there can be one. It has buttons or a pad, and never both."""
        html = f"{self.html}\n\n{later.html}"
        stands_alone = any(message.attachment or message.is_status for message in (self, later))
        keyboards_clash = self.buttons or (self.pad is not None and later.buttons)
        if stands_alone or keyboards_clash or self.topic != later.topic or size_of(html) > MAX_MESSAGE:
            return None
        pad = self.pad if later.pad is None else later.pad
        return replace(later, html=html, pad=pad, is_silent=self.is_silent and later.is_silent)


def bold(text: str) -> Html:
    return Html(f"<b>{as_html(text)}</b>")


def as_html(text: str) -> Html:
    # Half of a surrogate pair, which JSON can bring in a name, cannot be sent.
    return Html(escape(text.encode(errors="replace").decode(), quote=False))


def size_of(text: str) -> int:
    """Telegram counts UTF-16 units. It leaves markup out, so this errs on the safe side."""
    return len(text.encode("utf-16-le")) // 2


def pages_of(lines: Iterable[str]) -> list[str]:
    """As few messages as the lines fit in. A line is cut only if it is too long for a message by itself."""
    pages: list[list[str]] = []
    room = 0
    for piece in (piece for line in lines for piece in _pieces(line)):
        needed = size_of(piece) + 1
        if needed > room:
            pages.append([])
            room = MAX_MESSAGE + 1
        pages[-1].append(piece)
        room -= needed
    return [text for page in pages if (text := "\n".join(page).strip())]


def _pieces(line: str) -> Iterator[str]:
    if isinstance(line, Html):
        yield line
    elif size_of(whole := as_html(line)) <= MAX_MESSAGE:
        yield whole
    elif "\n" in line:
        for part in line.split("\n"):
            yield from _pieces(part)
    else:
        for start in range(0, len(line), _LONGEST_PIECE):
            yield as_html(line[start : start + _LONGEST_PIECE])
