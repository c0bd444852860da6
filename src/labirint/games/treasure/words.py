"""Treasure in words. The sentences are remembered one by one, since the kit never repeats."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from labirint.board import DIRECTIONS, Sheet
from labirint.games import Json
from labirint.games.reports import Event, Report
from labirint.games.steps import Move, Step
from labirint.games.treasure import events
from labirint.games.treasure.objects import RARE_ITEMS
from labirint.games.treasure.steps import Bomb
from labirint.text.catalogue import say
from labirint.text.things import listed
from labirint.text.words import ARROWS, Words

if TYPE_CHECKING:
    from labirint.games.treasure.notebook import TreasureNotebook


class TreasureWords(Words):
    def events(self, language: str, report: Report) -> str:
        way = report.step.direction.name if isinstance(report.step, Move | Bomb) else ""
        return " ".join(
            _describe_place(language, event, is_start=len(report.events) == 1)
            if isinstance(event, events.Here)
            else _describe_event(language, way, event)
            for event in report.events
        )

    def kit(self, language: str, report: Report) -> str:
        if not report.events or not isinstance(here := report.events[-1], events.Here):
            return ""
        return _kit_form(language).format(here.lives, here.bombs, here.ladders, here.moves)

    def report(self, language: str, report: Report) -> str:
        """It ends with the walker's kit, which is one of its events."""
        return f"{self.events(language, report)} {self.kit(language, report)}".rstrip()

    def step(self, language: str, step: Step) -> str:
        assert isinstance(step, Bomb)
        return say(language, "order-bomb", way=step.direction.name)

    def state(self, language: str, state: Json) -> list[str]:
        changed = (
            (name, changes) for name, changes in state.get("changes", {}).items() if any(changes.values())
        )
        return super().state(language, state) + [_describe_changes(language, *one) for one in changed]

    def status(self, language: str, notebook: "TreasureNotebook", options: Json) -> list[str]:
        if notebook.over or not (here := notebook.here):
            return []
        counts = {"lives": here.lives, "bombs": here.bombs, "ladders": here.ladders, "moves": here.moves}
        items = [say(language, f"name-{item}") for item in RARE_ITEMS for _ in range(notebook.items[item])]
        return [say(language, "play-status-treasure", **counts), *items]

    def ending(self, language: str, sheet: Sheet, player: Json, yardsticks: Json) -> list[str]:
        shortest, par = yardsticks["shortest_way"], yardsticks["par"]
        return [
            *([] if shortest is None else [say(language, "play-best-way", moves=shortest)]),
            *([say(language, "play-no-way")] if yardsticks["best_way"] is None else []),
            *([] if par is None else [say(language, "play-par", moves=par)]),
        ]

    def player(self, language: str, player: Json) -> str:
        return say(language, "desk-state-walker", **player | {"outcome": player["outcome"] or "none"})


WORDS = TreasureWords()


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
    if here.danger:
        sentences.append(_describe_sign(language, here.danger))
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
def _describe_sign(language: str, count: int) -> str:
    return say(language, "report-danger", count=count)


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


def _describe_changes(language: str, name: str, changes: Json) -> str:
    """The map is drawn as it began, since every walker has a copy of their own."""
    cells = changes | {"broken": [f"{wall['at']}{ARROWS[wall['side']]}" for wall in changes["broken"]]}
    parts = [
        f"{say(language, f'desk-state-{change}')} {listed(language, cells[change])}"
        for change in ("broken", "destroyed", "spent")
        if cells[change]
    ]
    return f"{name}: {'; '.join(parts)}."
