"""What is public about each game: its steps, stops, options and events."""

from collections.abc import Mapping
from dataclasses import dataclass

from labirint.errors import GameError
from labirint.games import Json
from labirint.games.options import Options
from labirint.games.reports import Event, Kit, Report, Stopped
from labirint.games.ring import events as ring_events
from labirint.games.ring import options as ring_options
from labirint.games.steps import Bomb, Drop, Move, Throw, Wait, step_from_json
from labirint.games.treasure import events as treasure_events
from labirint.games.treasure import options as treasure_options


@dataclass(frozen=True, slots=True)
class GameKind:
    """`stops` are those that a player can set, with their defaults. With `weapons` a move may attack.

    `conditions` are what `Until` and `If` may ask about. With `corridors` there is `Follow`.
    """

    name: str
    steps: tuple[type, ...]
    weapons: bool
    stops: Mapping[str, bool]
    options: type[Options]
    events: tuple[type[Event], ...]
    conditions: tuple[str, ...] = ()
    corridors: bool = False


RING = GameKind(
    name="ring",
    steps=(Move, Wait, Throw, Drop),
    weapons=True,
    stops=ring_options.DEFAULT_STOPS,
    options=ring_options.RingOptions,
    events=ring_events.EVENTS,
    conditions=("wall", "passed", "find", "volcano", "sight", "beast"),
)
TREASURE = GameKind(
    name="treasure",
    steps=(Move, Bomb),
    weapons=False,
    stops=treasure_options.DEFAULT_STOPS,
    options=treasure_options.TreasureOptions,
    events=treasure_events.EVENTS,
    conditions=("wall", "passed", "find", "hurt", "fork"),
    corridors=True,
)
GAMES = {game.name: game for game in (RING, TREASURE)}
_EVENTS = {event.type: event for game in GAMES.values() for event in game.events} | {"stopped": Stopped}


def game_named(name: str) -> GameKind:
    if name not in GAMES:
        raise GameError("table-game-unknown", game=name, known=", ".join(GAMES))
    return GAMES[name]


def event_from_json(event: Json) -> Event:
    kind = _EVENTS[event["type"]]
    return kind(**{name: event[name] for name in kind.__match_args__ if name in event})


def report_from_json(report: Json) -> Report:
    """Unknown fields and events are left out, as the contract asks of every reader."""
    return Report(
        round=report["round"],
        step=report["step"] and step_from_json(report["step"]),
        events=tuple(event_from_json(event) for event in report["events"] if event["type"] in _EVENTS),
        kit=Kit(*(report["kit"][name] for name in Kit._fields)) if "kit" in report else None,
    )
