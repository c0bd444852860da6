"""The ladder: labyrinths in rising order, each with one idea to teach.

A game lists its own as `levels.LEVELS`, and keeps each map beside that list, as `levels/NAME.toml`.
A level's words are `level-NAME`, its title, and `level-NAME-idea`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from labirint.dice import seed_from
from labirint.errors import GameError
from labirint.games import Json
from labirint.games.registry import all_games, folder_of
from labirint.maps import Map, read_map
from labirint.text import say


class Question(NamedTuple):
    """Asked when a level is won. `message` is the id of its words, and `choices` has the id of each one's."""

    message: str
    choices: Mapping[str, str]
    answer: str


@dataclass(frozen=True)
class Level:
    """The ladder is in the order of `place`. `turns` are the most that earn one, two and three stars.

    `bots` are the strengths of the rivals that take seats beside the player.
    """

    game: str
    name: str
    place: int
    turns: tuple[int, int, int]
    question: Question | None = None
    bots: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return (folder_of(self.game) / "levels" / f"{self.name}.toml").read_text(encoding="utf-8")

    @cached_property
    def map(self) -> Map:
        return read_map(self.text)

    @property
    def seed(self) -> bytes:
        """For a game with dice, so that the level is the same for everybody."""
        return seed_from(f"level {self.name}")

    def stars(self, turns: int) -> int:
        """For a win in so many rounds or moves."""
        return sum(turns <= most for most in self.turns)

    def to_json(self, language: str) -> Json:
        """What may be shown before it is played: neither the map nor the answer."""
        question = self.question and {
            "text": say(language, self.question.message),
            "choices": {choice: say(language, words) for choice, words in self.question.choices.items()},
        }
        return {
            "game": self.game,
            "name": self.name,
            "title": say(language, f"level-{self.name}"),
            "idea": say(language, f"level-{self.name}-idea"),
            "turns": [*self.turns],
            "question": question,
        }


def ladder() -> list[Level]:
    """The levels of all games, the easiest first."""
    levels = [level for game in all_games() for level in game.part("levels.LEVELS", list[Level]())]
    return sorted(levels, key=lambda level: level.place)


@cache
def levels_by_name() -> dict[str, Level]:
    return {level.name: level for level in ladder()}


def level_after(level: Level) -> Level | None:
    return next((other for other in levels_by_name().values() if other.place > level.place), None)


def level_named(name: str) -> Level:
    levels = levels_by_name()
    if name not in levels:
        raise GameError("level-unknown", level=name, known=", ".join(levels))
    return levels[name]
