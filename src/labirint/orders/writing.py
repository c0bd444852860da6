"""Steps as short text that reads back to the same steps."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from labirint.games.conditions import MAX_DEPTH, Follow, If, Until, depth_of
from labirint.games.steps import MOVES, Aimed, Attack, Move, Step, Wait
from labirint.orders.dialect import dialect_of


class _Words(NamedTuple):
    """Words of the order language, which live with its reader rather than in the locale files."""

    letters: str
    shoot: str
    axe: str
    no_axe: str
    wait: str
    otherwise: str
    follow: str


_WORDS = {
    "en": _Words("nesw", "shoot", "axe", "no axe", "wait", "else", "follow"),
    "ru": _Words("свюз", "выстрел", "топор", "без топора", "жду", "иначе", "по коридору"),
}


# The Russian for each condition after "if", and after "until". In English its name will do.
_CONDITIONS = {
    "wall": ("если стена", "до стены"),
    "passed": ("если прошёл", "до удачного шага"),
    "find": ("если находка", "до находки"),
    "volcano": ("если вулкан", "до вулкана"),
    "sight": ("если вижу кого-то", "до появления кого-то"),
    "beast": ("если рядом зверь", "до появления зверя"),
    "hurt": ("если ранят", "до ранения"),
    "fork": ("если развилка", "до развилки"),
}


def write_order(steps: Iterable[Step], language: str) -> str:
    return _write_steps(steps, language, MAX_DEPTH)


def _write_steps(steps: Iterable[Step], language: str, room: int) -> str:
    """`room` is how many more brackets may be opened."""
    return ", ".join(_write_run(step, len(list(run)), language, room) for step, run in groupby(steps))


def _write_run(step: Step, times: int, language: str, room: int) -> str:
    is_bare = isinstance(step, Wait | Aimed | If) or step in MOVES
    if times > 1 and not is_bare and depth_of([step]) < room:
        return f"({_write_step(step, language, room - 1)}) x{times}"
    text = _write_step(step, language, room)
    if times == 1 or not is_bare:
        return ", ".join([text] * times)
    return f"{times}{text}" if len(text) == 1 else f"{text} x{times}"


def _write_condition(step: Until | If, language: str, room: int) -> str:
    name = step.condition
    when, until = _CONDITIONS[name] if language == "ru" else (f"if {name}", f"until {name}")
    if isinstance(step, Until):
        body = _write_steps(step.steps, language, room - 1)
        return f"{body} {until}" if len(body) == 1 else f"({body}) {until}"
    then, otherwise = (_write_steps(way, language, room - 1) for way in (step.then, step.otherwise))
    return f"({when}: {then}, {_WORDS[language].otherwise} {otherwise})" if otherwise else f"({when}: {then})"


def _write_step(step: Step, language: str, room: int) -> str:
    words = _WORDS[language]
    if isinstance(step, Until | If):
        return _write_condition(step, language, room)
    if isinstance(step, Follow):
        return f"{words.follow} {words.letters[step.direction]}"
    if isinstance(step, Move | Attack):
        parts = [] if step.shoot is None else [f"{words.shoot} {words.letters[step.shoot]}"]
        if step.axe is not None:
            parts.append(words.no_axe if step.axe is False else f"{words.axe} {words.letters[step.axe]}")
        if isinstance(step, Move):
            parts.append(words.letters[step.direction])
        return ", ".join(parts)
    return dialect_of(step.game).write(step, language) if step.game else words.wait
