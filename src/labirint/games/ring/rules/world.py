"""Who and what is where in a game of Ring, and what it takes to leave the board."""

from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

from labirint.board import NOWHERE, PLAIN, Compass, Direction, N
from labirint.dice import Dice
from labirint.games.program import Program
from labirint.games.reports import Event
from labirint.games.ring.events import Died
from labirint.games.ring.rules.map import BeastKind, Ring, RingMap, Things
from labirint.games.ring.spec import CONDITIONS, STOPS
from labirint.games.steps import Step

NOTHING = Things()


@dataclass(slots=True, eq=False, kw_only=True)
class Inhabitant:
    """`cell` is NOWHERE off the board. `rank` puts cell-mates in an order that outlives saving the game."""

    rank: int
    cell: int = NOWHERE
    compass: Compass = PLAIN
    ring: Ring | None = None


@dataclass(slots=True, eq=False, kw_only=True)
class Beast(Inhabitant):
    kind: BeastKind
    heading: Direction = N

    @property
    def is_deadly_to_touch(self) -> bool:
        return self.kind is BeastKind.NAZGUL or self.kind is BeastKind.GOLLUM


@dataclass(slots=True, eq=False, kw_only=True)
class Player(Inhabitant):
    """`step` and `events` gather this round's report. `home` is where, and facing how, they land."""

    name: str
    arrows: int = 0
    axe: bool = False
    has_left: bool = False
    home: tuple[int, Compass] | None = None
    program: Program = field(default_factory=lambda: Program(STOPS, CONDITIONS))
    stops: dict[str, bool] = field(default_factory=STOPS.defaults.copy)
    step: Step | None = None
    events: list[Event] = field(default_factory=list)


class Death(NamedTuple):
    """For the referee alone.

    `cause` is "arrow", "axe", "trampled", "caught" (a beast came), "walked_into" or "true_ring".
    `by` is "player", with `by_name`, or a beast's kind.
    """

    name: str
    at: str
    cause: str
    by: str
    by_name: str | None


def identify(inhabitant: Inhabitant) -> tuple[str, str | None]:
    """The `who` and `name` of the reports."""
    if isinstance(inhabitant, Beast):
        return inhabitant.kind.value, None
    assert isinstance(inhabitant, Player)
    return "player", inhabitant.name


class World:
    def __init__(self, labyrinth: RingMap, dice: Dice) -> None:
        self.map = labyrinth
        self.board = labyrinth.board
        self.plain_cells = labyrinth.plain_cells
        self.options = labyrinth.options
        self.dice = dice
        self.round = 0
        self.over = False
        self.winner: str | None = None
        # By name, in the order in which the scores were reached.
        self.points: dict[str, int] = {}
        self.players: list[Player] = []
        self.beasts: list[Beast] = []
        self.bear: Beast | None = None
        self.floor = {cell: things for cell, things in labyrinth.things.items() if things}
        self.inhabitants: dict[int, list[Inhabitant]] = {}
        self.cow_route = Program()
        # What left the board in this round.
        self.someone_is_off_board = False
        self.loose_things: list[Things] = []
        self.deaths: list[Death] = []

    def add_beast(self, beast: Beast, cell: int) -> None:
        self.beasts.append(beast)
        if beast.kind is BeastKind.BEAR:
            self.bear = beast
        self.put(beast, cell)

    def put(self, inhabitant: Inhabitant, cell: int) -> None:
        """Move an inhabitant to a cell, or off the board."""
        inhabitants = self.inhabitants
        if inhabitant.cell != NOWHERE:
            mates = inhabitants[inhabitant.cell]
            if len(mates) == 1:
                del inhabitants[inhabitant.cell]
            else:
                mates.remove(inhabitant)
        inhabitant.cell = cell
        if cell in inhabitants:
            inhabitants[cell].append(inhabitant)
            inhabitants[cell].sort(key=attrgetter("rank"))
        elif cell != NOWHERE:
            inhabitants[cell] = [inhabitant]

    def cross(self, inhabitant: Inhabitant, direction: Direction) -> None:
        """Take an inhabitant through an open side, by the sheet."""
        side = 4 * inhabitant.cell + direction
        if side in self.board.twists:
            twist = self.board.twists[side]
            inhabitant.compass = inhabitant.compass.then(twist)
            if isinstance(inhabitant, Beast):
                inhabitant.heading = twist[inhabitant.heading]
        self.put(inhabitant, self.board.exits[side])

    def lay(self, cell: int, things: Things) -> None:
        self.floor[cell] = self.floor.get(cell, NOTHING) + things

    def take_off_board(self, inhabitant: Inhabitant) -> None:
        self.put(inhabitant, NOWHERE)
        self.someone_is_off_board = True

    def strip(self, inhabitant: Inhabitant) -> None:
        """Take everything that can be lost; it lands with the dead."""
        rings = (inhabitant.ring,) if inhabitant.ring else ()
        inhabitant.ring = None
        if isinstance(inhabitant, Player):
            self.loose_things.append(Things(inhabitant.arrows, int(inhabitant.axe), rings))
            inhabitant.arrows, inhabitant.axe = 0, False
        else:
            self.loose_things.append(Things(rings=rings))

    def kill(self, victim: Inhabitant, cause: str, killer: Inhabitant) -> None:
        if victim.cell == NOWHERE:
            return
        if isinstance(victim, Player):
            victim.events.append(Died())
            place = self.board.sheet.name_of(victim.cell)
            self.deaths.append(Death(victim.name, place, cause, *identify(killer)))
        self.strip(victim)
        self.take_off_board(victim)

    def kill_players_beside(self, beast: Beast, cause: str) -> None:
        mates = self.inhabitants[beast.cell]
        if len(mates) > 1:
            for player in [mate for mate in mates if isinstance(mate, Player)]:
                self.kill(player, cause, beast)
