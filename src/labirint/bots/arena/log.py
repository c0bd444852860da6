"""A game of the arena written down, so that a table can play it again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from labirint.bots import STRENGTHS
from labirint.bots.bot import Bot, BotClass
from labirint.dice import Dice
from labirint.games.options import Options
from labirint.games.program import Order
from labirint.games.registry import game_named
from labirint.games.reports import Report
from labirint.games.spec import Turns
from labirint.games.steps import Step
from labirint.table.commands import Command, GiveOrder, Join, PlayRounds, Start
from labirint.table.seats import MAX_NAME, OWN_BOT


@dataclass(frozen=True, slots=True)
class GameLog:
    """`bots` are by seat, as the arena was told them. `orders` are in the order given, each with its seat."""

    game: str
    map_text: str
    seed: bytes
    bots: Sequence[str]
    orders: list[tuple[int, Order]] = field(default_factory=list)

    def overhearing(self, seats: Sequence[BotClass]) -> list[BotClass]:
        """The same bots, whose orders are now written down."""
        return [partial(_Overheard, self, seat, bot) for seat, bot in enumerate(seats)]

    def commands(self) -> Iterator[Command]:
        short = (bot.rpartition(":")[2][: MAX_NAME - len(" 100")] for bot in self.bots)
        names = [f"{bot} {seat}" for seat, bot in enumerate(short, start=1)]
        for name, bot in zip(names, self.bots, strict=True):
            yield Join(name, bot if bot in STRENGTHS else OWN_BOT)
        turns = game_named(self.game).turns
        if turns is Turns.IN_SEQUENCE:
            yield Start()
        for seat, order in self.orders:
            yield GiveOrder(names[seat], order)
            if turns is Turns.SIMULTANEOUS and seat == len(names) - 1:
                yield PlayRounds()


class _Overheard:
    def __init__(self, log: GameLog, seat: int, bot: BotClass, options: Options, dice: Dice) -> None:
        self._log, self._seat = log, seat
        self._bot: Bot = bot(options, dice)

    def observe(self, report: Report) -> None:
        self._bot.observe(report)

    def order(self) -> Sequence[Step]:
        steps = self._bot.order()
        self._log.orders.append((self._seat, Order(tuple(steps))))
        return steps
