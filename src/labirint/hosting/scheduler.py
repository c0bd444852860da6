"""Does what comes due with nobody asking: deadlines, the rest of long programs, and bots' turns.

Due times are in the database, so any server picks them up, after a restart too. A game refuses a tick or a
bot's order that is no longer due, so each happens once however many servers try.
"""

import asyncio
import logging
import time
from contextlib import suppress

from labirint.errors import GameError
from labirint.hosting.bot_seats import move_bots
from labirint.hosting.game import Change
from labirint.hosting.hosting import Hosting
from labirint.hosting.labyrinths import lock_labyrinth
from labirint.hosting.pool import asker
from labirint.hosting.tasks import cancel_all
from labirint.hosting.uptime import BEAT_SECONDS
from labirint.hosting.worker import WorkError
from labirint.store import queries
from labirint.store.database import UnavailableError
from labirint.store.uptime import timed_games_unchanged_since
from labirint.table.commands import Tick

logger = logging.getLogger(__name__)

_LOOK_EVERY = 1.0
_GAMES_A_LOOK = 500
# The bots of other games wait here, and leave the workers' queue to people.
_GAMES_THINKING = 8
# Adding time to every game of a large site takes minutes, and players come first.
_REST_TO_WORK = 4
_REST_AFTER_A_FAULT = 60.0
# Time is logged in milliseconds, and a tick must not be rounded to before its deadline.
_ROUNDING = 0.002


class Scheduler:
    def __init__(self, hosting: Hosting) -> None:
        self._hosting = hosting
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._thinking = asyncio.Semaphore(_GAMES_THINKING)

    async def run(self) -> None:
        """Until cancelled."""
        self._hosting.on_due = self._plan
        try:
            while True:
                with suppress(UnavailableError):
                    soon = self._hosting.clock() + _LOOK_EVERY
                    for game_id, due_at in (
                        await self._hosting.query(queries.games_due, soon, _GAMES_A_LOOK)
                    ).items():
                        self._plan(game_id, due_at)
                await asyncio.sleep(_LOOK_EVERY)
        finally:
            self._hosting.on_due = None
            for timer in self._timers.values():
                timer.cancel()
            await cancel_all(self._tasks.values())

    async def keep_alive(self) -> None:
        """Until cancelled."""
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            with suppress(UnavailableError):
                await self._hosting.uptime.mark()

    async def add_time_off(self) -> None:
        """Until cancelled. After an outage, show every game its new deadlines without waiting for a move."""
        hosting, done_to = self._hosting, 0.0
        while True:
            if (back_at := hosting.uptime.back_at) > done_to:
                with suppress(UnavailableError):
                    for game_id in await hosting.query(timed_games_unchanged_since, back_at):
                        began = time.monotonic()
                        self._start(game_id)
                        await asyncio.wait([self._tasks[game_id]], timeout=_LOOK_EVERY)
                        await asyncio.sleep((time.monotonic() - began) * _REST_TO_WORK)
                    done_to = back_at
            await asyncio.sleep(_LOOK_EVERY)

    def _plan(self, game_id: str, due_at: float) -> None:
        wait = due_at + _ROUNDING - self._hosting.clock()
        if wait <= 0:
            self._start(game_id)
        elif wait <= _LOOK_EVERY + _ROUNDING and game_id not in self._timers:
            self._timers[game_id] = asyncio.get_running_loop().call_later(
                wait + _ROUNDING, self._ring, game_id
            )

    def _ring(self, game_id: str) -> None:
        del self._timers[game_id]
        self._start(game_id)

    def _start(self, game_id: str) -> None:
        if game_id not in self._tasks:
            self._tasks[game_id] = asyncio.create_task(self._attend(game_id))

    async def _attend(self, game_id: str) -> None:
        asker.set(game_id)
        try:
            while await self._do_what_is_due(game_id):
                pass
        except UnavailableError:
            pass  # the next look finds the game again
        except WorkError as failure:
            await asyncio.sleep(_LOOK_EVERY if failure.code == "hosting-work-lost" else _REST_AFTER_A_FAULT)
        except Exception:  # one broken game must not stop the clock, or flood the log
            logger.exception("A game could not be moved on")
            await asyncio.sleep(_REST_AFTER_A_FAULT)
        finally:
            del self._tasks[game_id]

    async def _do_what_is_due(self, game_id: str) -> bool:
        hosting = self._hosting
        await hosting.uptime.catch_up()
        game = await hosting.game(game_id)
        version, due_at = game.version, game.table.due_at()
        try:
            if hosting.is_owed_time(game):
                await hosting.submit(game_id, Change())
            elif due_at is not None and due_at + _ROUNDING <= (
                _ROUNDING if hosting.holds_deadlines else hosting.clock()
            ):
                await hosting.submit(game_id, Change([Tick()]))
            elif authors := game.table.bots_to_draw():
                await lock_labyrinth(hosting, game_id, authors[0].name)
            elif game.table.bots_to_move():
                async with self._thinking:
                    await move_bots(hosting, await hosting.game(game_id))
            else:
                return False
        except GameError:
            if (await hosting.game(game_id)).version == version:
                raise
        return True
