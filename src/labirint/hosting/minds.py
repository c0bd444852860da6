"""Bots' thinking, in a worker. A bot's mind is only a cache: its seat's reports rebuild it."""

import logging
import time
from dataclasses import dataclass
from typing import NamedTuple

from cachetools import LRUCache

from labirint.bots import Bot, make_bot
from labirint.dice import Dice
from labirint.games.options import Options
from labirint.games.program import Order
from labirint.games.registry import game_named
from labirint.store import queries
from labirint.store.database import Database, UnavailableError
from labirint.table.commands import Command, GiveOrder, HandOver

logger = logging.getLogger(__name__)

_MINDS_KEPT = 400
_REPORTS_A_READ = 500
_SECONDS_A_PIECE = 0.25


class Question(NamedTuple):
    """All that a bot is given. The table stays with the server."""

    game_id: str
    game: str
    seat: int
    name: str
    seq: int
    strength: str
    options: Options
    seed: bytes
    is_a_persons: bool
    has_run_too_long: bool


@dataclass(slots=True)
class _Mind:
    bot: Bot
    seq: int = 0


_minds: LRUCache[tuple[str, int, str], _Mind] = LRUCache(_MINDS_KEPT)


def decide(database: Database, questions: list[Question]) -> list[Command]:
    """The commands of those bots that are ready within one piece of time. Ask again for the others."""
    commands, until = [], time.monotonic() + _SECONDS_A_PIECE
    for question in questions:
        if command := _command_of(database, question, until):
            commands.append(command)
        if time.monotonic() > until:
            break
    return commands


def _command_of(database: Database, question: Question, until: float) -> Command | None:
    key, order = (question.game_id, question.seat, question.strength), Order(resign=True)
    try:
        # Put back only if nothing has broken it.
        mind = _minds.pop(key, None)
        if mind is None or mind.seq > question.seq:
            dice = Dice(question.seed, str(question.seat))
            mind = _Mind(make_bot(question.game, question.strength, question.options, dice))
        _catch_up(database, question, mind, until)
        if mind.seq == question.seq and not question.has_run_too_long:
            order = Order(tuple(mind.bot.order()))
        _minds[key] = mind
        if mind.seq < question.seq:
            return None
    except UnavailableError:
        raise
    except Exception:  # a bot's fault must not hold up the people at its table
        logger.exception("A %s %s bot has failed, and leaves its seat", question.strength, question.game)
        if question.is_a_persons:
            return HandOver(question.name)
    return GiveOrder(question.name, order, after_seq=question.seq, by="bot")


def _catch_up(database: Database, question: Question, mind: _Mind, until: float) -> None:
    while limit := min(question.seq - mind.seq, _REPORTS_A_READ):
        for report in queries.reports_after(database, question.game_id, question.seat, mind.seq, limit):
            mind.bot.observe(game_named(question.game).report_from_json(report))
        mind.seq += limit
        if time.monotonic() > until:
            return
