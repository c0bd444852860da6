"""What Terra declares of itself."""

from labirint.games.conditions import Conditions, is_a
from labirint.games.spec import GameSpec, Offer, PadKey, Turns
from labirint.games.steps import Move, Wait
from labirint.games.terra import events
from labirint.games.terra.options import TerraOptions
from labirint.games.terra.steps import Grenade, Onward, Shoot, Start, step_from_json

# They are asked of the turn so far.
CONDITIONS = Conditions(wall=is_a(events.Wall), passed=is_a(events.Entered), find=is_a(events.Found))

SPEC = GameSpec(
    report=events.TerraReport,
    events=events.EVENTS,
    turns=Turns.IN_SEQUENCE,
    seats=(2, 6),
    steps=(Move, Onward, Shoot, Grenade, Wait, Start),
    step_from_json=step_from_json,
    conditions=tuple(CONDITIONS.tests),
    options=TerraOptions,
    pad=(
        PadKey("fire", "bullet", "🔫", "F", asks="action", needs="bullets"),
        PadKey("grenade", "grenade", "🧨", "G", asks="action", needs="grenades"),
        PadKey("onward", "river", "🌊", "O"),
        PadKey("wait", "clock", "⏳", "."),
    ),
    offers=(
        Offer(
            25,
            "terra",
            "game-kind-terra-solo",
            "solo",
            "small",
            bots=("weak",),
            autopilot=True,
            commands=("terra",),
        ),
        Offer(55, "terragroup", "game-kind-terra-group", "group", "standard", group_commands=("terra",)),
    ),
)
