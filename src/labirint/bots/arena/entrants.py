"""Finding a bot by its name, and watching over a user's own."""

import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path

from labirint.bots import STRENGTHS, bot_class
from labirint.bots.bot import BotClass
from labirint.dice import Dice
from labirint.errors import LabirintError
from labirint.games.options import Options
from labirint.games.program import MAX_STEPS
from labirint.games.registry import game_named
from labirint.games.reports import Report
from labirint.games.spec import GameSpec
from labirint.games.steps import Move, Step

_LONGEST_QUOTE = 200


class BotError(LabirintError):
    """A bot that cannot be found, or that breaks the rules of being one."""


def entrant(game: str, name: str) -> BotClass:
    """The bot of a strength, or a `module:Class` found from the working folder."""
    if name in STRENGTHS:
        return bot_class(game, name)
    module_name, _, class_name = name.rpartition(":")
    module_name = module_name.removesuffix(".py").removeprefix("./").replace("/", ".")
    if not all(module_name.split(".")) or not class_name:
        raise BotError("arena-bot-unknown", bot=name, known=", ".join(STRENGTHS))
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, folder)
    with _blaming(name):
        try:
            module = import_module(module_name)
        except ModuleNotFoundError as error:
            if not f"{module_name}.".startswith(f"{error.name}."):
                raise
            raise BotError("arena-no-module", module=module_name, folder=folder) from None
    found = getattr(module, class_name, None)
    if not isinstance(found, type):
        raise BotError("arena-no-class", module=module_name, name=class_name)
    for method in ("observe", "order"):
        if not callable(getattr(found, method, None)):
            raise BotError("arena-no-method", bot=name, method=method)
    return partial(_Watched, name, game_named(game), found)


class _Watched:
    """A user's bot, whose exceptions and bad steps become errors that say what to mend."""

    def __init__(self, name: str, game: GameSpec, own: BotClass, options: Options, dice: Dice) -> None:
        self._name = name
        self._game = game
        with _blaming(name):
            self._bot = own(options, dice)

    def observe(self, report: Report) -> None:
        with _blaming(self._name):
            self._bot.observe(report)

    def order(self) -> Sequence[Step]:
        with _blaming(self._name):
            steps = self._bot.order()
        if not isinstance(steps, list | tuple) or not 0 < len(steps) <= MAX_STEPS:
            raise BotError("arena-bad-order", bot=self._name, order=repr(steps)[:_LONGEST_QUOTE])
        for step in steps:
            if not _is_step_of(self._game, step):
                known = ", ".join(kind.__name__ for kind in self._game.steps)
                raise BotError(
                    "arena-bad-step", bot=self._name, step=repr(step)[:_LONGEST_QUOTE], known=known
                )
        return steps


def _is_step_of(game: GameSpec, step: object) -> bool:
    is_attack = isinstance(step, Move) and (step.shoot is not None or step.axe is not None)
    return isinstance(step, game.steps) and step.is_sound and (game.attacks or not is_attack)


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except BotError:
        raise
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if frame.filename.startswith(str(Path.cwd()))]
        own = [frame for frame in own if frame.filename != __file__]
        place = f" ({own[-1].filename}:{own[-1].lineno})" if own else ""
        raise BotError(
            "arena-bot-raised", bot=name, error=f"{type(error).__name__}: {error}{place}"
        ) from None
