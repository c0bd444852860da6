"""The rules for a player's name, and which names are one name."""

import json
import re
import unicodedata
from functools import cache
from typing import Generic, TypeVar

from labirint.errors import GameError
from labirint.games import RULES_VERSION

T = TypeVar("T")

MAX_NAME = 40
# Under older rules a name could be blank to the eye, or look like another. Those games keep their seats.
_RULES_OF_LOOKS = 2
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
# These would reorder the text around a name.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Letters and signs by their category, which print as a gap or as nothing.
_GAPS = re.compile("[\u2800\u3164\uffa0\U0001d159]")
_IGNORABLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\ufe00-\ufe0f\ufff0-\ufff8\U000e0000-\U000e0fff]"
)


def clean_name(typed: str, rules: int = RULES_VERSION) -> str:
    name = unicodedata.normalize("NFC", typed.strip())
    if len(name) > MAX_NAME:
        raise GameError("table-name-too-long", limit=MAX_NAME)
    if any(unicodedata.category(letter) in _UNPRINTABLE or letter in _DIRECTION_CONTROLS for letter in name):
        raise GameError("table-name-unprintable")
    if not name_key(name) or (rules >= _RULES_OF_LOOKS and not _shows_something(name)):
        raise GameError("table-name-empty")
    if ":" in name or name[0] in "#/":
        raise GameError("table-name-marks")
    return name


def name_key(name: str) -> str:
    """The same for names that differ only in letter case, in spacing or in formatting characters."""
    return " ".join(unicodedata.normalize("NFC", _without_formatting(name)).casefold().split())


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other) or not set(_looks_of(one)).isdisjoint(_looks_of(other))


class ByName(Generic[T]):
    """Finds what was added under this very name, or else under one that looks like it."""

    def __init__(self) -> None:
        self._by_spelling: dict[str, T] = {}
        self._by_look: dict[str, T] = {}
        # Their looks are worked out only when they are needed, which opening a game never does.
        self._waiting: list[tuple[str, T]] = []

    def add(self, name: str, named: T) -> None:
        self._by_spelling[name] = self._by_spelling[name_key(name)] = named
        self._waiting.append((name, named))

    def find(self, name: str, rules: int = RULES_VERSION) -> T | None:
        found = self._by_spelling.get(name) or self._by_spelling.get(name_key(name))
        if found or not self._by_spelling or rules < _RULES_OF_LOOKS:
            return found
        for waiting, named in self._waiting:
            for look in _looks_of(waiting):
                self._by_look.setdefault(look, named)
        self._waiting = []
        return next(filter(None, map(self._by_look.get, _looks_of(name))), None)


def _without_formatting(name: str) -> str:
    return "".join(letter for letter in name if unicodedata.category(letter) != "Cf")


def _visible(name: str) -> str:
    return " ".join(_GAPS.sub(" ", _IGNORABLE.sub("", _without_formatting(name))).split())


def _shows_something(name: str) -> bool:
    """An accent needs something to stand on."""
    return any(unicodedata.category(letter)[0] not in "MZ" for letter in _visible(name))


def _looks_of(name: str) -> list[str]:
    """Its skeletons (Unicode TS 39) as typed and in each case. One for all would make every i an l."""
    plain = unicodedata.normalize("NFKD", _visible(name))
    skeletons = (
        unicodedata.normalize("NFD", cased.translate(_prototypes()))
        for cased in (plain, plain.casefold(), plain.upper())
    )
    # Russians write ё with or without its dots.
    return [skeleton.replace("e\u0308", "e").replace("E\u0308", "E") for skeleton in skeletons]


@cache
def _prototypes() -> dict[int, str]:
    """By sign, the one that stands for all that look like it."""
    from importlib.resources import files

    # The package's data alone: its code takes longer to import than this takes to read.
    listed = json.loads(files("confusable_homoglyphs").joinpath("confusables.json").read_bytes())
    prototypes = {}
    # Every pair is listed both ways, so a prototype is the one with many partners, or else the longer.
    for sign, (first, *others) in listed.items():
        letter, like = sign.strip("\u200e"), first["c"].strip("\u200e")
        if others or len(letter) != 1:
            continue
        if len(listed[first["c"]]) > 1 or len(like) > 1 or like < letter:
            prototypes[ord(letter)] = like
    return prototypes
