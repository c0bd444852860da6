"""Seats' notebooks: built from the stored reports, kept for a while, and caught up on each use."""

import asyncio
from collections.abc import Callable
from typing import TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

from labirint.games.registry import game_named
from labirint.hosting.access import Access
from labirint.hosting.news import Newsroom
from labirint.hosting.seat_notebook import SeatNotebook
from labirint.hosting.workers import Workers
from labirint.notebook.layer import Edit, Layer
from labirint.store import queries
from labirint.store.database import ConflictError, Database, UnavailableError
from labirint.store.news import tell_all_servers
from labirint.store.notebooks import layer_revision, load_layer, save_layer

T = TypeVar("T")

# In reports and pencil entries, each about half a kilobyte at most.
_CACHED_ENTRIES = 300_000
_REPORTS_A_PIECE = 1000
_SAVE_ATTEMPTS = 20


def _new_cache() -> LRUCache[tuple[str, int], SeatNotebook]:
    return LRUCache(_CACHED_ENTRIES, lambda kept: min(kept.size, _CACHED_ENTRIES))


_copies = _new_cache()


class NotebookCache:
    def __init__(self, workers: Workers, news: Newsroom) -> None:
        self._workers, self._news = workers, news
        self._kept = _new_cache()
        self._locks: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()

    async def consult(self, access: Access, job: Callable[[SeatNotebook], T], *, is_long: bool = False) -> T:
        """Run a job on the seat's own notebook, up to date and off the event loop. It must not keep it.

        A long job is pickled, and done by a worker on a copy of its own.
        """
        seat, setup = access.require_seat(), access.game.table.setup
        key, seq = (access.game.id, seat.number), seat.seq
        if is_long:
            return await self._workers.show.query(key, _consult_copy, key, seq, setup.game, setup.paper, job)

        async def in_turn() -> T:
            async with self._locks.setdefault(key, asyncio.Lock()):
                kept = self._kept.get(key) or SeatNotebook(setup.game, paper_only=setup.paper)

                def run(database: Database) -> T:
                    _catch_up(database, *key, kept, seq)
                    return job(kept)

                try:
                    for piece_end in range(kept.notebook.seq + _REPORTS_A_PIECE, seq, _REPORTS_A_PIECE):
                        await self._workers.work(_catch_up, self._workers.database, *key, kept, piece_end)
                    return await self._workers.query(run)
                finally:
                    self._kept[key] = kept

        # A thread cannot be cancelled, so the lock must be held until it is done.
        return await asyncio.shield(in_turn())

    async def edit(self, access: Access, edit: Edit) -> int:
        """Returns the layer's revision once the edit is on disk."""
        game_id, seat, database = access.game.id, access.require_seat().number, self._workers.database

        def save(kept: SeatNotebook) -> int:
            if edit.key and edit.key in kept.made:
                return kept.made[edit.key]
            kept.check(edit)
            for _ in range(_SAVE_ATTEMPTS):
                layer = kept.layer.edited(edit)
                try:
                    kept.revision = save_layer(
                        database, game_id, seat, kept.revision, layer.model_dump(mode="json")
                    )
                except ConflictError:
                    _load_layer(database, game_id, seat, kept)
                else:
                    kept.layer = layer
                    if edit.key:
                        kept.made[edit.key] = kept.revision
                    return kept.revision
            raise UnavailableError("store-unavailable")

        revision = await self.consult(access, save)
        if database.is_shared:
            await self._workers.query(tell_all_servers, game_id, seat)
        else:
            self._news.publish_layer(game_id, seat)
        return revision


def _consult_copy(
    database: Database,
    key: tuple[str, int],
    seq: int,
    game: str,
    paper: bool,
    job: Callable[[SeatNotebook], T],
) -> T:
    kept = _copies.get(key) or SeatNotebook(game, paper_only=paper)
    _catch_up(database, *key, kept, seq)
    _copies[key] = kept
    return job(kept)


def _catch_up(database: Database, game_id: str, seat: int, kept: SeatNotebook, seq: int) -> None:
    notebook = kept.notebook
    while notebook.seq < seq and not kept.paper_only:
        reports = queries.reports_after(database, game_id, seat, notebook.seq, _REPORTS_A_PIECE)
        if not reports:
            break
        for report in reports:
            notebook.read(game_named(notebook.game).report_from_json(report))
    if layer_revision(database, game_id, seat) != kept.revision:
        _load_layer(database, game_id, seat, kept)


def _load_layer(database: Database, game_id: str, seat: int, kept: SeatNotebook) -> None:
    revision, layer = load_layer(database, game_id, seat)
    kept.layer, kept.revision = Layer.model_validate(layer or {}), revision
