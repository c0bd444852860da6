"""Terra for PettingZoo's agent environment cycle."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, MultiDiscrete
from numpy.typing import ArrayLike
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils import OrderEnforcingWrapper  # type: ignore[import-untyped]

from labirint.bots.learning.features import Features, Observation, by_direction
from labirint.bots.learning.labyrinths import Labyrinths
from labirint.dice import SEED_BYTES
from labirint.games.reports import Report
from labirint.games.steps import MOVES, WAIT, Aimed, Move, Step
from labirint.games.terra import events
from labirint.games.terra.rules.game import OUT, TerraGame
from labirint.games.terra.rules.map import TerraMap
from labirint.games.terra.rules.telling import briefing_of, copy_for
from labirint.games.terra.spec import SPEC
from labirint.games.terra.steps import GRENADES, ONWARD, SHOTS, deeds_of

MOVEMENTS: tuple[Step | None, ...] = (*MOVES, ONWARD, None)
WEAPONS: tuple[Step | None, ...] = (None, *SHOTS, *GRENADES)
FEATURES = Features(
    flags=[
        *(event.type for event in events.EVENTS),
        *(name for deed in ("move", "shoot", "grenade") for name in by_direction(deed).values()),
        *(f"on_{ground}" for ground in events.GROUNDS),
        *("onward", "to_delta", "treasure", "is_wounded"),
    ],
    counts=["bullets", "grenades", "found_bullets", "found_grenades", "found_treasures"],
)


def observe(report: Report) -> Observation:
    flags, kit = [event.type for event in report.events], report.kit
    counts = {
        "bullets": kit.bullets,
        "grenades": kit.grenades,
        "treasure": kit.treasure,
        "is_wounded": kit.wounded,
    }
    for action, _ in deeds_of(report):
        if isinstance(action, Move | Aimed):
            flags.append(f"{type(action).__name__.lower()}_{action.direction.name}")
        flags += ["onward"] * (action == ONWARD)
    for event in report.events:
        if isinstance(event, events.Entered):
            flags.append(f"on_{event.on}")
        elif isinstance(event, events.Found):
            counts |= {f"found_{name}": getattr(event, name) for name in event.__match_args__}
        flags += ["to_delta"] * (event == events.Carried(events.DELTA))
    return FEATURES.vector(flags, counts)


class TerraEnv(AECEnv[str, Observation, ArrayLike]):  # type: ignore[misc]
    """A step is a turn. An action is a weapon, a movement, a weapon, and a new cell for one just wounded.

    An observation has a row for each player's latest report, the agent's own first.
    """

    metadata = {"name": "labirint_terra_v0", "render_modes": [], "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self,
        players: int = 3,
        preset: str | None = None,
        map_file: str | None = None,
        max_cycles: int = 3000,
        render_mode: None = None,
    ) -> None:
        super().__init__()
        least, most = SPEC.seats
        if not least <= players <= (most or least):
            raise ValueError(f"Terra takes from {least} to {most} players, not {players}.")
        if render_mode is not None:
            raise ValueError(f"Terra has no render mode {render_mode!r}.")
        self.render_mode, self.max_cycles = render_mode, max_cycles
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._labyrinths = Labyrinths(TerraMap, preset, map_file)
        self._seeds = np.random.default_rng()
        cells, row = self._labyrinths.make(bytes(SEED_BYTES)).board.sheet.size, FEATURES.space()
        assert isinstance(row, Box)
        highest = np.tile(row.high, (players, 1))
        self.observation_spaces = {agent: Box(0 * highest, highest) for agent in self.possible_agents}
        choices = [len(WEAPONS), len(MOVEMENTS), len(WEAPONS), cells + 1]
        self.action_spaces = {agent: MultiDiscrete(choices) for agent in self.possible_agents}

    def observation_space(self, agent: str) -> Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> MultiDiscrete:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        secret = self._seeds.bytes(SEED_BYTES)
        game = self._game = TerraGame(self._labyrinths.make(secret))
        self.agents = self.possible_agents.copy()
        self.rewards, self._cumulative_rewards = (dict.fromkeys(self.agents, 0.0) for _ in range(2))
        self.terminations, self.truncations = (dict.fromkeys(self.agents, False) for _ in range(2))
        self.infos: dict[str, dict[str, list[Report]]] = {agent: {"reports": []} for agent in self.agents}
        self._latest: dict[str | None, Observation] = {}
        for agent in self.agents:
            game.join(agent)
        for report, cell in game.start({}, secret):
            self._tell(report if self._latest else report._replace(briefing=briefing_of(game)), cell)
        self.agent_selection, self._skip_agent_selection = game.mover.name, None

    def observe(self, agent: str) -> Observation:
        seat, everybody = self.possible_agents.index(agent), self.possible_agents
        return np.stack([self._latest[name] for name in everybody[seat:] + everybody[:seat]])

    def step(self, action: ArrayLike | None) -> None:
        agent, game = self.agent_selection, self._game
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        choices = np.asarray(action)
        if choices not in self.action_spaces[agent]:
            raise ValueError(f"{action!r} is not in {agent}'s action space, {self.action_spaces[agent]}.")
        before, movement, after, new_cell = choices.tolist()
        self.infos[agent] = {"reports": []}
        if new_cell and game.may_name_new_cell:
            self._tell(game.name_new_cell(new_cell - 1), new_cell - 1)
            return
        actions = [step for step in (WEAPONS[before], MOVEMENTS[movement], WEAPONS[after]) if step]
        self._tell(game.play(actions or [WAIT]))
        for player in (player for player in game.players if player.name in self.agents):
            # A death is told only as the turn passes over the dead.
            self.terminations[player.name] = game.over or (player.health == OUT and not player.fallen)
            self.truncations[player.name] = not game.over and game.round > self.max_cycles
            self.rewards[player.name] = float(player.name == game.winner)
        self._accumulate_rewards()
        self.agent_selection = agent if game.over else game.mover.name
        self._deads_step_first()

    def close(self) -> None:
        """It holds nothing."""

    def render(self) -> None:
        """There is nothing to show: the labyrinth is secret."""

    def _tell(self, report: Report, cell: int | None = None) -> None:
        start = None if cell is None else self._game.map.board.sheet.name_of(cell)
        self._latest[report.mover] = observe(report)
        for agent in self.agents:
            self.infos[agent] = {"reports": [*self.infos[agent]["reports"], copy_for(agent, report, start)]}


# The names by which PettingZoo's users look for it.
raw_env = TerraEnv


def env(**arguments: Any) -> Any:
    return OrderEnforcingWrapper(TerraEnv(**arguments))
