"""The rules of play. Whose order is played when is the table's business."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from labirint.board import DIRECTIONS, NOWHERE, Direction
from labirint.dice import Dice
from labirint.games.conditions import If
from labirint.games.reports import Event
from labirint.games.steps import MOVES, WAIT, Move, Step, Wait
from labirint.games.terra import events
from labirint.games.terra.events import ARMORY, GROUNDS, HOSPITAL, PIT, RIVER, Kit, TerraReport
from labirint.games.terra.rules.map import TRUE, Handicap, TerraMap, Things
from labirint.games.terra.spec import CONDITIONS
from labirint.games.terra.steps import START, Grenade, Shoot, Turn

WELL, WOUNDED, OUT = "well", "wounded", "out"
# What an exit opens to, among the cells.
_OUTSIDE = -2
_ENTERED = {ground: events.Entered(ground) for ground in GROUNDS}
_CARRIED = {ground: events.Carried(ground) for ground in GROUNDS}
_WALL, _OUTER_WALL = events.Wall(), events.Wall(outer=True)
_NO_BULLETS, _NO_GRENADES = events.Failed("no_bullets"), events.Failed("no_grenades")
_FORBIDDEN, _NOWHERE = events.Failed("forbidden"), events.Failed("nowhere")
_SCREAM, _SILENCE, _BLAST = events.Scream(), events.Silence(), events.Blast()
_NOTHING, _STARTED = Things(), Turn((START,))
# A named tuple's own constructor is slow enough to show in the engine's speed.
_new: Any = tuple.__new__


@dataclass(slots=True, eq=False)
class Player:
    """`outside` is the side of `cell` that they left by. A hit is `fallen` until the turn comes to them."""

    name: str
    cell: int = NOWHERE
    outside: Direction | None = None
    health: str = WELL
    bullets: int = 0
    grenades: int = 0
    treasure: str | None = None
    fallen: bool = False
    new_cells_left: int = 0

    @property
    def kit(self) -> Kit:
        kit: Kit = _new(Kit, (self.bullets, self.grenades, self.treasure is not None, self.health == WOUNDED))
        return kit


class TerraGame:
    """`turn` is the place of the player to move. `stirred` is the last round that was not quiet."""

    def __init__(self, labyrinth: TerraMap) -> None:
        self.map, self.options = labyrinth, labyrinth.options
        self.players: list[Player] = []
        self.floor = dict(labyrinth.things)
        self.blasted: list[int] = []
        self.round = self.turn = self.stirred = 0
        self.just_wounded = self.over = False
        self.winner: str | None = None
        self._grounds = labyrinth.grounds
        self._ways = list(labyrinth.board.exits)
        for side in labyrinth.board.gaps:
            self._ways[side] = _OUTSIDE

    @property
    def mover(self) -> Player:
        return self.players[self.turn]

    @property
    def may_name_new_cell(self) -> bool:
        return self.just_wounded and self.mover.new_cells_left > 0

    def join(self, name: str) -> None:
        self.players.append(Player(name, bullets=self.options.bullets, grenades=self.options.grenades))

    def start(self, named: dict[str, int], seed: bytes) -> Iterator[tuple[TerraReport, int]]:
        """Each player's start, with the cell that they entered."""
        present = [(place, player) for place, player in enumerate(self.players) if player.health != OUT]
        for place, player in present:
            by_dice = Handicap(Dice(seed, f"start {place}").below(len(self._grounds)))
            handicap = self.map.starts[place] if place < len(self.map.starts) else by_dice
            self._equip(player, handicap)
            player.new_cells_left = len(present) - 1
            cell = named.get(player.name, handicap.cell)
            report = self._begin_at(player, cell)
            if player is present[-1][1]:
                self.round, self.turn = 1, present[0][0]
            yield report, cell

    def name_new_cell(self, cell: int) -> TerraReport:
        self.just_wounded = False
        self.mover.new_cells_left -= 1
        return self._begin_at(self.mover, cell)

    def idle_turn(self) -> tuple[Step, ...]:
        """What is played for a mover who gives no turn."""
        return (WAIT,) if self.mover.outside is None else (MOVES[self.mover.outside.opposite],)

    def play(self, actions: Sequence[Step]) -> TerraReport:
        """The mover's turn, which `check_turn` has passed."""
        player, in_round = self.players[self.turn], self.round
        must_come_in = player.outside is not None
        done: list[Step] = []
        told: list[Event] = []
        self._do(player, actions, done, told)
        if must_come_in and player.outside is not None and not self.over:
            self._put_out(player)
            told.append(events.Lost())
        self._end_turn(told)
        parts = (in_round, Turn(tuple(done)), tuple(told), player.kit, player.name, None)
        report: TerraReport = _new(TerraReport, parts)
        return report

    def resign(self, player: Player) -> TerraReport:
        in_round = self.round
        told: list[Event] = [events.Resigned()]
        # A death is still owed to the others, but a wound no longer matters.
        player.fallen = player.fallen and player.health == OUT
        self._put_out(player)
        if self.over or player is self.mover:
            self._end_turn(told)
        return TerraReport(in_round, None, tuple(told), player.kit, player.name)

    def call_off(self) -> TerraReport:
        told: list[Event] = []
        self.over = True
        self._end_turn(told)
        return TerraReport(self.round, None, tuple(told), self.mover.kit, self.mover.name)

    def drop_treasure(self, player: Player) -> None:
        self._drop(player, 0, 0)

    def open_wall(self, side: int) -> None:
        beyond = self.map.board.beyond[side]
        self.blasted.append(side)
        self._ways[side] = _OUTSIDE if beyond == NOWHERE else beyond
        if beyond != NOWHERE:
            self._ways[4 * beyond + (side & 3 ^ 2)] = side >> 2

    def _equip(self, player: Player, handicap: Handicap) -> None:
        def at_most(limit: int, count: int | None) -> int:
            return limit if count is None else min(limit, count)

        player.bullets = 0 if handicap.wounded else at_most(self.options.bullets, handicap.bullets)
        player.grenades = at_most(self.options.grenades, handicap.grenades)
        player.health, player.treasure = WOUNDED if handicap.wounded else WELL, handicap.treasure

    def _begin_at(self, player: Player, cell: int) -> TerraReport:
        told: list[Event] = []
        self._enter(player, cell, told)
        self._look_down(player, told)
        self._take(player)
        return TerraReport(self.round, _STARTED, tuple(told), player.kit, player.name)

    def _do(self, player: Player, actions: Sequence[Step], done: list[Step], told: list[Event]) -> None:
        for action in actions:
            if type(action) is If:
                holds = any(map(CONDITIONS.tests[action.condition], told))
                self._do(player, action.then if holds else action.otherwise, done, told)
            else:
                done.append(action)
                if type(action) is Move:
                    self._move(player, action.direction, told)
                elif type(action) is Shoot:
                    told.append(self._shoot(player, action.direction))
                elif type(action) is Grenade:
                    told.append(self._throw(player, action.direction))
                elif type(action) is Wait:
                    return
                else:
                    self._go_onward(player, told)
                self._take(player)
            if self.over or player.health == OUT:
                return

    def _move(self, player: Player, direction: Direction, told: list[Event]) -> None:
        side = 4 * player.cell + direction
        there = self._ways[side]
        if player.outside is not None:
            if direction != player.outside ^ 2:
                self._lose_way(player, told)
                return
            self._enter(player, player.cell, told)
        elif there >= 0:
            self._enter(player, there, told)
        elif there == _OUTSIDE:
            self._step_outside(player, direction, told)
            return
        else:
            is_told = self.options.outer_wall_told and self.map.board.beyond[side] == NOWHERE
            told.append(_OUTER_WALL if is_told else _WALL)
            if self._grounds[player.cell] == RIVER:
                self._carry(player, told)
        self._look_down(player, told)

    def _go_onward(self, player: Player, told: list[Event]) -> None:
        ground = self._grounds[player.cell]
        if player.outside is not None:
            self._lose_way(player, told)
        elif ground == PIT:
            self._enter(player, player.cell, told)
            self._look_down(player, told)
        elif ground == RIVER:
            self._carry(player, told)
            self._look_down(player, told)
        else:
            told.append(_NOWHERE)

    def _enter(self, player: Player, cell: int, told: list[Event]) -> None:
        ground = self._grounds[cell]
        player.cell, player.outside = cell, None
        told.append(_ENTERED[ground])
        if ground == RIVER:
            self._carry(player, told)
        elif ground == PIT:
            player.cell = self.map.next_pits[cell]
        elif ground == HOSPITAL and player.health == WOUNDED:
            player.health = WELL
            told.append(events.Healed())

    def _carry(self, player: Player, told: list[Event]) -> None:
        player.cell = self.map.downstream(player.cell, self.options.river_pull)
        told.append(_CARRIED[self._grounds[player.cell]])

    def _look_down(self, player: Player, told: list[Event]) -> None:
        if heap := self.floor.get(player.cell):
            told.append(events.Found(heap.bullets, heap.grenades, len(heap.treasures)))

    def _step_outside(self, player: Player, direction: Direction, told: list[Event]) -> None:
        treasure, player.treasure, player.outside = player.treasure, None, direction
        told.append(events.Outside())
        if treasure == TRUE:
            told.append(events.Won())
            self.over, self.winner = True, player.name
        elif treasure:
            told.append(events.Ashes())
            self.stirred = self.round

    def _lose_way(self, player: Player, told: list[Event]) -> None:
        self._put_out(player)
        told.append(events.Lost())

    def _throw(self, player: Player, direction: Direction) -> Event:
        if not player.grenades:
            return _NO_GRENADES
        player.grenades -= 1
        side = 4 * player.cell + direction
        is_frail = self.map.board.beyond[side] != NOWHERE or side in self.map.hidden_exits
        if player.outside is None and self._ways[side] == NOWHERE and is_frail:
            self.open_wall(side)
            self.stirred = self.round
        return _BLAST

    def _shoot(self, shooter: Player, direction: Direction) -> Event:
        if not shooter.bullets:
            return _NO_BULLETS
        if shooter.outside is None and self._grounds[shooter.cell] in (HOSPITAL, ARMORY):
            return _FORBIDDEN
        shooter.bullets -= 1
        for cell, outside in self._flight(shooter, direction):
            hit = [
                other
                for other in self.players
                if other.cell == cell
                and other.outside is outside
                and other is not shooter
                and not other.fallen
            ]
            for victim in hit:
                self._hit(victim)
            if hit:
                return _SCREAM
        return _SILENCE

    def _flight(self, shooter: Player, direction: Direction) -> Iterator[tuple[int, Direction | None]]:
        """The places where a bullet could hit somebody, in order."""
        cell = shooter.cell
        if shooter.outside is not None:
            yield cell, shooter.outside
            if direction != shooter.outside ^ 2:
                return
        while self._grounds[cell] != HOSPITAL:
            yield cell, None
            there = self._ways[4 * cell + direction]
            if there == NOWHERE or self._grounds[cell] == ARMORY:
                return
            if there == _OUTSIDE:
                yield cell, DIRECTIONS[direction]
                return
            cell = there

    def _hit(self, victim: Player) -> None:
        victim.fallen = True
        if victim.health == WOUNDED:
            self._put_out(victim)
        else:
            victim.health = WOUNDED
            self._drop(victim, victim.bullets, 0)

    def _put_out(self, player: Player) -> None:
        if player.health == OUT:
            return
        self._drop(player, player.bullets, player.grenades)
        player.health, player.cell, player.outside = OUT, NOWHERE, None
        self.stirred = self.round
        left = [other for other in self.players if other.health != OUT]
        self.over, self.winner = len(left) <= 1, left[0].name if len(left) == 1 else None

    def _drop(self, player: Player, bullets: int, grenades: int) -> None:
        treasures = (player.treasure,) if player.treasure else ()
        player.bullets -= bullets
        player.grenades -= grenades
        player.treasure = None
        if player.outside is None and (bullets or grenades or treasures):
            heap = self.floor.get(player.cell, _NOTHING)
            self.floor[player.cell] = Things(
                heap.bullets + bullets, heap.grenades + grenades, heap.treasures + treasures
            )

    def _take(self, player: Player) -> None:
        cell = player.cell
        if player.outside is not None or cell == NOWHERE:
            return
        options, is_well = self.options, player.health == WELL
        if self._grounds[cell] == ARMORY:
            player.grenades = max(player.grenades, options.grenades)
            player.bullets = max(player.bullets, options.bullets) if is_well else 0
        if cell not in self.floor:
            return
        bullets, grenades, treasures = self.floor.pop(cell)
        taken_bullets = max(0, min(bullets, options.bullets - player.bullets)) if is_well else 0
        taken_grenades = max(0, min(grenades, options.grenades - player.grenades))
        player.bullets += taken_bullets
        player.grenades += taken_grenades
        if is_well and treasures and not player.treasure:
            player.treasure, treasures = treasures[-1], treasures[:-1]
        if any(left := Things(bullets - taken_bullets, grenades - taken_grenades, treasures)):
            self.floor[cell] = left

    def _end_turn(self, told: list[Event]) -> None:
        """Pass the turn on, over the newly dead, or end the game."""
        players = self.players
        self.just_wounded = False
        while not self.over:
            self.turn += 1
            if self.turn == len(players):
                self.over = self.round - self.stirred >= self.options.quiet_rounds
                self.round, self.turn = self.round + 1, 0
                if self.over:
                    break
            player = players[self.turn]
            if player.fallen:
                player.fallen, self.just_wounded = False, player.health != OUT
                told.append(events.Wounded(player.name) if self.just_wounded else events.Killed(player.name))
            if player.health != OUT:
                return
        told += [events.Killed(player.name) for player in players if player.fallen and player.health == OUT]
        told.append(events.GameOver(self.winner))
