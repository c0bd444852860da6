"""Treasure for Gymnasium."""

from typing import Any

import numpy as np
from gymnasium import Env
from gymnasium.spaces import Discrete

from labirint.bots.learning.features import Features, Observation, by_direction
from labirint.bots.learning.labyrinths import Labyrinths
from labirint.dice import SEED_BYTES
from labirint.games.reports import Report
from labirint.games.steps import MOVES, Step
from labirint.games.treasure import events
from labirint.games.treasure.objects import Item, Object
from labirint.games.treasure.rules.map import TreasureMap
from labirint.games.treasure.rules.run import Outcome, Run
from labirint.games.treasure.steps import BOMBS

ACTIONS: tuple[Step, ...] = (*MOVES, *BOMBS)
MOVE_REWARD = -0.001
_END_REWARDS = {None: 0.0, Outcome.ESCAPED: 1.0, Outcome.PERISHED: -1.0}

_WALL, _SIGHT, _EXIT, _WAY = map(by_direction, ("wall", "sight", "exit", "way"))
_ON = {kind: f"on_{kind}" for kind in ("empty", *Object)}
FEATURES = Features(
    flags=[
        *_WALL.values(),
        *_EXIT.values(),
        *_WAY.values(),
        *_ON.values(),
        "spent",
        *(f"got_{item}" for item in Item),
        *(f"blasted_{what}" for what in ("wall", "outer_wall", "nothing", *Object)),
        # Agents have been trained on a vector of this length, so coming back shares the flag of perishing.
        *(event.type for event in events.EVENTS if event is not events.Revived),
    ],
    counts=["lives", "bombs", "ladders", *_SIGHT.values()],
)


def observe(report: Report) -> Observation:
    flags, counts = [], {}
    for event in report.events:
        flags.append(events.Perished.type if isinstance(event, events.Revived) else event.type)
        if isinstance(event, events.Here):
            counts = {"lives": event.lives, "bombs": event.bombs, "ladders": event.ladders}
            flags += [_WALL[side] for side in event.walls]
            if event.sight:
                counts |= {_SIGHT[side]: cells for side, cells in event.sight.items()}
            if event.exit or event.way:
                flags += [_EXIT[side] for side in event.exit or ""] + [_WAY[side] for side in event.way or ""]
        elif isinstance(event, events.Arrived):
            flags += [_ON[event.on], "spent"] if event.spent else [_ON[event.on]]
        elif isinstance(event, events.Got):
            flags.append(f"got_{event.item}")
        elif isinstance(event, events.Blasted):
            flags.append(f"blasted_{event.what}")
    return FEATURES.vector(flags, counts)


class TreasureEnv(Env[Observation, int | np.integer[Any]]):
    """One walker. Every episode has a new labyrinth of the preset, unless a map file is given."""

    def __init__(
        self, preset: str | None = None, map_file: str | None = None, render_mode: None = None
    ) -> None:
        if render_mode is not None:
            raise ValueError(f"Treasure has no render mode {render_mode!r}.")
        self.action_space = Discrete(len(ACTIONS))
        self.observation_space = FEATURES.space()
        self._labyrinths = Labyrinths(TreasureMap, preset, map_file)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._run = Run(self._labyrinths.make(self.np_random.bytes(SEED_BYTES)))
        report = self._run.first_report()
        return observe(report), {"report": report}

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        run = self._run
        if run.outcome:
            raise RuntimeError("The run has ended. Call reset() to begin another.")
        if not 0 <= action < len(ACTIONS):
            raise ValueError(f"An action is a number from 0 to {len(ACTIONS) - 1}, not {action!r}.")
        moves = run.moves
        report = run.step(ACTIONS[action])
        reward = MOVE_REWARD * (run.moves - moves) + _END_REWARDS[run.outcome]
        return observe(report), reward, run.outcome is not None, False, {"report": report}
