"""Steps as short text that reads back to the same steps."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from labirint.games.steps import Attack, Bomb, Drop, Move, Step, Wait


class _Words(NamedTuple):
    """Words of the order language, which live with its reader rather than in the locale files."""

    letters: str
    shoot: str
    axe: str
    no_axe: str
    wait: str
    throw: str
    bomb: str
    drop: str
    ring: str
    also: str


_WORDS = {
    "en": _Words("nesw", "shoot", "axe", "no axe", "wait", "throw ring", "bomb", "drop", "ring", " and "),
    "ru": _Words(
        "свюз", "выстрел", "топор", "без топора", "жду", "бросаю кольцо", "бомба", "кладу", "кольцо", " и "
    ),
}


def write_order(steps: Iterable[Step], language: str) -> str:
    return ", ".join(_write_run(step, len(list(run)), language) for step, run in groupby(steps))


def _write_run(step: Step, times: int, language: str) -> str:
    text = _write_step(step, language)
    if times == 1:
        return text
    if len(text) == 1:
        return f"{times}{text}"
    return f"{text} x{times}" if isinstance(step, Wait | Bomb) else f"({text}) x{times}"


def _write_step(step: Step, language: str) -> str:
    words = _WORDS[language]
    if isinstance(step, Move | Attack):
        parts = [] if step.shoot is None else [f"{words.shoot} {words.letters[step.shoot]}"]
        if step.axe is not None:
            parts.append(words.no_axe if step.axe is False else f"{words.axe} {words.letters[step.axe]}")
        if isinstance(step, Move):
            parts.append(words.letters[step.direction])
        return ", ".join(parts)
    if isinstance(step, Bomb):
        return f"{words.bomb} {words.letters[step.direction]}"
    if isinstance(step, Drop):
        things = (
            step.arrows and _arrows(step.arrows, language),
            step.axe and words.axe,
            step.ring and words.ring,
        )
        return f"{words.drop} {words.also.join(thing for thing in things if thing)}"
    return words.wait if isinstance(step, Wait) else words.throw


def _arrows(count: int | str, language: str) -> str:
    if isinstance(count, str):
        return "all arrows" if language == "en" else "все стрелы"
    if language == "en":
        return f"{count} arrow{'s' * (count > 1)}"
    last = 0 if 10 < count % 100 < 15 else count % 10
    return f"{count} стрел{'у' if last == 1 else 'ы' if 1 < last < 5 else ''}"
