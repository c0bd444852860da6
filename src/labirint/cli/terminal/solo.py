"""A table with one person at it, the bots who keep them company, and the person's notebook."""

from labirint.bots import Bot, bot_class, make_bot
from labirint.bots.arena.match import play_bots
from labirint.bots.arena.result import Result
from labirint.dice import Dice
from labirint.games.program import MAX_STEPS, Order
from labirint.games.reports import Report
from labirint.notebook import new_notebook
from labirint.table import Labyrinth, Mode, Organiser, Seat, Setup, open_table
from labirint.table.commands import Command, GiveOrder, Join, Tick


class SoloGame:
    """Bots take seats where rounds are shared. Otherwise each walks a copy, and only its score counts."""

    def __init__(self, labyrinth: Labyrinth, name: str, bots: list[str], strength: str) -> None:
        self.labyrinth = labyrinth
        self.table = open_table(
            Setup(labyrinth.map.game, Mode.SOLO, labyrinth, Organiser.PLAYER, autopilot=True)
        )
        self.kind = self.table.kind
        self.notebook = new_notebook(self.kind.name)
        self.reports: list[Report] = []
        self._bots, self._strength = bots, strength
        self._minds: dict[int, Bot] = {}
        self._apply(Join(name))
        self.seat = self.table.seats[0]
        for bot in bots if not self.table.kind.walks_alone else ():
            self._apply(Join(bot, strength))

    def play(self, order: Order) -> list[Report]:
        """Play an order to its end or its stop. If it raises a LabirintError, nothing has changed."""
        told_before = len(self.reports)
        self._apply(GiveOrder(self.seat.name, order))
        while command := self._next_command():
            self._apply(command)
        return self.reports[told_before:]

    def rivals(self) -> dict[str, Result]:
        labyrinth, seed = self.labyrinth.map, self.labyrinth.seed
        if not self.kind.walks_alone:
            return {}
        walker = bot_class(self.kind.name, self._strength)
        seeds = {bot: seed + number.to_bytes(2) for number, bot in enumerate(self._bots)}
        return {bot: play_bots(labyrinth, [walker], own, MAX_STEPS)[0] for bot, own in seeds.items()}

    def _next_command(self) -> Command | None:
        if self.table.over or self.table.is_turn_of(self.seat):
            return None
        seat = next(iter(self.table.bots_to_move()), None)
        if seat is None:
            return Tick()
        return GiveOrder(seat.name, Order(tuple(self._mind_of(seat).order())), after_seq=seat.seq, by="bot")

    def _mind_of(self, seat: Seat) -> Bot:
        """A bot is first asked before any round, but the person's explorer has reports to catch up on."""
        if seat.number not in self._minds:
            dice = Dice(self.labyrinth.seed, f"bot {seat.number}")
            mind = make_bot(self.kind.name, seat.bot or "strong", self.table.options_for(seat), dice)
            for report in () if seat.bot else self.reports:
                mind.observe(report)
            self._minds[seat.number] = mind
        return self._minds[seat.number]

    def _apply(self, command: Command) -> None:
        for told in self.table.apply(command).reports:
            if told.seat in self._minds:
                self._minds[told.seat].observe(told.report)
            if told.seat == 0:
                self.reports.append(told.report)
                self.notebook.read(told.report)
