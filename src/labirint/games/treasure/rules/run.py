"""One walker's run through a Treasure labyrinth."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from labirint.board import DIRECTIONS, NOWHERE, Direction
from labirint.games.program import Order, Program
from labirint.games.reports import Event, Report
from labirint.games.steps import Move, Step
from labirint.games.treasure import events, objects
from labirint.games.treasure.conditions import CONDITIONS
from labirint.games.treasure.objects import Item, Object
from labirint.games.treasure.options import TreasureOptions
from labirint.games.treasure.rules.map import TreasureMap
from labirint.games.treasure.rules.terrain import Terrain
from labirint.games.treasure.spec import STOPS
from labirint.games.treasure.steps import Bomb


class Outcome(StrEnum):
    ESCAPED = "escaped"
    PERISHED = "perished"
    RESIGNED = "resigned"


_ON_EMPTY = events.Arrived("empty")
_AT_WALL = events.Refused("wall")


class Run:
    def __init__(self, labyrinth: TreasureMap, options: TreasureOptions | None = None) -> None:
        options = options or labyrinth.options
        self.map = labyrinth
        self.terrain = Terrain(labyrinth)
        self.cell = labyrinth.entrance
        self.full_lives = self.lives = options.lives
        self.play_under(options)
        self.kit = {item.value: 0 for item in Item} | {"bomb": options.bombs, "ladder": options.ladders}
        self.kit["compass"] = int(options.compass)
        self.moves = 0
        self.treasures = 0
        self.outcome: Outcome | None = None
        self.stops = STOPS.defaults.copy()
        self.round = 0
        self.program = Program(STOPS, CONDITIONS)
        self._events: list[Event] = []

    def play_under(self, options: TreasureOptions) -> None:
        """Take those of the options that are not about the starting kit."""
        self.monsters_bite, self.signs, self.comeback = options.monsters_bite, options.signs, options.comeback

    def first_report(self) -> Report:
        told = (self._here(),)
        self.program.hear(None, told, self.stops)
        return events.TreasureReport(0, None, told)

    def play(self, steps: Sequence[Step]) -> list[Report]:
        """Play a program to its end, to a stop or to the end of the run."""
        return list(self.step_through(steps))

    def step_through(self, steps: Sequence[Step]) -> Iterator[Report]:
        """Like `play`, a step each time that a report is asked for."""
        if not self.program.has_looked:
            self.program.look((self._here(),))
        self.program.follow(Order(tuple(steps)))
        while not self.outcome and (step := self.program.take()) is not None:
            yield self.step(step)

    def step(self, step: Step) -> Report:
        self._act(step)
        return self._report(step)

    def resign(self, reason: str | None = None) -> Report:
        self._end(Outcome.RESIGNED, events.Resigned(reason))
        return self._report(None)

    def _act(self, step: Step) -> None:
        if isinstance(step, Move):
            self._walk(step.direction)
        elif isinstance(step, Bomb):
            self._bomb(step.direction)

    def _report(self, step: Step | None) -> Report:
        told = tuple(self._events) if self.outcome else (*self._events, self._here())
        if not self.outcome and (stopped := self.program.hear(step, told, self.stops)):
            told = (*self._events, stopped, told[-1])
        self._events.clear()
        self.round += 1
        return events.TreasureReport(self.round, step, told)

    def _end(self, outcome: Outcome, event: Event) -> None:
        self.outcome = outcome
        self._events.append(event)

    def _walk(self, direction: Direction) -> None:
        cell = self.terrain.exits[4 * self.cell + direction]
        if cell == NOWHERE:
            self._events.append(_AT_WALL)
            return
        self.moves += 1
        self.cell = cell
        kind = self.terrain.objects.get(cell)
        if kind is None:
            self._events.append(_ON_EMPTY)
            return
        is_spent = cell in self.terrain.spent
        name = self.map.monster_at(cell).name if kind is Object.MONSTER else None
        self._events.append(events.Arrived(kind.value, is_spent or None, name))
        if not is_spent:
            self._meet(kind)

    def _meet(self, kind: Object) -> None:
        match kind:
            case Object.EXIT:
                self._end(Outcome.ESCAPED, events.Escaped(self.moves))
            case Object.ROOM | Object.CHEST | Object.BONUS:
                self.treasures += kind in objects.TREASURES
                self._loot(self.map.items[self.cell], 1)
            case Object.DEPOT:
                self._loot(Item.BOMB, objects.DEPOT_BOMBS)
            case Object.PIT:
                if not self._use(Item.LADDER):
                    self._delay(objects.PIT_MOVES)
            case Object.STAKES:
                self._hurt(objects.STAKES_LIVES)
            case Object.RIVER:
                self.cell = self.terrain.landing(self.cell)
                self._events.append(events.Carried())
            case Object.AID:
                self._heal()
            case Object.MONSTER:
                self._meet_monster()

    def _meet_monster(self) -> None:
        monster = self.map.monster_at(self.cell)
        if self.monsters_bite == "once":
            self.terrain.spend(self.cell)
        self._hurt(monster.lives)
        if self.outcome:
            return
        self._delay(monster.moves)
        if stolen := min(monster.bombs, self.kit["bomb"]):
            self.kit["bomb"] -= stolen
            self._events.append(events.Lost("bomb", stolen))

    def _loot(self, item: Item, count: int) -> None:
        self.terrain.spend(self.cell)
        self.kit[item] += count
        self._events.append(events.Got(item.value, count))

    def _use(self, item: Item) -> bool:
        if not self.kit[item]:
            return False
        self.kit[item] -= 1
        self._events.append(events.Used(item.value))
        return True

    def _delay(self, moves: int) -> None:
        if moves:
            self.moves += moves
            self._events.append(events.Delayed(moves))

    def _hurt(self, lives: int) -> None:
        if not lives or self._use(Item.SHIELD):
            return
        lost = min(lives, self.lives)
        self.lives -= lost
        self._events.append(events.Hurt(lost))
        if not self.lives:
            self._perish()

    def _perish(self) -> None:
        if self.comeback:
            self.lives = self.full_lives
            self.moves += self.comeback
            self._events.append(events.Revived(self.comeback))
        else:
            self._end(Outcome.PERISHED, events.Perished())

    def _heal(self) -> None:
        if gained := min(objects.AID_LIVES, self.full_lives - self.lives):
            self.terrain.spend(self.cell)
            self.lives += gained
            self._events.append(events.Healed(gained))

    def _bomb(self, direction: Direction) -> None:
        if not self.kit["bomb"]:
            self._events.append(events.Refused("no_bombs"))
            return
        self.kit["bomb"] -= 1
        self.moves += 1
        hit = self._blast(4 * self.cell + direction)
        self._events.append(events.Blasted(hit))
        if hit == Object.DEPOT:
            self._hurt(objects.DEPOT_BLAST_LIVES)

    def _blast(self, side: int) -> str:
        terrain = self.terrain
        cell = self.map.board.beyond[side]
        if cell == NOWHERE:
            return "outer_wall"
        kind = terrain.objects.get(cell)
        if kind is Object.DEPOT and cell not in terrain.spent:
            terrain.break_wall(side)
            terrain.spend(cell)
            return kind.value
        if terrain.exits[side] == NOWHERE:
            terrain.break_wall(side)
            return "wall"
        if kind is None or kind in objects.INDESTRUCTIBLE:
            return "nothing"
        terrain.destroy(cell)
        return kind.value

    def _here(self) -> events.Here:
        kit = self.kit
        north, east, south, west = self.terrain.exits[4 * self.cell : 4 * self.cell + 4]
        return events.Here(
            "N" * (north == NOWHERE)
            + "E" * (east == NOWHERE)
            + "S" * (south == NOWHERE)
            + "W" * (west == NOWHERE),
            self.lives,
            kit["bomb"],
            kit["ladder"],
            self.moves,
            {way.name: self._cells_before_wall(way) for way in DIRECTIONS} if kit["lantern"] else None,
            self._bearing_of_exit() if kit["compass"] else None,
            "".join(way.name for way in self.terrain.best_sides(self.cell)) if kit["thread"] else None,
            self.map.hazards_beside(self.cell) if self.signs else None,
        )

    def _cells_before_wall(self, direction: Direction) -> int:
        count, cell = 0, self.cell
        while (cell := self.terrain.exits[4 * cell + direction]) != NOWHERE:
            count += 1
        return count

    def _bearing_of_exit(self) -> str:
        sheet = self.map.board.sheet
        (x, y), (exit_x, exit_y) = sheet.place_of(self.cell), sheet.place_of(self.map.exit)
        return "N" * (exit_y < y) + "S" * (exit_y > y) + "E" * (exit_x > x) + "W" * (exit_x < x)
