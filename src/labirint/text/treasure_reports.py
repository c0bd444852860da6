"""A step of Treasure in words. The sentences are remembered one by one, since the kit never repeats."""

from functools import cache, lru_cache

from labirint.board import DIRECTIONS
from labirint.games.reports import Event
from labirint.games.steps import Bomb, Move, Step
from labirint.games.treasure import events
from labirint.text.catalogue import say
from labirint.text.things import listed


def describe_step(language: str, step: Step | None, told: tuple[Event, ...]) -> str:
    """All but the kit."""
    way = step.direction.name if isinstance(step, Move | Bomb) else ""
    return " ".join(
        _describe_place(language, event, is_start=len(told) == 1)
        if isinstance(event, events.Here)
        else _describe_event(language, way, event)
        for event in told
    )


def describe_kit(language: str, here: events.Here) -> str:
    return _kit_form(language).format(here.lives, here.bombs, here.ladders, here.moves)


@cache
def _kit_form(language: str) -> str:
    return say(language, "report-here", lives="{0}", bombs="{1}", ladders="{2}", moves="{3}")


@lru_cache(maxsize=2048)
def _describe_event(language: str, way: str, event: Event) -> str:
    if isinstance(event, events.Arrived):
        arrival = say(
            language, "report-arrived-spent" if event.spent else "report-arrived", way=way, on=event.on
        )
        return f"{arrival} {say(language, 'report-monster-name', name=event.name)}" if event.name else arrival
    if isinstance(event, events.Resigned):
        return say(language, "report-resigned", reason=event.reason or "own")
    if isinstance(event, events.Refused):
        return say(language, "report-wall" if event.why == "wall" else "report-no-bombs", way=way)
    return say(language, f"report-{event.type}", way=way, **event.to_json())


def _describe_place(language: str, here: events.Here, *, is_start: bool) -> str:
    sentences = [say(language, "report-start")] if is_start else []
    sentences.append(_describe_walls(language, here.walls))
    if here.sight and any(here.sight.values()):
        sentences.append(_describe_sight(language, tuple(here.sight.items())))
    if here.exit:
        sentences.append(_describe_bearing(language, here.exit))
    if here.way is not None:
        sentences.append(_describe_thread(language, here.way))
    return " ".join(sentences)


@cache
def _describe_walls(language: str, walls: str) -> str:
    if len(walls) in (0, len(DIRECTIONS)):
        return say(language, "report-walled-in" if walls else "report-no-walls")
    sides = listed(language, [say(language, "report-side", way=way) for way in walls])
    return say(language, "report-walls", count=len(walls), sides=sides)


@lru_cache(maxsize=2048)
def _describe_sight(language: str, sight: tuple[tuple[str, int], ...]) -> str:
    sides = ", ".join(f"{say(language, 'report-side', way=way)} {cells}" for way, cells in sight if cells)
    return say(language, "report-sight", sides=sides)


@cache
def _describe_bearing(language: str, bearing: str) -> str:
    return say(language, "report-exit", way=bearing)


@cache
def _describe_thread(language: str, ways: str) -> str:
    if not ways:
        return say(language, "report-no-thread")
    either = f" {say(language, 'report-thread-or')} "
    return say(
        language, "report-thread", sides=either.join(say(language, "report-way", way=way) for way in ways)
    )
