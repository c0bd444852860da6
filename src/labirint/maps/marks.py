"""The marks in a drawing's cells, and the letters of the two alphabets that look alike."""

from unicodedata import normalize

from labirint.board import Direction, E, N, S, W
from labirint.games.treasure.objects import Object

VOLCANO, ORODRUIN, ROCK = "volcano", "orodruin", "rock"

# A river cell's mark is the direction of its flow.
Mark = str | Direction

_LATIN = str.maketrans("АВЕКМНОРСТХУаекморсху", "ABEKMHOPCTXYaekmopcxy")
_SPELLINGS: dict[str, dict[Mark, tuple[str, ...]]] = {
    "ring": {VOLCANO: ("v",), ORODRUIN: ("o",), ROCK: ("#",)},
    "treasure": {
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
    },
}


def in_latin(text: str) -> str:
    """The text with Latin letters for the Russian and full-width ones that look like them."""
    return normalize("NFKC", text).translate(_LATIN)


_MARKS = {
    game: {in_latin(spelling): mark for mark, spellings in marks.items() for spelling in spellings}
    for game, marks in _SPELLINGS.items()
}


def mark_spelled(game: str, spelling: str) -> Mark | None:
    return _MARKS[game].get(in_latin(spelling.lower()))


def spelling_of(game: str, mark: Mark) -> str:
    return _SPELLINGS[game][mark][0]


def usual_spellings(game: str) -> str:
    return " ".join(spellings[0] for spellings in _SPELLINGS[game].values())
