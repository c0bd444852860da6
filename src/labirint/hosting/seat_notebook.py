"""A seat's notebook under the player's layer, and what the page is told of it."""

from collections.abc import Iterable

from cachetools import LRUCache

from labirint.errors import GameError, LabirintError
from labirint.games import Json
from labirint.games.registry import game_named
from labirint.games.reports import Report
from labirint.hosting.access import AccessError
from labirint.notebook import Scrap, new_notebook
from labirint.notebook.collage import Binder, Collage
from labirint.notebook.drawing import drawing_json
from labirint.notebook.layer import Edit, Layer

_ENTRIES_A_NOTEBOOK = 50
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
        return _ENTRIES_A_NOTEBOOK + entries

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
        kept.notebook.read(
            report if isinstance(report, Report) else game_named(game).report_from_json(report)
        )
    kept.layer = Layer.model_validate(layer or {})
    return kept.news()
