"""The objects and items of Treasure, and the numbers in their rules. All of this is public."""

from dataclasses import dataclass
from enum import StrEnum

from labirint.board import Direction, E, N, S, W


class Object(StrEnum):
    ENTRANCE = "entrance"
    EXIT = "exit"
    ROOM = "room"
    CHEST = "chest"
    PIT = "pit"
    STAKES = "stakes"
    RIVER = "river"
    MOUTH = "mouth"
    BONUS = "bonus"
    AID = "aid"
    MONSTER = "monster"
    DEPOT = "depot"


class Item(StrEnum):
    BOMB = "bomb"
    LADDER = "ladder"
    SHIELD = "shield"
    LANTERN = "lantern"
    COMPASS = "compass"
    THREAD = "thread"


@dataclass(frozen=True, slots=True)
class Monster:
    name: str | None = None
    lives: int = 2
    moves: int = 0
    bombs: int = 0


PIT_MOVES = 2
STAKES_LIVES = 1
AID_LIVES = 2
DEPOT_BOMBS = 6
DEPOT_BLAST_LIVES = 2
INDESTRUCTIBLE = frozenset({Object.ENTRANCE, Object.EXIT, Object.RIVER, Object.MOUTH, Object.DEPOT})
# What the signs count.
HAZARDS = frozenset({Object.PIT, Object.STAKES, Object.MONSTER})
# Those that a report does not count.
RARE_ITEMS = (Item.SHIELD, Item.LANTERN, Item.COMPASS, Item.THREAD)
TREASURES = frozenset({Object.ROOM, Object.CHEST})
# Dealt in reading order, starting over if there are more cells.
DEFAULT_ITEMS = {
    Object.ROOM: (Item.THREAD,),
    Object.CHEST: (Item.BOMB, Item.LADDER, Item.COMPASS),
    Object.BONUS: (Item.SHIELD, Item.LANTERN),
}


# The ways to write each in a map file. The first is ours. A river is drawn as its flow.
SPELLINGS: dict[str | Direction, tuple[str, ...]] = {
    Object.ENTRANCE: ("x", "×"),
    Object.EXIT: ("o",),
    Object.ROOM: ("tr", "кс", "тr"),
    Object.CHEST: ("c",),
    Object.PIT: ("p", "я"),
    Object.STAKES: ("*",),
    N: ("^", "↑"),
    E: (">", "→"),
    S: ("v", "↓"),
    W: ("<", "←"),
    Object.MOUTH: ("~",),
    Object.BONUS: ("b", "б"),
    Object.AID: ("a",),
    Object.MONSTER: ("m",),
    Object.DEPOT: ("d", "бс"),
}
