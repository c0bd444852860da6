"""Terra in words. Every seat reads the same text, so it names the mover and never says "you"."""

from functools import lru_cache
from typing import TYPE_CHECKING

from labirint.games import Json
from labirint.games.reports import Event, Report
from labirint.games.steps import Aimed, Move, Step
from labirint.games.terra import events
from labirint.games.terra.steps import Start, deeds_of
from labirint.text.catalogue import say
from labirint.text.things import listed
from labirint.text.words import ARROWS, Words

if TYPE_CHECKING:
    from labirint.games.terra.notebook import TerraNotebook


class TerraWords(Words):
    def events(self, language: str, report: Report) -> str:
        return _describe_turn(language, report.mover, report.step, report.events, report.kit.treasure)

    def step(self, language: str, step: Step) -> str:
        if isinstance(step, Start):
            return say(
                language,
                "order-terra-start" if step.cell else "order-terra-start-anywhere",
                cell=step.cell or "",
            )
        return say(language, f"order-terra-{type(step).__name__.lower()}", way=_way_of(step))

    def state(self, language: str, state: Json) -> list[str]:
        heaps = [f"{cell} ({_name_heap(language, heap)})" for cell, heap in state["floor"].items()]
        walls = [f"{wall['at']} {ARROWS[wall['side']]}" for wall in state["blasted"]]
        lists = {"desk-terra-floor": heaps, "desk-terra-blasted": walls}
        turn = say(language, "desk-terra-turn", round=str(state["round"]), name=state["to_move"] or "")
        return [
            *([turn] if state["to_move"] else []),
            *super().state(language, state),
            *(f"{say(language, message)} {', '.join(parts)}." for message, parts in lists.items() if parts),
        ]

    def player(self, language: str, player: Json) -> str:
        if not player["at"]:
            return say(language, "desk-terra-out" if player["health"] == "out" else "desk-terra-not-started")
        parts = [player["at"]]
        parts += (
            [f"{say(language, 'desk-terra-outside')} {ARROWS[player['outside']]}"]
            if player["outside"]
            else []
        )
        parts += [say(language, "name-terra-wound")] * (player["health"] == "wounded")
        parts += _name_things(language, player["bullets"], player["grenades"])
        return ", ".join(
            parts + ([say(language, f"name-gem-{player['treasure']}")] if player["treasure"] else [])
        )

    def status(self, language: str, notebook: "TerraNotebook", options: Json) -> list[str]:
        if not (own := notebook.own):
            return [say(language, "play-terra-name-a-cell")]
        kit, cells = own.kit, notebook.cell_names(own.place)
        where = say(language, "play-terra-where", cells="/".join(cells[:4]) + "…" * (len(cells) > 4))
        things = _name_things(language, kit.bullets, kit.grenades, int(kit.treasure))
        return [where, *things, *[say(language, "name-terra-wound")] * kit.wounded]


WORDS = TerraWords()


@lru_cache(maxsize=4096)
def _describe_turn(
    language: str, name: str, step: Step | None, heard: tuple[Event, ...], carries: bool
) -> str:
    *deeds, (_, ending) = deeds_of(Report(0, step, heard))
    sentences = [_describe_deed(language, action, told) for action, told in deeds if action]
    if carries and sentences:
        sentences.append(say(language, "report-terra-carries"))
    own = [event for event in ending if isinstance(event, events.Lost | events.Resigned)]
    sentences += [_describe_event(language, event) + "." for event in own]
    mover = [f"{name}: {' '.join(_capital(one) if n else one for n, one in enumerate(sentences))}"]
    news = [_describe_event(language, event) for event in ending if event not in own]
    return " ".join(mover * bool(sentences) + news)


def _describe_deed(language: str, action: Step, told: tuple[Event, ...]) -> str:
    deed = say(language, f"report-terra-do-{type(action).__name__.lower()}", way=_way_of(action))
    return (
        f"{deed} — {', '.join(_describe_event(language, event) for event in told)}." if told else f"{deed}."
    )


def _describe_event(language: str, event: Event) -> str:
    match event:
        case events.Found(bullets, grenades, treasures):
            things = listed(language, _name_things(language, bullets, grenades, treasures))
            return say(language, "report-terra-found", things=things)
        case events.Wall(outer=True):
            return say(language, "report-terra-outer-wall")
        case events.GameOver(None):
            return say(language, "report-terra-drawn")
    return say(language, f"report-terra-{event.type.replace('_', '-')}", **event.to_json())


def _capital(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def _way_of(step: Step) -> str:
    return step.direction.name if isinstance(step, Move | Aimed) else ""


def _name_things(language: str, bullets: int, grenades: int, treasures: int = 0) -> list[str]:
    counts = {
        "name-terra-treasures": treasures,
        "name-terra-bullets": bullets,
        "name-terra-grenades": grenades,
    }
    return [say(language, message, count=count) for message, count in counts.items() if count]


def _name_heap(language: str, heap: Json) -> str:
    treasures = [say(language, f"name-gem-{kind}") for kind in heap["treasures"]]
    return ", ".join(_name_things(language, heap["bullets"], heap["grenades"]) + treasures)
