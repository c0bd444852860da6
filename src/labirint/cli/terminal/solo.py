"""A table with one person at it, the bots who keep them company, and the person's notebook."""

from pathlib import Path

from labirint.bots import Bot, bot_class, make_bot
from labirint.bots.arena.match import play_bots
from labirint.bots.arena.result import Result
from labirint.dice import Dice
from labirint.errors import GameError
from labirint.games.program import MAX_STEPS, Order
from labirint.games.reports import Report
from labirint.notebook import new_notebook
from labirint.notebook.gestures import has_gestures, steps_to_untried
from labirint.record import Record
from labirint.table import Labyrinth, Mode, Organiser, Seat, Setup, Table
from labirint.table.commands import Command, GiveOrder, Join, Tick
from labirint.text.orders import describe_order


class SoloGame:
    """Bots take seats where rounds are shared. Otherwise each walks a copy, and only its score counts.

    The game is kept in `save`, or goes on from there.
    """

    def __init__(
        self, labyrinth: Labyrinth, name: str, bots: list[str], strength: str, save: Path | None = None
    ) -> None:
        setup = Setup(labyrinth.map.game, Mode.SOLO, labyrinth, Organiser.PLAYER, autopilot=True)
        self.record, self.save = Record.kept_in(save, setup) if save else Record(setup), save
        self.labyrinth, self.kind = labyrinth, self.table.kind
        self.notebook = new_notebook(self.kind.name)
        self._bots, self._strength = bots, strength
        self._minds: dict[int, Bot] = {}
        if not self.table.seats:
            self.record.play(Join(name), *(Join(bot, strength) for bot in bots if not self.kind.walks_alone))
        self.reports = [told.report for told in self.record.reports_of(self.seat.name)]
        self._play_on()
        self.draw()

    @property
    def table(self) -> Table:
        return self.record.table

    @property
    def seat(self) -> Seat:
        return self.table.seats[0]

    def play(self, order: Order) -> list[Report]:
        """Play an order to its end or its stop. If it is refused, nothing has changed."""
        told_before = len(self.reports)
        self._apply(GiveOrder(self.seat.name, order))
        self._play_on()
        return self.reports[told_before:]

    def read(self, text: str) -> Order:
        return self.table.read_order(self.seat, text)

    def read_back(self, language: str, order: Order) -> str:
        return describe_order(language, order, self.table.unusual_stops(self.seat))

    def order_to_untried(self) -> Order:
        self.draw()
        if not has_gestures(self.kind) or not (steps := steps_to_untried(self.notebook, self.notebook.scrap)):
            raise GameError("gesture-nothing-untried")
        return Order(tuple(steps))

    @property
    def undrawn(self) -> int:
        return len(self.reports) - self.notebook.seq

    def draw(self, count: int | None = None) -> None:
        """Let the notebook read some of the new reports, or all."""
        for report in self.reports[self.notebook.seq :][:count]:
            self.notebook.read(report)

    def rivals(self) -> dict[str, Result]:
        labyrinth, seed = self.labyrinth.map, self.labyrinth.seed
        if not self.kind.walks_alone:
            return {}
        walker = bot_class(self.kind.name, self._strength)
        seeds = {bot: seed + number.to_bytes(2) for number, bot in enumerate(self._bots)}
        return {bot: play_bots(labyrinth, [walker], own, MAX_STEPS)[0] for bot, own in seeds.items()}

    def _play_on(self) -> None:
        while command := self._next_command():
            self._apply(command)

    def _next_command(self) -> Command | None:
        if self.table.over or self.table.is_turn_of(self.seat):
            return None
        seat = next(iter(self.table.bots_to_move()), None)
        if seat is None:
            return Tick()
        return GiveOrder(seat.name, Order(tuple(self._mind_of(seat).order())), after_seq=seat.seq, by="bot")

    def _mind_of(self, seat: Seat) -> Bot:
        if seat.number not in self._minds:
            dice = Dice(self.labyrinth.seed, f"bot {seat.number}")
            mind = make_bot(self.kind.name, seat.bot or "strong", self.table.options_for(seat), dice)
            for told in self.record.reports_of(seat.name):
                mind.observe(told.report)
            self._minds[seat.number] = mind
        return self._minds[seat.number]

    def _apply(self, command: Command) -> None:
        for told in self.record.play(command).reports:
            if told.seat in self._minds:
                self._minds[told.seat].observe(told.report)
            if told.seat == 0:
                self.reports.append(told.report)
