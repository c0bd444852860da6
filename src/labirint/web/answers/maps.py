"""The editor's drafts and verdicts."""

from labirint.web.answers import OPTIONAL, Answer, Fault, OpenAnswer, Options


class Stretch(Answer):
    side: str
    cells: list[str]


class Seam(Answer):
    one: Stretch
    other: Stretch
    twist: str


class Draft(OpenAnswer):
    """A map that need not be playable. `walls`, `marks` and `flows` are by the cell's name."""

    format: int
    game: str
    title: str
    author: str
    rules: Options
    width: int
    height: int
    surface: str
    shift: int
    walls: dict[str, str]
    marks: dict[str, str]
    flows: dict[str, str]
    seams: list[Seam]


class Drafted(Answer):
    draft: Draft


class Way(Answer):
    cells: list[str]
    lives: int
    moves: int


class Verdict(Drafted, OpenAnswer):
    text: str
    playable: bool
    fits: bool
    faults: list[Fault]
    wanted: dict[str, int]
    best_way: Way | None


class Difficulty(Answer):
    par: int | None = OPTIONAL
    level: str | None = OPTIONAL
