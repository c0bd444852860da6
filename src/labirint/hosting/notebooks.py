"""Seats' notebooks: built from the stored reports, kept for a while, and caught up on each use."""

import asyncio
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

from labirint.errors import GameError, LabirintError
from labirint.games import Json
from labirint.games.catalogue import report_from_json
from labirint.games.reports import Report
from labirint.hosting.access import Access, AccessError
from labirint.notebook import Scrap, new_notebook
from labirint.notebook.collage import Binder, Collage
from labirint.notebook.drawing import drawing_json
from labirint.notebook.layer import Edit, Layer
from labirint.store import queries
from labirint.store.database import ConflictError, Database, UnavailableError
from labirint.store.news import tell_all_servers
from labirint.store.notebooks import layer_revision, load_layer, save_layer

if TYPE_CHECKING:
    from labirint.hosting.hosting import Hosting

T = TypeVar("T")

# In reports and pencil entries, each about half a kilobyte at most.
_CACHED_ENTRIES = 300_000
_ENTRIES_A_NOTEBOOK = 50
_REPORTS_A_QUERY = 2000
# To read more than this is long work.
_QUICK_REPORTS = 500
_SAVE_ATTEMPTS = 20
_KEYS_REMEMBERED = 100


class SeatNotebook:
    """A notebook with the seat's layer. In a game that is `paper_only` it reads no report at all."""

    def __init__(self, game: str, *, paper_only: bool = False) -> None:
        self.paper_only = paper_only
        self.notebook = new_notebook(game)
        self.binder = Binder(self.notebook)
        self.layer = Layer()
        self.revision = 0
        # By the keys of the latest edits, the revisions that they made.
        self.made: LRUCache[str, int] = LRUCache(_KEYS_REMEMBERED)
        self._collages: tuple[object, dict[int, Collage]] = (None, {})

    @property
    def size(self) -> int:
        entries = self.notebook.seq + len(self.layer.merges) + len(self.layer.lines) + len(self.layer.marks)
        return min(_ENTRIES_A_NOTEBOOK + entries, _CACHED_ENTRIES)

    @property
    def collages(self) -> dict[int, Collage]:
        """Every deduction is reached through these. Raises AccessError in a game on paper."""
        if self.paper_only:
            raise AccessError("notebook-paper-only")
        made_of = (self.notebook.seq, self.layer.merges, self.layer.same)
        if self._collages[0] != made_of:
            self._collages = made_of, self.binder.collages(self.layer)
        return self._collages[1]

    def collage(self, scrap: int | None = None) -> Collage:
        """The one that a scrap is on; by default, the current scrap."""
        number = self.notebook.scrap.number if scrap is None else scrap
        collages = self.collages
        holding = (collage for collage in collages.values() if number in collage.members)
        if found := collages.get(number) or next(holding, None):
            return found
        raise LabirintError("notebook-no-scrap", number=number + 1)

    def shown(self, scrap: int | None = None) -> Collage:
        """What the player sees: on paper, a blank page."""
        return Collage.of(Scrap(scrap or 0)) if self.paper_only or self.layer.paper else self.collage(scrap)

    def news(self, after: int | None = None, revision: int | None = None) -> Json:
        """All that a page needs that has the reports up to `after` and that revision of the layer."""
        notebook, new_layer = self.notebook, revision != self.revision
        news: Json = {"game": notebook.game, "turns": notebook.repeats, "paper_only": self.paper_only}
        news |= {"seq": notebook.seq, "revision": self.revision}
        if new_layer:
            news["layer"] = self.layer.model_dump(mode="json")
        if self.paper_only:
            return news | {"here": None, "trail": [], "scraps": [], "collages": []}
        return news | drawing_json(
            notebook, self.collages, -1 if after is None else after, new_layer=new_layer
        )

    def check(self, edit: Edit) -> None:
        added = edit.add
        if not (added.merges or added.same):
            return
        self.collage(max(entry.scrap for entry in (*added.merges, *added.same)))
        self.collage(max((merge.onto for merge in added.merges), default=0))
        is_turned = any(merge.placement.compass not in self.notebook.compasses for merge in added.merges)
        if is_turned or (added.same and not self.notebook.repeats):
            raise GameError("notebook-no-turning")


def drawing_of(game: str, reports: Iterable[Report | Json], layer: Json | None = None) -> Json:
    """The whole notebook of these reports, for the page's `NotebookDrawing`."""
    kept = SeatNotebook(game)
    for report in reports:
        kept.notebook.read(report if isinstance(report, Report) else report_from_json(report))
    kept.layer = Layer.model_validate(layer or {})
    return kept.news()


class Notebooks:
    def __init__(self, hosting: "Hosting") -> None:
        self._hosting = hosting
        self._kept: LRUCache[tuple[str, int], SeatNotebook] = LRUCache(
            _CACHED_ENTRIES, lambda kept: kept.size
        )
        self._locks: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()

    async def consult(self, access: Access, job: Callable[[SeatNotebook], T], *, is_long: bool = False) -> T:
        """Run a job on the seat's own notebook, up to date and off the event loop. It must not keep it."""
        seat, setup = access.require_seat(), access.game.table.setup
        key, seq = (access.game.id, seat.number), seat.seq

        async def in_turn() -> T:
            async with self._locks.setdefault(key, asyncio.Lock()):
                kept = self._kept.get(key) or SeatNotebook(setup.game, paper_only=setup.paper)

                def run(database: Database) -> T:
                    _catch_up(database, *key, kept, seq)
                    return job(kept)

                try:
                    if is_long or seq - kept.notebook.seq > _QUICK_REPORTS:
                        return await self._hosting.work(run, self._hosting.database)
                    return await self._hosting.query(run)
                finally:
                    self._kept[key] = kept

        # A thread cannot be cancelled, so the lock must be held until it is done.
        return await asyncio.shield(in_turn())

    async def edit(self, access: Access, edit: Edit) -> int:
        """Returns the layer's revision once the edit is on disk."""
        game_id, seat, database = access.game.id, access.require_seat().number, self._hosting.database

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
            await self._hosting.query(tell_all_servers, game_id, seat)
        else:
            self._hosting.news.publish_layer(game_id, seat)
        return revision


def _catch_up(database: Database, game_id: str, seat: int, kept: SeatNotebook, seq: int) -> None:
    notebook = kept.notebook
    while notebook.seq < seq and not kept.paper_only:
        reports = queries.reports_after(database, game_id, seat, notebook.seq, _REPORTS_A_QUERY)
        if not reports:
            break
        for report in reports:
            notebook.read(report_from_json(report))
    if layer_revision(database, game_id, seat) != kept.revision:
        _load_layer(database, game_id, seat, kept)


def _load_layer(database: Database, game_id: str, seat: int, kept: SeatNotebook) -> None:
    revision, layer = load_layer(database, game_id, seat)
    kept.layer, kept.revision = Layer.model_validate(layer or {}), revision
