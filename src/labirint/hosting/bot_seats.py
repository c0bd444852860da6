"""The bots at hosted tables. A bot's mind is only a cache: its seat's reports rebuild it."""

import logging
from dataclasses import dataclass
from typing import NamedTuple

from cachetools import LRUCache

from labirint.bots import Bot, make_bot
from labirint.dice import Dice
from labirint.games.options import Options
from labirint.games.program import Order
from labirint.games.registry import game_named
from labirint.hosting.game import Change, HostedGame
from labirint.hosting.hosting import Hosting
from labirint.store import queries
from labirint.store.database import UnavailableError
from labirint.table.commands import Command, GiveOrder, HandOver

logger = logging.getLogger(__name__)

_EXPLORER = "strong"
_MINDS_KEPT = 400
_REPORTS_A_READ = 2000
# A bot that walks by itself gives up here: not every labyrinth can be left.
_LONGEST_RUN = 5000


class _Question(NamedTuple):
    """All that a bot's thread is given. The table stays on the event loop."""

    game_id: str
    game: str
    seat: int
    name: str
    seq: int
    strength: str
    options: Options
    is_a_persons: bool
    has_run_too_long: bool


@dataclass(slots=True)
class _Mind:
    bot: Bot
    seq: int = 0


class BotSeats:
    def __init__(self, hosting: Hosting) -> None:
        self._hosting = hosting
        self._minds: LRUCache[tuple[str, int, str], _Mind] = LRUCache(_MINDS_KEPT)

    async def move(self, game: HostedGame) -> None:
        """Give the next order of every bot that the game waits for."""
        table = game.table
        questions = [
            _Question(
                game_id=game.id,
                game=table.setup.game,
                seat=seat.number,
                name=seat.name,
                seq=seat.seq,
                strength=seat.bot or seat.pilot or _EXPLORER,
                options=table.options_for(seat),
                is_a_persons=not seat.bot,
                has_run_too_long=table.kind.walks_alone and seat.seq > _LONGEST_RUN,
            )
            for seat in table.bots_to_move()
        ]
        # Taken out while a thread uses them, and put back only if it has finished with them.
        minds = [self._take_mind(question) for question in questions]
        commands = await self._hosting.work(lambda: list(map(self._decide, questions, minds)))
        self._minds.update(zip(map(_key, questions), minds, strict=True))
        await self._hosting.submit(game.id, Change(commands))

    def _take_mind(self, question: _Question) -> _Mind:
        if _key(question) in self._minds:
            return self._minds.pop(_key(question))
        dice = Dice(self._hosting.mint.draw("bot", question.game_id), str(question.seat))
        return _Mind(make_bot(question.game, question.strength, question.options, dice))

    def _decide(self, question: _Question, mind: _Mind) -> Command:
        order = Order(resign=True)
        try:
            self._catch_up(question, mind)
            if not question.has_run_too_long:
                order = Order(tuple(mind.bot.order()))
        except UnavailableError:
            raise
        except Exception:  # a bot's fault must not hold up the people at its table
            logger.exception("A %s %s bot has failed, and leaves its seat", question.strength, question.game)
            if question.is_a_persons:
                return HandOver(question.name)
        return GiveOrder(question.name, order, after_seq=question.seq, by="bot")

    def _catch_up(self, question: _Question, mind: _Mind) -> None:
        while mind.seq < question.seq:
            limit = min(question.seq - mind.seq, _REPORTS_A_READ)
            for report in queries.reports_after(
                self._hosting.database, question.game_id, question.seat, mind.seq, limit
            ):
                mind.bot.observe(game_named(question.game).report_from_json(report))
            mind.seq += limit


def _key(question: _Question) -> tuple[str, int, str]:
    return question.game_id, question.seat, question.strength
