"""A room's view and talk as server-sent events."""

import math
import time
from collections.abc import AsyncGenerator
from contextlib import ExitStack

from fastapi.sse import KEEPALIVE_COMMENT, format_sse_event

from labirint.errors import GameError
from labirint.games import Json
from labirint.hosting import rooms
from labirint.hosting.access import AccessError
from labirint.hosting.channels import room_channel
from labirint.hosting.news import Subscription
from labirint.hosting.room import Room
from labirint.store.database import UnavailableError
from labirint.store.people import Person
from labirint.store.writes import to_body
from labirint.web.room_view import RoomViewer
from labirint.web.talk import TalkCursor
from labirint.web.visit import Visit

_PING_EVERY = 15.0
# However fast the players move, a screen is told of it no more often.
_PROGRESS_EVERY = 0.5


class RoomStream:
    def __init__(self, visit: Visit, room: Room, person: Person | None, messages_after: int | None) -> None:
        self._visit = visit
        self._hosting = visit.hosting
        self._room, self._person = room, person
        self._viewer = RoomViewer(visit.hosting, visit.language)
        self._talk = TalkCursor(visit.hosting, visit.language, messages_after)
        self._sent_view: Json = {}
        self._viewed_at: float | None = None
        self._is_talk_behind = False
        self._followed: str | None = None
        self._following = ExitStack()
        self._game_news = Subscription(None)
        self.slot = visit.site.limits.stream(
            f"{room.id} {person.id if person else visit.address}", visit.address
        )

    async def events(self) -> AsyncGenerator[bytes, None]:
        news, room_id = self._hosting.news, self._room.id
        with (
            news.subscribe(room_id, None) as any_news,
            news.subscribe(room_channel(room_id), None) as room_news,
            self._talk.following(room_id),
            self._following,
        ):
            room_news.flag.set()
            sent_at = -math.inf
            while not news.is_closed:
                events = b""
                try:
                    await self._read_room(room_news)
                    events += await self._read_view()
                    events += await self._read_talk()
                except UnavailableError:
                    room_news.flag.set()
                except (GameError, AccessError):
                    return  # the room has been removed, or the key replaced
                if events or time.monotonic() - sent_at >= _PING_EVERY:
                    sent_at = time.monotonic()
                    yield events or KEEPALIVE_COMMENT
                await any_news.wait(_PROGRESS_EVERY if room_news.flag.is_set() else self._rest())

    def _rest(self) -> float:
        if not (self._room.match and self._room.is_busy):
            return _PROGRESS_EVERY if self._is_talk_behind else _PING_EVERY
        to_start = self._room.match.starts_at - self._hosting.clock()
        return to_start if 0 < to_start < _PROGRESS_EVERY else _PROGRESS_EVERY

    async def _read_room(self, room_news: Subscription) -> None:
        if room_news.flag.is_set():
            room_news.flag.clear()
            self._person = self._person and await self._visit.person()
            self._room = await rooms.load(self._hosting, self._room.id)
            self._follow_game()
            self._viewed_at = None

    async def _read_view(self) -> bytes:
        if self._viewed_at is not None and not self._is_due():
            is_rested = time.monotonic() - self._viewed_at >= _PROGRESS_EVERY
            if not (is_rested and self._game_news.flag.is_set()):
                return b""
        self._game_news.flag.clear()
        self._viewed_at = time.monotonic()
        self._room = await rooms.up_to_date(self._hosting, self._room)
        view = await self._viewer.view(self._room, self._person)
        if view == self._sent_view:
            return b""
        self._sent_view = view
        return format_sse_event(data_str=to_body(view | {"now": self._hosting.clock()}), event="room")

    async def _read_talk(self) -> bytes:
        self._is_talk_behind = False
        if self._person is None or not self._talk.is_behind:
            return b""
        try:
            speaker = rooms.speaker_in(self._room, self._person)
        except AccessError:
            return b""  # not a member, so told nothing
        event = await self._talk.read(speaker)
        self._is_talk_behind = self._talk.is_behind
        return event

    def _is_due(self) -> bool:
        if not (self._room.match and self._room.is_busy):
            return False
        ends_at = (self._sent_view.get("game") or {}).get("ends_at")
        due_at = ends_at if self._room.match.has_started else self._room.match.starts_at
        return due_at is not None and self._hosting.clock() >= due_at

    def _follow_game(self) -> None:
        game_id = self._room.match.game_id if self._room.match else None
        if game_id and game_id != self._followed:
            self._following.close()
            self._game_news = self._following.enter_context(self._hosting.news.subscribe(game_id, None))
            self._followed = game_id
