"""Server-sent events. A stream holds only a cursor, and reads on from it each time that it is woken."""

from collections.abc import AsyncGenerator
from contextlib import AbstractContextManager, ExitStack, aclosing

from fastapi.sse import KEEPALIVE_COMMENT, format_sse_event
from starlette.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from labirint.errors import GameError
from labirint.hosting.access import Access, AccessError
from labirint.hosting.news import Subscription
from labirint.hosting.talk import Speaker
from labirint.store.database import UnavailableError
from labirint.store.notebooks import layer_revision
from labirint.store.writes import to_body
from labirint.web.pages import report_page
from labirint.web.talk import TalkCursor
from labirint.web.visit import Visit
from labirint.web.wording import worded_view

_PING_EVERY = 15.0
_RETRY_EVERY = 1.0


class Stream:
    def __init__(
        self, visit: Visit, access: Access, after: int, *, with_view: bool, messages_after: int | None = None
    ) -> None:
        self._visit = visit
        self._language = visit.language
        self._game_id = access.game.id
        self._after = after
        self._with_view = with_view
        self._talk = TalkCursor(visit.hosting, visit.language, messages_after)
        self._sent_view = ""
        self._sent_revision = 0
        self._seat = seat = access.seat.number if access.seat else None
        self.slot = visit.site.limits.stream(f"{self._game_id} {seat}", visit.address)
        # A duellist watches the other's run, so theirs is not the only seat that concerns them.
        self._woken_for = seat if len(access.game.table.labyrinths) == 1 else None

    async def events(self) -> AsyncGenerator[bytes, None]:
        news = self._visit.hosting.news
        with (
            news.subscribe(self._game_id, self._woken_for) as subscription,
            self._talk.following(self._game_id),
        ):
            yield KEEPALIVE_COMMENT
            is_behind = True
            while not news.is_closed:
                try:
                    while is_behind:
                        events, has_more = await self._read_on()
                        if events:
                            yield events
                        if event := await self._read_layer(subscription):
                            yield event
                        if event := await self._read_talk():
                            yield event
                        is_behind = has_more or self._talk.is_behind
                except UnavailableError:
                    pass  # still behind, so it tries again soon
                except (GameError, AccessError):
                    return  # the game has been removed, or the link revoked
                if await subscription.wait(_RETRY_EVERY if is_behind else _PING_EVERY):
                    is_behind = True
                else:
                    yield KEEPALIVE_COMMENT

    async def _read_layer(self, subscription: Subscription) -> bytes:
        """The event that says that the seat has drawn in its notebook, if it has."""
        hosting = self._visit.hosting
        # News from other servers does not say what has changed.
        may_be_new = subscription.may_have_new_layer or hosting.database.is_shared
        if not (may_be_new and self._with_view) or self._seat is None:
            return b""
        subscription.may_have_new_layer = False
        try:
            revision = await hosting.query(layer_revision, self._game_id, self._seat)
        except UnavailableError:
            subscription.may_have_new_layer = True
            raise
        if revision == self._sent_revision:
            return b""
        self._sent_revision = revision
        return format_sse_event(data_str=to_body({"revision": revision}), event="notebook")

    async def _read_talk(self) -> bytes:
        if not self._talk.is_behind:
            return b""
        return await self._talk.read(Speaker.at_table(await self._visit.access(self._game_id)))

    async def _read_on(self) -> tuple[bytes, bool]:
        """The next events, and whether there are more. A view follows the reports that it counts."""
        access = await self._visit.access(self._game_id)
        access.require_member()  # a person's key may have lost its seat
        view = to_body(worded_view(self._language, access)) if self._with_view else ""
        events = []
        if (seat := access.seat) and (last := seat.seq) > self._after:
            found = await self._visit.hosting.query(
                report_page,
                self._game_id,
                seat.number,
                self._after,
                last,
                language=self._language,
                game=access.game.table.setup.game,
                name=seat.name,
            )
            for seq, report in enumerate(found, start=self._after + 1):
                events.append(format_sse_event(data_str=report, id=str(seq)))
            self._after += len(found)
            if found and self._after < last:
                return b"".join(events), True
        if view != self._sent_view:
            self._sent_view = view
            events.append(format_sse_event(data_str=view, event="game"))
        return b"".join(events), False


class HoldingResponse(StreamingResponse):
    """Takes one of a limited number of slots when it is made, and gives it back however the answer ends."""

    def __init__(
        self,
        slot: AbstractContextManager[None],
        pieces: AsyncGenerator[bytes, None],
        media_type: str,
        headers: dict[str, str] | None = None,
    ) -> None:
        self._held = ExitStack()
        self._held.enter_context(slot)
        self._pieces = pieces
        super().__init__(
            pieces, media_type=media_type, headers={"X-Accel-Buffering": "no", **(headers or {})}
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._held:
            async with aclosing(self._pieces):
                await super().__call__(scope, receive, send)
