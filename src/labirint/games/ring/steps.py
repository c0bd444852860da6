"""What a Ring player can do besides moving and waiting."""

from dataclasses import dataclass
from typing import Literal

from labirint.games import Json
from labirint.games.steps import WAYS, Attack, Move, Step, read_step


@dataclass(frozen=True, slots=True)
class Throw(Step):
    game = "ring"

    def to_json(self) -> Json:
        return {"throw": True}


@dataclass(frozen=True, slots=True)
class Drop(Step):
    game = "ring"
    has_amounts = True

    arrows: int | Literal["all"] = 0
    axe: bool = False
    ring: bool = False

    @property
    def is_sound(self) -> bool:
        return self.arrows == "all" or (isinstance(self.arrows, int) and self.arrows >= 0)

    def to_json(self) -> Json:
        things = (("arrows", self.arrows), ("axe", self.axe), ("ring", self.ring))
        return {"drop": {name: amount for name, amount in things if amount}}


THROW = Throw()


def step_from_json(step: Json) -> Step:
    if "drop" in step:
        return Drop(**step["drop"])
    if "throw" in step:
        return THROW
    if "shoot" not in step and "axe" not in step:
        return read_step(step)
    shoot = WAYS[step["shoot"]] if "shoot" in step else None
    axe = WAYS[step["axe"]] if step.get("axe") else step.get("axe")
    return Move(WAYS[step["move"]], shoot, axe) if "move" in step else Attack(shoot, axe)
