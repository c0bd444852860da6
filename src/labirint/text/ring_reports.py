"""A round of Ring in words."""

from functools import lru_cache

from labirint.games.reports import Event, Kit, Stopped
from labirint.games.ring import events
from labirint.games.steps import Attack, Move, Step, Throw
from labirint.text.catalogue import say
from labirint.text.things import listed, name_things


@lru_cache(maxsize=4096)
def describe_round(language: str, step: Step | None, told: tuple[Event, ...]) -> str:
    is_last = any(isinstance(event, events.GameOver) for event in told)
    sentences = [_describe_event(language, step, event, is_last) for event in told]
    if not is_last and events.SEES_SOMEONE not in told:
        sentences.insert(len(told) - (events.BEAST_NEAR in told), say(language, "report-sees-nobody"))
    if deed := _describe_deed(language, step):
        # Only drops come before a shot, a blow or a throw.
        place = next((n for n, event in enumerate(told) if not isinstance(event, events.Dropped)), 0)
        sentences.insert(place, deed)
    return " ".join(sentences)


@lru_cache(maxsize=256)
def describe_kit(language: str, kit: Kit) -> str:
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


def _describe_event(language: str, step: Step | None, event: Event, is_last: bool) -> str:
    message = f"report-{event.type.replace('_', '-')}"
    match event:
        case events.Killed(name=str(name)):
            return say(language, "report-killed-player", name=name)
        case events.Killed(who):
            return say(language, message, who=who)
        case events.Found(arrows, axes, rings) | events.Dropped(arrows, axes, rings):
            return say(language, message, things=listed(language, name_things(language, arrows, axes, rings)))
        case events.Died() if is_last:
            return say(language, "report-died-at-the-end")
        case events.GameOver(None):
            return say(language, "report-game-over-nobody")
        case events.GameOver(str(winner)):
            return say(language, message, winner=winner)
        case Stopped(on):
            return say(language, message, on=on)
    return say(language, message, way=step.direction.name if isinstance(step, Move) else "")
