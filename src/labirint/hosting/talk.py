"""Messages and reactions, at a table or in a room, through any front end."""

import unicodedata
from enum import StrEnum
from typing import NamedTuple

from labirint.errors import GameError, LabirintError
from labirint.games import Json
from labirint.hosting.access import Access
from labirint.hosting.channels import announce, talk_channel
from labirint.hosting.hosting import Hosting
from labirint.hosting.tokens import digest
from labirint.store import talk as stored
from labirint.store.database import ConflictError
from labirint.store.schema import HOST_SEAT
from labirint.store.talk import Talk
from labirint.store.writes import to_body
from labirint.table import Mode

MAX_TEXT = 500
PAGE_MESSAGES = 100
PAGE_BYTES = 64_000
REACTIONS = {"like": "👍", "laugh": "😄", "wow": "😮", "sad": "😢", "think": "🤔", "bravo": "👏"}
_REACTION_BY_SIGN = {sign: name for name, sign in REACTIONS.items()}
# These would reorder the text around a message.
_DIRECTION_CONTROLS = frozenset({"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"})


class TalkMode(StrEnum):
    OPEN = "open"
    REACTIONS = "reactions"
    OFF = "off"


class Speaker(NamedTuple):
    """Somebody in a game or a room, which has `usual_mode` until its organiser sets another."""

    place_id: str
    usual_mode: TalkMode
    seat: int
    name: str | None
    is_host: bool
    is_removed: bool = False

    @classmethod
    def at_table(cls, access: Access) -> "Speaker":
        access.require_member()
        setup, seat = access.game.table.setup, access.seat
        mode = TalkMode.REACTIONS if setup.public or setup.mode is Mode.DAILY else TalkMode.OPEN
        if seat is None:
            return cls(access.game.id, mode, HOST_SEAT, None, is_host=True)
        return cls(access.game.id, mode, seat.number, seat.name, access.is_host, seat.reason == "removed")

    def mode_of(self, talk: Talk) -> TalkMode:
        return TalkMode(talk.mode or self.usual_mode)

    def refusal(self, talk: Talk, *, is_reaction: bool) -> str | None:
        """The code of the reason why they may not say this now."""
        if self.is_removed or self.seat in talk.muted:
            return "talk-muted"
        if self.mode_of(talk) is TalkMode.OFF:
            return "talk-off"
        return "talk-reactions-only" if self.mode_of(talk) is TalkMode.REACTIONS and not is_reaction else None


class Page(NamedTuple):
    """A message has `seq`, `seat`, `name` (None: an organiser with no seat), `text`, `at` and `reaction`."""

    talk: Talk
    messages: list[Json]
    more: bool


async def send(hosting: Hosting, speaker: Speaker, text: str, key: str | None = None) -> Json:
    """A reaction's sign alone is that reaction. A key belongs to its seat, and speaks once."""
    text, key = _clean(text), key and digest(f"message {speaker.seat} {key}")
    reaction = _REACTION_BY_SIGN.get(text)
    said = {"name": speaker.name, "text": text, "reaction": reaction, "at": round(hosting.clock(), 3)}

    def check(talk: Talk) -> None:
        if refusal := speaker.refusal(talk, is_reaction=reaction is not None):
            raise GameError(refusal)

    try:
        message = await hosting.query(stored.add_message, speaker.place_id, speaker.seat, key, said, check)
    except (ConflictError, GameError):
        earlier = await hosting.query(stored.message_with_key, speaker.place_id, key) if key else None
        if earlier is None:
            raise
        if earlier["text"] != text:
            raise GameError("hosting-key-reused") from None
        message = earlier
    await _tell(hosting, speaker.place_id)
    return message


async def read(hosting: Hosting, place_id: str, after: int) -> Page:
    """The messages after this `seq`, oldest first. With a negative one, so many of the last."""
    talk, found = await hosting.query(stored.talk_after, place_id, after, PAGE_MESSAGES + 1)
    page, size = [], 0
    for message in found[:PAGE_MESSAGES]:
        size += len(to_body(message))
        if size > PAGE_BYTES:
            break
        page.append(message)
    return Page(talk, page, len(page) < len(found))


async def set_rules(
    hosting: Hosting, place_id: str, mode: TalkMode | None = None, muted: dict[int, bool] | None = None
) -> None:
    """`muted` has only the seats that change."""
    await hosting.query(stored.change_rules, place_id, mode and mode.value, muted or {})
    await _tell(hosting, place_id)


async def _tell(hosting: Hosting, place_id: str) -> None:
    """A stream waits for its game's or room's news, and then looks whether there has been talk."""
    await announce(hosting, talk_channel(place_id), place_id)


def _clean(typed: str) -> str:
    text = unicodedata.normalize("NFC", typed.replace("\r\n", "\n").replace("\t", " ").strip())
    if len(text) > MAX_TEXT:
        raise LabirintError("talk-too-long", limit=MAX_TEXT)
    if all(unicodedata.category(letter) == "Cf" or letter.isspace() for letter in text):
        raise LabirintError("talk-empty")
    for letter in text.replace("\n", ""):
        if (
            unicodedata.category(letter) in ("Cc", "Cs")
            or unicodedata.bidirectional(letter) in _DIRECTION_CONTROLS
        ):
            raise LabirintError("talk-unprintable")
    return text
