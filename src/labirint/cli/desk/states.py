"""The referee's view in words, to go under the map."""

from labirint.games import Json
from labirint.text import say
from labirint.text.things import listed, name_things

_ARROWS = dict(zip("NESW", "↑→↓←", strict=True))


def describe_state(language: str, game: str, state: Json) -> list[str]:
    """Players are numbered as `map_text` draws them."""
    describe_player = _describe_bearer if game == "ring" else _describe_walker
    players = [
        f"{number}. {name}: {describe_player(language, player)}."
        for number, (name, player) in enumerate(state.get("players", {}).items(), start=1)
    ]
    if game != "ring":
        return players + [_describe_changes(language, *changed) for changed in _changes(state)]
    return [
        say(language, "desk-state-round", round=str(state["round"])),
        *players,
        *(_describe_beast(language, beast) for beast in state["beasts"]),
        *_describe_floor(language, state["floor"]),
    ]


def _describe_bearer(language: str, player: Json) -> str:
    if player.get("left"):
        return say(language, "desk-state-left")
    kit = [say(language, "desk-state-arrows", count=player["arrows"])]
    kit += [say(language, "name-axe")] if player["axe"] else []
    return ", ".join([*_describe_bearings(language, player), *kit, *_name_ring(language, player)])


def _describe_walker(language: str, walker: Json) -> str:
    return say(language, "desk-state-walker", **walker | {"outcome": walker["outcome"] or "none"})


def _describe_beast(language: str, beast: Json) -> str:
    name = say(language, f"name-{beast['kind']}").capitalize()
    return f"{name}: {', '.join([*_describe_bearings(language, beast), *_name_ring(language, beast)])}."


def _describe_bearings(language: str, inhabitant: Json) -> list[str]:
    parts = [inhabitant["at"] or say(language, "desk-state-off-board")]
    if compass := inhabitant.get("compass"):
        parts.append(say(language, "desk-state-compass", north=_ARROWS[compass[0]], east=_ARROWS[compass[1]]))
    if heading := inhabitant.get("heading"):
        parts.append(say(language, "desk-state-heading", heading=_ARROWS[heading]))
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


def _changes(state: Json) -> list[tuple[str, Json]]:
    return [(name, changes) for name, changes in state.get("changes", {}).items() if any(changes.values())]


def _describe_changes(language: str, name: str, changes: Json) -> str:
    """The map is drawn as it began, since every walker has a copy of their own."""
    cells = changes | {"broken": [f"{wall['at']}{_ARROWS[wall['side']]}" for wall in changes["broken"]]}
    parts = [
        f"{say(language, f'desk-state-{change}')} {listed(language, cells[change])}"
        for change in ("broken", "destroyed", "spent")
        if cells[change]
    ]
    return f"{name}: {'; '.join(parts)}."
