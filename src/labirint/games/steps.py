"""What a player can do, by their own compass, and its JSON."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from labirint.board import DIRECTIONS, Direction
from labirint.games import Json
from labirint.released import moved_from

LETTERS = "NESW"
WAYS: Json = dict(zip(LETTERS, DIRECTIONS, strict=True))


@dataclass(frozen=True, slots=True)
class Step:
    """A game adds steps of its own to the ones here. Those name it as their `game`, which has their words."""

    game: ClassVar[str | None] = None
    # Its words end in an amount, so a count after them needs brackets.
    has_amounts: ClassVar[bool] = False

    @property
    def is_sound(self) -> bool:
        """Whether one that was made by hand, as a user's bot does, has fields of the right kinds."""
        return True

    def to_json(self) -> Json:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Move(Step):
    """A move, after an optional shot and blow. `axe` is None for the default blow, False for none."""

    direction: Direction
    shoot: Direction | None = None
    axe: Direction | Literal[False] | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self.direction == other.direction and _attack_alike(self, other)

    @property
    def is_sound(self) -> bool:
        aims = (self.shoot, None if self.axe is False else self.axe)
        return isinstance(self.direction, Direction) and all(
            isinstance(aim, Direction | None) for aim in aims
        )

    def to_json(self) -> Json:
        move = {"move": LETTERS[self.direction]}
        if self.shoot is None and self.axe is None:
            return move
        return Attack(self.shoot, self.axe).to_json() | move


@dataclass(frozen=True, slots=True)
class Attack(Step):
    """Only in reports: the shot and blow of a player who was killed before their move."""

    shoot: Direction | None = None
    axe: Direction | Literal[False] | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Attack) and _attack_alike(self, other)

    def to_json(self) -> Json:
        parts = (("shoot", self.shoot), ("axe", self.axe))
        return {name: way is not False and LETTERS[way] for name, way in parts if way is not None}


def _attack_alike(one: Move | Attack, other: Move | Attack) -> bool:
    # By identity, since north is 0 and so equals False, which means no blow at all.
    return one.shoot is other.shoot and one.axe is other.axe


@dataclass(frozen=True, slots=True)
class Aimed(Step):
    """A step of a game's own that has a direction, but is no move."""

    direction: Direction

    @property
    def is_sound(self) -> bool:
        return isinstance(self.direction, Direction)


@dataclass(frozen=True, slots=True)
class Wait(Step):
    def to_json(self) -> Json:
        return {"wait": True}


MOVES = tuple(Move(direction) for direction in DIRECTIONS)
WAIT = Wait()


def read_step(step: Json) -> Step:
    """A wait or a plain move."""
    return WAIT if "wait" in step else MOVES[WAYS[step["move"]]]


__getattr__ = moved_from(__name__)
