"""A seat's notebook. Merges decide what its numbers and places mean, so each answer has a `revision`."""

from labirint.games import Json
from labirint.notebook.layer import Layer
from labirint.web.answers import OPTIONAL, Answer, OpenAnswer

Place = tuple[int, int]


class Revision(Answer):
    revision: int


class NotebookCell(OpenAnswer):
    """Whatever is nothing, zero or unknown is left out."""

    x: int
    y: int
    sides: str
    """North, east, south and west: `.` unknown, `o` open, `w` wall, `?` blocked, `x` blown up, `W` outer."""
    on: str = OPTIONAL
    visits: int = OPTIONAL
    deaths: int = OPTIONAL
    icons: list[str] = OPTIONAL
    faint: bool = OPTIONAL
    crossed: bool = OPTIONAL
    senses: tuple[str | None, str | None] = OPTIONAL
    pointers: str = OPTIONAL


class Scrap(Answer):
    number: int
    began: str
    rounds: tuple[int, int]
    cells: list[NotebookCell]


class Placement(Answer):
    compass: str
    x: int
    y: int


class Member(Placement):
    scrap: int


class Repeat(Placement):
    cell: Place
    clash: list[Place]


class Collage(Answer):
    number: int
    cells: list[NotebookCell]
    clash: list[Place]
    repeats: list[Repeat]
    members: list[Member] = OPTIONAL


class Here(Answer):
    scrap: int
    x: int
    y: int


class Notebook(Revision):
    game: str
    turns: bool
    paper_only: bool
    seq: int
    layer: Layer = OPTIONAL
    here: Here | None
    trail: list[Place]
    scraps: list[Scrap]
    collages: list[Collage]
    survey: Json = OPTIONAL
    """What a game's notebook deduces beyond its scraps."""


class Match(Placement):
    agree: list[Place]
    clash: list[Place]
    score: float


class Fit(Match, Revision):
    pass


class Hint(Match):
    laid: int
    chance: float | None


class Hints(Revision):
    hints: list[Hint]
    untried: int


class Path(Revision):
    path: list[Place]


class Untried(Path):
    text: str
    seq: int


class Route(Path):
    text: str | None
    appends: bool
    risky: bool
    dangers: list[str]
    unexplored: bool
    untried: bool
