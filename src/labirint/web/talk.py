"""Talk as a page gets it: in an answer, and as events of a stream."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import Query
from fastapi.sse import format_sse_event

from labirint.games import Json
from labirint.hosting import talk
from labirint.hosting.channels import talk_channel
from labirint.hosting.hosting import Hosting
from labirint.hosting.news import Subscription
from labirint.hosting.talk import MAX_TEXT, PAGE_MESSAGES, REACTIONS, Page, Speaker
from labirint.store.schema import HOST_SEAT
from labirint.store.writes import to_body
from labirint.text import say
from labirint.web.bodies import MAX_SEQ

_CURSOR = Query(
    ge=-PAGE_MESSAGES, le=MAX_SEQ, description="A message's `seq`; or -N for the last N messages."
)
Cursor = Annotated[int, _CURSOR]
StreamCursor = Annotated[int | None, _CURSOR]


def worded_message(language: str, speaker: Speaker, message: Json) -> Json:
    return message | {
        "name": message["name"] or say(language, "talk-organiser"),
        "seat": None if message["seat"] == HOST_SEAT else message["seat"],
        "own": message["seat"] == speaker.seat,
    }


def worded_page(language: str, speaker: Speaker, page: Page) -> Json:
    refusal = speaker.refusal(page.talk, is_reaction=False)
    reactions = {} if speaker.refusal(page.talk, is_reaction=True) else REACTIONS
    return {
        "messages": [worded_message(language, speaker, message) for message in page.messages],
        "more": page.more,
        "talk": {
            "mode": speaker.mode_of(page.talk).value,
            "last_seq": page.talk.last_seq,
            "may_write": refusal is None,
            "note_text": say(language, refusal) if refusal else "",
            "max_length": MAX_TEXT,
            "reactions": [
                {"name": name, "sign": sign, "title": say(language, f"talk-reaction-{name}")}
                for name, sign in reactions.items()
            ],
            "muted": sorted(page.talk.muted) if speaker.is_host else [],
        },
    }


class TalkCursor:
    """A stream's place in the talk. With no `after`, the stream has not asked for any."""

    def __init__(self, hosting: Hosting, language: str, after: int | None) -> None:
        self._hosting = hosting
        self._language = language
        self._after = after
        self._news = Subscription(None)
        self._sent_rules: Json | None = None

    @contextmanager
    def following(self, place_id: str) -> Iterator[None]:
        with self._hosting.news.subscribe(talk_channel(place_id), None) as self._news:
            self._news.flag.set()
            yield

    @property
    def is_behind(self) -> bool:
        return self._after is not None and self._news.flag.is_set()

    async def read(self, speaker: Speaker) -> bytes:
        """The next `talk` event, if there is one. It has what `GET messages` would answer."""
        if self._after is None or not self.is_behind:
            return b""
        self._news.flag.clear()
        try:
            page = await talk.read(self._hosting, speaker.place_id, self._after)
        except BaseException:
            self._news.flag.set()
            raise
        if page.more:
            self._news.flag.set()
        self._after = page.messages[-1]["seq"] if page.more else max(page.talk.last_seq, self._after)
        worded = worded_page(self._language, speaker, page)
        if not page.messages and worded["talk"] == self._sent_rules:
            return b""
        self._sent_rules = worded["talk"]
        return format_sse_event(data_str=to_body(worded), event="talk")
