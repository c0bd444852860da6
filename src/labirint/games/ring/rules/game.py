"""A game of Ring: joining, orders and rounds."""

from collections.abc import Sequence

from labirint.board import COMPASSES, DIRECTIONS, NOWHERE
from labirint.dice import Dice
from labirint.games.program import Order
from labirint.games.reports import Event, Report
from labirint.games.ring import events
from labirint.games.ring.events import Kit
from labirint.games.ring.rules.beasts import move_beasts
from labirint.games.ring.rules.landing import cell_for_newcomer, land_all, settle
from labirint.games.ring.rules.map import BeastKind, RingMap, Start
from labirint.games.ring.rules.points import leader
from labirint.games.ring.rules.senses import Senses
from labirint.games.ring.rules.turn import play_turn
from labirint.games.ring.rules.world import Beast, Player, World

DICE_PURPOSE = "game"


class RingGame:
    """The rules alone. Who may give a command, and when, is for the table to say."""

    def __init__(self, world: World, players: Sequence[Player] = ()) -> None:
        self.world = world
        # Those who have left are here too; `world.players` has only those who play.
        self.players = {player.name: player for player in players}

    @classmethod
    def begin(cls, labyrinth: RingMap, seed: bytes) -> "RingGame":
        world = World(labyrinth, Dice(seed, DICE_PURPOSE))
        for rank, start in enumerate(labyrinth.beasts):
            beast = Beast(rank=rank, kind=start.kind)
            if start.kind is BeastKind.BEAR:
                beast.compass = start.compass or world.dice.choice(COMPASSES)
            elif start.kind is BeastKind.NAZGUL:
                beast.heading = world.dice.choice(DIRECTIONS) if start.heading is None else start.heading
            world.add_beast(beast, start.cell)
        return cls(world)

    def join(self, name: str) -> Player:
        world = self.world
        seat = len(self.players)
        has_start = world.round == 0 and seat < len(world.map.starts)
        start = world.map.starts[seat] if has_start else Start(cell_for_newcomer(world))
        player = self.players[name] = Player(
            rank=len(world.beasts) + seat,
            name=name,
            compass=start.compass or world.dice.choice(COMPASSES),
            arrows=world.options.arrows,
        )
        world.players.append(player)
        world.put(player, start.cell)
        settle(world, player)
        return player

    def leave(self, name: str) -> None:
        """A player leaves between rounds, so their things land at once."""
        player = self.players[name]
        player.has_left = True
        player.program.cancel()
        self.world.strip(player)
        self.world.take_off_board(player)
        self.world.players.remove(player)
        land_all(self.world)

    def order(self, name: str, order: Order) -> None:
        player = self.players[name]
        player.program.follow(order)
        player.stops.update(order.stops)

    def turn_order(self) -> list[Player]:
        """The players as they will act in the next round."""
        players = self.world.players
        first = self.world.round % len(players) if players else 0
        return players[first:] + players[:first]

    def play_round(self) -> dict[str, Report]:
        """Everyone's report, by name. Until the next round, `world.deaths` says who died of what."""
        world = self.world
        turn_order = self.turn_order()
        world.round += 1
        world.deaths = []
        for player in turn_order:
            if player.cell != NOWHERE:
                play_turn(world, player)
                if world.over:
                    return self._last_reports()
        move_beasts(world)
        if 0 < world.options.round_limit <= world.round:
            world.over, world.winner = True, leader(world)
            return self._last_reports()
        if world.someone_is_off_board:
            land_all(world)
        senses = Senses(world)
        return {player.name: self._report(player, senses.of(player)) for player in world.players}

    def call_off(self) -> dict[str, Report]:
        """End the game with no winner, in a last round in which nobody acts."""
        self.world.round += 1
        self.world.deaths = []
        self.world.over = True
        return self._last_reports()

    def _last_reports(self) -> dict[str, Report]:
        for player in self.world.players:
            player.program.cancel()
        ending = events.GameOver(self.world.winner)
        return {player.name: self._report(player, (ending,)) for player in self.world.players}

    def _report(self, player: Player, closing: tuple[Event, ...]) -> Report:
        told = (*player.events, *closing)
        if stopped := player.program.hear(player.step, told, player.stops):
            told = (*player.events, stopped, *closing)
        kit = Kit(player.arrows, player.axe, player.ring is not None)
        report = events.RingReport(self.world.round, player.step, told, kit)
        player.step = None
        player.events.clear()
        return report
