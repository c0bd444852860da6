"""A labyrinth as it is before the game, and what a game's maps have of their own."""

from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from labirint.board import Board, Direction, Sheet
from labirint.errors import Fault
from labirint.games import Json
from labirint.games.options import Options
from labirint.games.registry import PACKAGES, game_named
from labirint.maps.fields import Fields
from labirint.maps.lookalikes import in_latin

# What is drawn in a cell. A direction is the flow of a river.
Mark = str | Direction
RIVER = "river"


@dataclass(frozen=True)
class Map:
    game: ClassVar[str]
    board: Board
    _: KW_ONLY
    options: Options = field(default_factory=Options)
    title: str = ""
    author: str = ""

    def fault_at(self, cell: int, code: str, **arguments: str | int) -> Fault:
        return Fault(code, cell=self.board.sheet.name_of(cell), **arguments)

    def entry(self, cell: int, **values: object) -> Json:
        """One of a list in the map's file."""
        said = {key: value for key, value in values.items() if value is not None}
        return {"at": self.board.sheet.name_of(cell), **said}


M = TypeVar("M", bound=Map)


class MapFormat(Generic[M]):
    """A game's `maps.FORMAT`."""

    # Those of its files beside the drawing. With "surface" and "shift" the sheet's edges can be glued.
    keys: tuple[str, ...] = ()
    # By mark, the ways to write it; the first is ours.
    spellings: Mapping[Mark, tuple[str, ...]] = {}
    # Signs that could stand for two marks.
    ambiguous: tuple[str, ...] = ()
    # The marks for a maze's start and goal, in a game that can be played on any maze.
    doors: tuple[Mark, ...] = ()

    def read(
        self, fields: Fields, sheet: Sheet | None, walls: set[int], marks: Mapping[int, Mark], **common: Any
    ) -> M | None:
        """None without a sheet; the faults that need none are noted all the same. `common` go to the map."""
        raise NotImplementedError

    def marks_of(self, labyrinth: M) -> Mapping[int, Mark]:
        return {}

    def lists_of(self, labyrinth: M) -> dict[str, list[Json]]:
        """What the file says under the game's `keys`."""
        return {}

    def worked_out(self, labyrinth: M) -> Json:
        """What the page is told of a map besides what its file says."""
        return {}

    def unplayable_faults(self, labyrinth: M, line: int = 0) -> list[Fault]:
        """A fault that has no cell gets `line`, where the drawing is."""
        return []

    def unfair_faults(self, labyrinth: M) -> list[Fault]:
        """Why people should not compete on a playable map."""
        return []

    def strict_faults(self, labyrinth: M, recipe: Any = None) -> list[Fault]:
        """Why a playable map is not the game as its source describes it, or as a recipe does."""
        return []

    def signs(self, labyrinth: M, state: Json) -> Iterator[tuple[str, str]]:
        """By cell name, what a drawing in characters shows of a state, the most important first."""
        for cell, mark in self.marks_of(labyrinth).items():
            yield labyrinth.board.sheet.name_of(cell), self.spelling_of(mark)

    def mark_spelled(self, spelling: str) -> Mark | None:
        return self._marks.get(in_latin(spelling.lower()))

    def spelling_of(self, mark: Mark) -> str:
        return self.spellings[mark][0]

    @cached_property
    def _marks(self) -> dict[str, Mark]:
        return {in_latin(way): mark for mark, ways in self.spellings.items() for way in ways}


def format_of(game: str) -> MapFormat[Any]:
    return game_named(game).part("maps.FORMAT", MapFormat[Any]())


def game_for_bare_mazes() -> str:
    return next(game for game in PACKAGES if format_of(game).doors)


def unfair_faults(labyrinth: Map) -> list[Fault]:
    return format_of(labyrinth.game).unfair_faults(labyrinth)


def strict_faults(labyrinth: Map, recipe: Any = None) -> list[Fault]:
    return format_of(labyrinth.game).strict_faults(labyrinth, recipe)


def option_faults(options: Options, wanted: Options) -> Iterator[Fault]:
    values = options.to_json()
    for name, value in wanted.to_json().items():
        if values[name] != value:
            yield Fault("map-strict-option", key=name, wanted=str(value).lower())
