"""What a bot is. It gets the public options, dice of its own and a seat's reports, and nothing else."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeAlias

from labirint.dice import Dice
from labirint.games.reports import Report
from labirint.games.steps import Step


class Bot(Protocol):
    def observe(self, report: Report) -> None:
        """Read the seat's next report.

        Old reports may come in a row with no `order` between them, after a restart or when the bot takes
        over a person's seat. So what was done is `report.step`, not what the bot last ordered.
        """

    def order(self) -> Sequence[Step]:
        """The steps of one turn; never none."""


# Called with the game's options and the bot's dice.
BotClass: TypeAlias = Callable[[Any, Dice], Bot]
