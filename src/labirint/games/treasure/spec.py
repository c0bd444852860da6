"""What Treasure declares of itself."""

from labirint.games.spec import GameSpec, Offer, PadKey, Turns
from labirint.games.steps import Move
from labirint.games.stops import Stop, Stops
from labirint.games.treasure import events
from labirint.games.treasure.conditions import CONDITIONS
from labirint.games.treasure.options import TreasureOptions
from labirint.games.treasure.steps import Bomb, step_from_json

STOPS = Stops(
    Stop("refused", (events.Refused,)),
    Stop("river", (events.Carried,)),
    Stop("hurt", (events.Hurt,), default=True),
    Stop("find", (events.Got, events.Healed), default=False),
)

SPEC = GameSpec(
    report=events.TreasureReport,
    events=events.EVENTS,
    turns=Turns.INDEPENDENT,
    steps=(Move, Bomb),
    step_from_json=step_from_json,
    stops=STOPS,
    conditions=tuple(CONDITIONS.tests),
    corridors=True,
    options=TreasureOptions,
    pad=(PadKey("bomb", "bomb", "💣", "B", asks="way"),),
    offers=(
        Offer(10, "treasure", "game-kind-treasure-solo", "solo", "kids", commands=("treasure",)),
        Offer(30, "duel", "home-duel", "duel", "normal", commands=("duel",)),
        Offer(40, "botduel", "home-bot", "duel", "normal", bots=("medium",)),
        Offer(
            60, "race", "home-race", "race", "normal", commands=("race",), group_commands=("race", "treasure")
        ),
    ),
)
