"""What a player can do, by their own compass, and its JSON."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from labirint.board import DIRECTIONS, Direction
from labirint.games import Json
from labirint.games.conditions import Follow, If, Until

_LETTERS = "NESW"


@dataclass(frozen=True, slots=True)
class Move:
    """A move, in Ring after an optional shot and blow. `axe` is None for the default blow, False for none."""

    direction: Direction
    shoot: Direction | None = None
    axe: Direction | Literal[False] | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self.direction == other.direction and _attack_alike(self, other)

    def to_json(self) -> Json:
        move = {"move": _LETTERS[self.direction]}
        if self.shoot is None and self.axe is None:
            return move
        return Attack(self.shoot, self.axe).to_json() | move


@dataclass(frozen=True, slots=True)
class Attack:
    """Only in reports: the shot and blow of a player who was killed before their move."""

    shoot: Direction | None = None
    axe: Direction | Literal[False] | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Attack) and _attack_alike(self, other)

    def to_json(self) -> Json:
        parts = (("shoot", self.shoot), ("axe", self.axe))
        return {name: way is not False and _LETTERS[way] for name, way in parts if way is not None}


def _attack_alike(one: Move | Attack, other: Move | Attack) -> bool:
    # By identity, since north is 0 and so equals False, which means no blow at all.
    return one.shoot is other.shoot and one.axe is other.axe


@dataclass(frozen=True, slots=True)
class Wait:
    def to_json(self) -> Json:
        return {"wait": True}


@dataclass(frozen=True, slots=True)
class Throw:
    def to_json(self) -> Json:
        return {"throw": True}


@dataclass(frozen=True, slots=True)
class Drop:
    arrows: int | Literal["all"] = 0
    axe: bool = False
    ring: bool = False

    def to_json(self) -> Json:
        things = (("arrows", self.arrows), ("axe", self.axe), ("ring", self.ring))
        return {"drop": {name: amount for name, amount in things if amount}}


@dataclass(frozen=True, slots=True)
class Bomb:
    direction: Direction

    def to_json(self) -> Json:
        return {"bomb": _LETTERS[self.direction]}


Step: TypeAlias = Move | Attack | Wait | Throw | Drop | Bomb | Until | If | Follow

MOVES = tuple(Move(direction) for direction in DIRECTIONS)
BOMBS = tuple(Bomb(direction) for direction in DIRECTIONS)
WAIT = Wait()
THROW = Throw()
_WAYS: Json = dict(zip(_LETTERS, DIRECTIONS, strict=True))


def step_from_json(step: Json) -> Step:
    if "bomb" in step:
        return BOMBS[_WAYS[step["bomb"]]]
    if "drop" in step:
        return Drop(**step["drop"])
    if "wait" in step:
        return WAIT
    if "throw" in step:
        return THROW
    if "move" in step and len(step) == 1:
        return MOVES[_WAYS[step["move"]]]
    if "until" in step:
        return Until(step["until"], tuple(map(step_from_json, step["do"])))
    if "if" in step:
        return If(step["if"], *(tuple(map(step_from_json, step.get(way, ()))) for way in ("then", "else")))
    if "follow" in step:
        return Follow(_WAYS[step["follow"]])
    shoot = _WAYS[step["shoot"]] if "shoot" in step else None
    axe = _WAYS[step["axe"]] if step.get("axe") else step.get("axe")
    return Move(_WAYS[step["move"]], shoot, axe) if "move" in step else Attack(shoot, axe)
