"""The ladder."""

from labirint.web.answers import Answer


class Question(Answer):
    text: str
    choices: dict[str, str]
    """Each one's words."""


class Level(Answer):
    game: str
    name: str
    title: str
    idea: str
    turns: list[int]
    """The most moves or rounds that earn one, two and three stars."""
    question: Question | None
    taken: int | None
    """The moves or rounds of the win. Null if there is none."""
    stars: int


class Ladder(Answer):
    levels: list[Level]


class Judgement(Answer):
    given: str
    right: str


class PlayedLevel(Level):
    next: str | None
    awaits_answer: bool
    answer: Judgement | None
