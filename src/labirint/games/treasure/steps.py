"""What a Treasure walker can do besides moving."""

from dataclasses import dataclass

from labirint.board import DIRECTIONS
from labirint.games import Json
from labirint.games.steps import LETTERS, WAYS, Aimed, Step, read_step


@dataclass(frozen=True, slots=True)
class Bomb(Aimed):
    game = "treasure"

    def to_json(self) -> Json:
        return {"bomb": LETTERS[self.direction]}


BOMBS = tuple(Bomb(direction) for direction in DIRECTIONS)


def step_from_json(step: Json) -> Step:
    return BOMBS[WAYS[step["bomb"]]] if "bomb" in step else read_step(step)
