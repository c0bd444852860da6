"""Ring in words."""

from collections.abc import Set
from functools import lru_cache
from typing import TYPE_CHECKING

from labirint.board import Sheet
from labirint.games import Json
from labirint.games.reports import Event, Report, Stopped
from labirint.games.ring import events
from labirint.games.ring.events import Kit
from labirint.games.ring.steps import Drop, Throw
from labirint.games.steps import Attack, Move, Step
from labirint.text.catalogue import say
from labirint.text.things import listed
from labirint.text.words import ARROWS, Words

if TYPE_CHECKING:
    from labirint.games.ring.notebook import RingNotebook


class RingWords(Words):
    def events(self, language: str, report: Report) -> str:
        return _describe_round(language, report.step, report.events)

    def kit(self, language: str, report: Report) -> str:
        return _describe_kit(language, report.kit)

    def step(self, language: str, step: Step) -> str:
        if isinstance(step, Drop):
            return say(language, "order-drop", things=_describe_dropped(language, step))
        return say(language, "order-throw")

    def death(self, language: str, death: Json) -> str:
        is_own_arrow = death["cause"] == "arrow" and death["by_name"] == death["name"]
        cause = "own_arrow" if is_own_arrow else death["cause"]
        facts = {name: death[name] for name in ("name", "at", "by")}
        return say(language, "report-death", **facts, cause=cause, killer=death["by_name"] or "")

    def state(self, language: str, state: Json) -> list[str]:
        return [
            say(language, "desk-state-round", round=str(state["round"])),
            *super().state(language, state),
            *(_describe_beast(language, beast) for beast in state["beasts"]),
            *_describe_floor(language, state["floor"]),
        ]

    def status(self, language: str, notebook: "RingNotebook", options: Json) -> list[str]:
        arrows, axe, ring = notebook.kit or (options["arrows"], False, False)
        things = [say(language, f"name-{thing}") for thing, has in (("axe", axe), ("ring", ring)) if has]
        if goal := options.get("points_to_win"):
            things.append(say(language, "play-status-points", points=notebook.points, goal=goal))
        if limit := options.get("round_limit"):
            things.append(say(language, "play-status-limit", limit=limit))
        return [say(language, "play-status-ring", round=notebook.seq, arrows=arrows), *things]

    def ending(self, language: str, sheet: Sheet, player: Json, yardsticks: Json) -> list[str]:
        north, east = (say(language, f"play-points-{way}") for way in player["compass"])
        surface = say(language, f"name-surface-{sheet.surface}")
        return [
            say(language, "play-sheet", surface=surface, width=sheet.width, height=sheet.height),
            say(language, "play-compass", north=north, east=east),
        ]

    def player(self, language: str, player: Json) -> str:
        if player.get("left"):
            return say(language, "desk-state-left")
        kit = [say(language, "desk-state-arrows", count=player["arrows"])]
        kit += [say(language, "name-axe")] if player["axe"] else []
        kit += [say(language, "report-points", count=player["points"])] if player.get("points") else []
        return ", ".join([*_describe_bearings(language, player), *kit, *_name_ring(language, player)])


WORDS = RingWords()


@lru_cache(maxsize=4096)
def _describe_round(language: str, step: Step | None, told: tuple[Event, ...]) -> str:
    kinds = {type(event) for event in told}
    sentences = [_describe_event(language, step, event, kinds) for event in told]
    if kinds.isdisjoint((events.GameOver, events.SeesSomeone)):
        sentences.insert(len(told) - (events.BEAST_NEAR in told), say(language, "report-sees-nobody"))
    if deed := _describe_deed(language, step):
        # Only drops come before a shot, a blow or a throw.
        place = next((n for n, event in enumerate(told) if not isinstance(event, events.Dropped)), 0)
        sentences.insert(place, deed)
    return " ".join(sentences)


@lru_cache(maxsize=256)
def _describe_kit(language: str, kit: Kit) -> str:
    things = [
        say(language, "report-kit-bow"),
        *name_things(language, kit.arrows, int(kit.axe), int(kit.ring)),
    ]
    return say(language, "report-kit", things=listed(language, things))


def _describe_deed(language: str, step: Step | None) -> str | None:
    """What no event tells. A move is told with its result."""
    if isinstance(step, Throw):
        return say(language, "report-throw")
    if not isinstance(step, Move | Attack):
        return None
    if step.axe is None or step.axe is False:
        return None if step.shoot is None else say(language, "report-shot", way=step.shoot.name)
    if step.shoot is None:
        return say(language, "report-blow", way=step.axe.name)
    shot, blow = (say(language, "report-way", way=way.name) for way in (step.shoot, step.axe))
    return say(language, "report-shot-and-blow", shot=shot, blow=blow)


def _describe_event(language: str, step: Step | None, event: Event, kinds: Set[type[Event]]) -> str:
    """`kinds` are those of all the report's events."""
    message = f"report-{event.type.replace('_', '-')}"
    match event:
        case events.Killed(name=str(name)):
            return say(language, "report-killed-player", name=name)
        case events.Killed(who):
            return say(language, message, who=who)
        case events.Found(arrows, axes, rings) | events.Dropped(arrows, axes, rings):
            return say(language, message, things=listed(language, name_things(language, arrows, axes, rings)))
        case events.Died() if events.GameOver in kinds:
            return say(language, "report-died-at-the-end")
        case events.Died() | events.RingDestroyed() if not kinds.isdisjoint((events.Home, events.GameOver)):
            return say(language, f"{message}-before-home")
        case events.RingDestroyed() | events.Won() if events.Scored in kinds:
            return say(language, f"{message}-for-points")
        case events.Scored(points, total):
            message += "-true" if event.is_true_ring else ""
            return say(language, message, points=say(language, "report-points", count=points), total=total)
        case events.SeesSomeone(str(ways)) | events.SeesRing(ways):
            sides = [say(language, "report-seen-side", way=way) for way in ways]
            return say(language, f"{message}-{'there' if ways else 'here'}", sides=listed(language, sides))
        case events.GameOver(None):
            return say(language, "report-game-over-nobody")
        case events.GameOver(str(winner)):
            return say(language, message, winner=winner)
        case Stopped(on):
            return say(language, message, on=on)
    return say(language, message, way=step.direction.name if isinstance(step, Move) else "")


def name_things(language: str, arrows: int, axes: int = 0, rings: int = 0) -> list[str]:
    """As the object of a verb, and only those that there are."""
    counts = (("name-arrows", arrows), ("name-axes", axes), ("name-rings", rings))
    return [say(language, message, count=count) for message, count in counts if count]


def _describe_beast(language: str, beast: Json) -> str:
    name = say(language, f"name-{beast['kind']}").capitalize()
    return f"{name}: {', '.join([*_describe_bearings(language, beast), *_name_ring(language, beast)])}."


def _describe_bearings(language: str, inhabitant: Json) -> list[str]:
    parts = [inhabitant["at"] or say(language, "desk-state-off-board")]
    if compass := inhabitant.get("compass"):
        parts.append(say(language, "desk-state-compass", north=ARROWS[compass[0]], east=ARROWS[compass[1]]))
    if heading := inhabitant.get("heading"):
        parts.append(say(language, "desk-state-heading", heading=ARROWS[heading]))
    return parts


def _name_ring(language: str, inhabitant: Json) -> list[str]:
    return [say(language, f"name-ring-{inhabitant['ring']}")] if inhabitant.get("ring") else []


def _describe_floor(language: str, floor: Json) -> list[str]:
    heaps = [f"{cell} ({', '.join(_name_heap(language, heap))})" for cell, heap in floor.items()]
    return [f"{say(language, 'desk-state-floor')} {', '.join(heaps)}."] if heaps else []


def _name_heap(language: str, heap: Json) -> list[str]:
    arrows = [say(language, "desk-state-arrows", count=heap["arrows"])] if heap["arrows"] else []
    rings = [say(language, f"name-ring-{ring}") for ring in heap["rings"]]
    return arrows + name_things(language, 0, heap["axes"]) + rings


def _describe_dropped(language: str, drop: Drop) -> str:
    message = "order-drop-all-arrows" if drop.arrows == "all" else "order-drop-arrows"
    arrows = [say(language, message, count=drop.arrows)] if drop.arrows else []
    others = (("order-drop-axe", drop.axe), ("order-drop-ring", drop.ring))
    return listed(language, arrows + [say(language, message) for message, is_dropped in others if is_dropped])
