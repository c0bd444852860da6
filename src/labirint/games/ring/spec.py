"""What Ring declares of itself."""

from labirint.games.conditions import Conditions, is_a
from labirint.games.ring import events
from labirint.games.ring.options import RingOptions
from labirint.games.ring.steps import Drop, Throw, step_from_json
from labirint.games.spec import GameSpec, Offer, PadKey, Turns
from labirint.games.steps import Move, Wait
from labirint.games.stops import Stop, Stops

STOPS = Stops(
    Stop("wall", (events.Wall,), default=False),
    Stop("find", (events.Found,), default=False),
    Stop("death", (events.Died, events.RingDestroyed), default=True),
    Stop("volcano", (events.Volcano,), default=False),
    Stop("sight", (events.SeesSomeone,), default=False),
    Stop("beast", (events.BeastNear,), default=False),
)
CONDITIONS = Conditions(
    wall=is_a(events.Wall),
    passed=is_a(events.Passed, events.Volcano),
    find=is_a(events.Found),
    volcano=is_a(events.Volcano),
    sight=is_a(events.SeesSomeone),
    beast=is_a(events.BeastNear),
)

SPEC = GameSpec(
    report=events.RingReport,
    events=events.EVENTS,
    turns=Turns.SIMULTANEOUS,
    steps=(Move, Wait, Throw, Drop),
    step_from_json=step_from_json,
    attacks=True,
    stops=STOPS,
    conditions=tuple(CONDITIONS.tests),
    options=RingOptions,
    pad=(
        PadKey("shoot", "arrow", "🏹", "F", asks="aim", needs="arrows"),
        PadKey("axe", "axe", "🪓", "X", asks="aim", needs="axe"),
        PadKey("throw", "volcano", "🌋", "T", needs="ring"),
        PadKey("wait", "clock", "⏳", "."),
        PadKey("drop", "download", "🎒", asks="things", things=("arrows", "axe", "ring")),
    ),
    offers=(
        Offer(20, "ring", "game-kind-ring-solo", "solo", "first", autopilot=True, commands=("ring",)),
        Offer(50, "group", "home-ring", "group", "party", group_commands=("ring",)),
    ),
)
