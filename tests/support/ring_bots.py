"""Seating Ring bots at a game that a test has set up."""

from labirint.bots import make_bot
from labirint.dice import Dice, seed_from
from labirint.games.program import Order


def new_bot(strength, game, seed=0, reports=()):
    bot = make_bot("ring", strength, game.world.options, Dice(seed_from(seed), "bot"))
    for report in reports:
        bot.observe(report)
    return bot


class Seat:
    """A bot in a player's seat, and every report that the seat has had."""

    def __init__(self, strength, game, name="A", seed=0):
        self.game, self.name = game, name
        self.player = game.players[name]
        self.bot = new_bot(strength, game, seed)
        self.reports = []

    def play(self, steps=None):
        """One round. With `steps`, a person gives the order and the bot only reads the report."""
        self.game.order(self.name, Order(tuple(self.bot.order() if steps is None else steps)))
        report = self.game.play_round()[self.name]
        self.reports.append(report)
        self.bot.observe(report)
        return report

    def play_until_over(self, rounds):
        for _ in range(rounds):
            if not self.game.world.over:
                self.play()

    def die_and_land(self, cell):
        """As if a beast had come. The report is a real death's, but the test chooses where to land."""
        world = self.game.world
        world.kill(self.player, "caught", self.player)
        self.play([])
        world.put(self.player, cell)

    def count(self, kind):
        return sum(isinstance(event, kind) for report in self.reports for event in report.events)
