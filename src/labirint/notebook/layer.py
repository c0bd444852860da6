"""The player's own layer: merges, guesses and pencil marks. It is stored with the seat; deductions never are.

Whatever is on it belongs to one scrap and is in that scrap's coordinates, so it stays put when scraps are
merged or parted. Scraps count from 0.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from labirint.board import Compass
from labirint.errors import GameError
from labirint.notebook.placement import Placement

MAX_NOTE = 200
MAX_ENTRIES = 5_000
MAX_SAME = 50

Coordinate = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]
ScrapNumber = Annotated[int, Field(ge=0, le=1_000_000)]
CompassName = Literal["NE", "ES", "SW", "WN", "NW", "EN", "SE", "WS"]
Icon = Literal[
    "question", "cross", "dot", "player", "entrance", "exit", "room", "chest", "pit", "stakes", "river",
    "mouth", "bonus", "aid", "monster", "depot", "volcano", "orodruin", "ring", "arrow", "axe", "paw", "eye",
    "grave", "hospital", "armory", "delta", "gem",
]  # fmt: skip
# No control characters and no lone surrogates: a note goes into databases and pictures.
Note = Annotated[str, StringConstraints(max_length=MAX_NOTE, pattern=r"^[^\x00-\x1f\x7f\uFFFE\uFFFF]*$")]


class Spot(BaseModel):
    model_config = ConfigDict(frozen=True)

    scrap: ScrapNumber
    x: Coordinate
    y: Coordinate


class Merge(Spot):
    """`scrap` lies on `onto` with its origin at `x`, `y`, and its north and east as `compass` says."""

    onto: ScrapNumber
    compass: CompassName = "NE"

    @property
    def placement(self) -> Placement:
        return Placement(Compass.named(self.compass), self.x, self.y)


class Same(Spot):
    """The cell at `x`, `y` is also at `to_x`, `to_y`, turned there as `compass` says."""

    to_x: Coordinate
    to_y: Coordinate
    compass: CompassName = "NE"

    @property
    def placement(self) -> Placement:
        return Placement.putting((self.x, self.y), (self.to_x, self.to_y), Compass.named(self.compass))


class Line(Spot):
    """A pencilled wall along a side of the cell, or a way through it."""

    side: Literal["N", "E", "S", "W"]
    kind: Literal["wall", "way"] = "wall"


class Mark(Spot):
    icon: Icon | None = None
    note: Note = ""


class Entries(BaseModel):
    model_config = ConfigDict(frozen=True)

    merges: Annotated[tuple[Merge, ...], Field(max_length=MAX_ENTRIES)] = ()
    same: Annotated[tuple[Same, ...], Field(max_length=MAX_SAME)] = ()
    lines: Annotated[tuple[Line, ...], Field(max_length=MAX_ENTRIES)] = ()
    marks: Annotated[tuple[Mark, ...], Field(max_length=MAX_ENTRIES)] = ()


class Edit(BaseModel):
    """Entries are removed, then added. Making an edit twice is the same as making it once.

    An edit whose `key` was seen lately is passed over, so a copy that comes late cannot undo the next edits.
    """

    remove: Entries = Entries()
    add: Entries = Entries()
    paper: bool | None = None
    key: Annotated[str, StringConstraints(min_length=1, max_length=100)] | None = None


class Layer(Entries):
    """With `paper`, the notebook does not draw itself."""

    format: Literal[1] = 1
    paper: bool = False

    def edited(self, edit: Edit) -> "Layer":
        """Edits from two devices add up, in whichever order they come. Raises GameError if it is full."""
        entries = {}
        for kind in Entries.model_fields:
            removed = set(getattr(edit.remove, kind))
            kept = [entry for entry in getattr(self, kind) if entry not in removed]
            entries[kind] = tuple(dict.fromkeys([*kept, *getattr(edit.add, kind)]))
            limit = MAX_SAME if kind == "same" else MAX_ENTRIES
            if len(entries[kind]) > limit:
                raise GameError("notebook-full", kind=kind, limit=limit)
        return self.model_copy(update=entries | {"paper": self.paper if edit.paper is None else edit.paper})
