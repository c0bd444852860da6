"""Ring for PettingZoo's parallel API."""

from typing import Any, Literal, TypeAlias

import numpy as np
from gymnasium.spaces import MultiDiscrete, Space
from numpy.typing import ArrayLike
from pettingzoo import ParallelEnv  # type: ignore[import-untyped]

from labirint.board import DIRECTIONS, Direction, Surface
from labirint.bots.learning.features import Features, Observation
from labirint.bots.learning.labyrinths import Labyrinths
from labirint.dice import SEED_BYTES
from labirint.games.program import Order
from labirint.games.reports import Report, Stopped
from labirint.games.ring import events
from labirint.games.ring.events import Kit
from labirint.games.ring.rules.game import RingGame
from labirint.games.ring.rules.map import BeastKind, RingMap
from labirint.games.ring.steps import THROW, Drop
from labirint.games.steps import MOVES, WAIT, Move, Step

DEEDS: tuple[Step, ...] = (*MOVES, WAIT, THROW, Drop(ring=True), Drop(axe=True), Drop(arrows="all"))
SHOTS = (None, *DIRECTIONS)
BLOWS: tuple[Direction | Literal[False] | None, ...] = (None, *DIRECTIONS, False)
_FLAGGED = (*events.WRITTEN_GAMES_EVENTS, Stopped)
FEATURES = Features(
    flags=[
        *(event.type for event in _FLAGGED),
        *(f"killed_{who}" for who in ("player", *BeastKind)),
        "axe",
        "ring",
    ],
    counts=["arrows", "found_arrows", "found_axes", "found_rings"],
)

Infos: TypeAlias = dict[str, dict[str, Any]]


def observe(report: Report) -> Observation:
    """The vector's shape is fixed, so points, home and keen sight are only in the report itself."""
    flags = [event.type for event in report.events if isinstance(event, _FLAGGED)]
    counts = report.kit._asdict() if report.kit else {}
    for event in report.events:
        if isinstance(event, events.Killed):
            flags.append(f"killed_{event.who}")
        elif isinstance(event, events.Found):
            counts |= {"found_arrows": event.arrows, "found_axes": event.axes, "found_rings": event.rings}
    return FEATURES.vector(flags, counts)


class RingEnv(ParallelEnv[str, Observation, ArrayLike]):  # type: ignore[misc]
    """A step is a round. An action is a deed, a shot and a blow; the last two go only with a move."""

    metadata = {"name": "labirint_ring_v0", "render_modes": []}  # noqa: RUF012 - as PettingZoo declares it
    render_mode = None

    def __init__(
        self,
        players: int = 4,
        preset: str | None = None,
        surface: str | None = None,
        map_file: str | None = None,
        max_cycles: int = 3000,
        render_mode: None = None,
    ) -> None:
        if render_mode is not None:
            raise ValueError(f"Ring has no render mode {render_mode!r}.")
        if players < 1:
            raise ValueError(f"Ring needs at least one player, not {players}.")
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.agents: list[str] = []
        self.observation_spaces = {agent: FEATURES.space() for agent in self.possible_agents}
        self.action_spaces = {
            agent: MultiDiscrete([len(DEEDS), len(SHOTS), len(BLOWS)]) for agent in self.possible_agents
        }
        self.max_cycles = max_cycles
        self._labyrinths = Labyrinths(RingMap, preset, map_file, Surface(surface) if surface else None)
        self._seeds = np.random.default_rng()

    def observation_space(self, agent: str) -> Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> MultiDiscrete:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        secret = self._seeds.bytes(SEED_BYTES)
        labyrinth = self._labyrinths.make(secret)
        self._game = RingGame.begin(labyrinth, secret)
        self.agents = self.possible_agents.copy()
        for agent in self.agents:
            self._game.join(agent)
        # Nobody is told anything before the first round, but the starting kit is public.
        opening = events.RingReport(0, None, (), Kit(labyrinth.options.arrows, axe=False, ring=False))
        return _tell(dict.fromkeys(self.agents, opening))

    def step(
        self, actions: dict[str, ArrayLike]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        if not self.agents:
            raise RuntimeError("No game is on. Call reset() to begin one.")
        steps = {agent: self._step_of(agent, action) for agent, action in actions.items()}
        for agent, step in steps.items():
            self._game.order(agent, Order((step,)))
        observations, infos = _tell(self._game.play_round())
        world, agents = self._game.world, self.agents
        is_cut = not world.over and world.round >= self.max_cycles
        if world.over or is_cut:
            self.agents = []
        rewards = {agent: float(agent == world.winner) for agent in agents}
        return observations, rewards, dict.fromkeys(agents, world.over), dict.fromkeys(agents, is_cut), infos

    def _step_of(self, agent: str, action: ArrayLike) -> Step:
        choices = np.asarray(action)
        if choices not in self.action_spaces[agent]:
            raise ValueError(f"{action!r} is not in {agent}'s action space, {self.action_spaces[agent]}.")
        deed, shot, blow = choices.tolist()
        step = DEEDS[deed]
        return Move(step.direction, SHOTS[shot], BLOWS[blow]) if isinstance(step, Move) else step


def _tell(reports: dict[str, Report]) -> tuple[dict[str, Observation], Infos]:
    observations = {agent: observe(report) for agent, report in reports.items()}
    return observations, {agent: {"report": report} for agent, report in reports.items()}


# The name by which PettingZoo's users look for it.
parallel_env = RingEnv
