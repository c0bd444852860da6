"""A room's view and talk as server-sent events."""

import time
from collections.abc import AsyncGenerator
from contextlib import ExitStack, suppress

from fastapi.sse import KEEPALIVE_COMMENT, format_sse_event

from labirint.errors import GameError
from labirint.hosting import rooms
from labirint.hosting.access import AccessError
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
        self._sent_view = ""
        self._ends_at: float | None = None
        self._followed: str | None = None
        self._following = ExitStack()
        self._game_news = Subscription(None)
        self.slot = visit.site.limits.stream(
            f"{room.id} {person.id if person else visit.address}", visit.address
        )

    async def events(self) -> AsyncGenerator[bytes, None]:
        news = self._hosting.news
        with (
            news.subscribe(self._room.id, None) as room_news,
            self._talk.following(self._room.id),
            self._following,
        ):
            is_stale, sent_at = True, -_PING_EVERY
            while not news.is_closed:
                events = b""
                try:
                    events = await self._read_on(reload=is_stale)
                    is_stale = False
                except UnavailableError:
                    is_stale = True
                except (GameError, AccessError):
                    return  # the room has been removed, or the key replaced
                if events or time.monotonic() - sent_at >= _PING_EVERY:
                    sent_at = time.monotonic()
                    yield events or KEEPALIVE_COMMENT
                is_stale = await room_news.wait(_PROGRESS_EVERY if is_stale else self._rest()) or is_stale

    def _rest(self) -> float:
        if not (self._room.match and self._room.is_busy):
            return _PROGRESS_EVERY if self._talk.is_behind else _PING_EVERY
        to_start = self._room.match.starts_at - self._hosting.clock()
        return to_start if 0 < to_start < _PROGRESS_EVERY else _PROGRESS_EVERY

    async def _read_on(self, *, reload: bool) -> bytes:
        if reload:
            self._person = self._person and await self._visit.person()
            self._room = await rooms.load(self._hosting, self._room.id)
        self._follow_game()
        events, body = b"", self._sent_view
        if reload or self._game_news.flag.is_set() or self._is_due():
            self._game_news.flag.clear()
            self._room = await rooms.up_to_date(self._hosting, self._room)
            view = await self._viewer.view(self._room, self._person)
            if (body := to_body(view)) != self._sent_view:
                data = to_body(view | {"now": self._hosting.clock()})
                events = format_sse_event(data_str=data, event="room")
            self._ends_at = view["game"] and view["game"]["ends_at"]
        if self._person:
            with suppress(AccessError):  # not a member, so told nothing
                events += await self._talk.read(rooms.speaker_in(self._room, self._person))
        self._sent_view = body
        return events

    def _is_due(self) -> bool:
        if not (self._room.match and self._room.is_busy):
            return False
        due_at = self._ends_at if self._room.match.has_started else self._room.match.starts_at
        return due_at is not None and self._hosting.clock() >= due_at

    def _follow_game(self) -> None:
        game_id = self._room.match.game_id if self._room.match else None
        if game_id and game_id != self._followed:
            self._following.close()
            self._game_news = self._following.enter_context(self._hosting.news.subscribe(game_id, None))
            self._game_news.flag.set()
            self._followed = game_id
