"""Many games, on as many cores as are given. Each game has its own seed, so the cores change no figure."""

import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass

from labirint.bots.arena.entrants import BotError, entrant
from labirint.bots.arena.log import GameLog
from labirint.bots.arena.match import play_bots
from labirint.bots.arena.result import Result
from labirint.dice import seed_from
from labirint.games.registry import game_named
from labirint.maps import Map, write_map


@dataclass(frozen=True, slots=True)
class Series:
    """`maps` makes a labyrinth from a seed, and must be picklable for more than one job.

    Every bot meets the same labyrinths. Where a game has several seats it takes them all, or with
    `versus` the bots share them. If `logged`, a game is the `log` of its first seat's result.
    """

    maps: Callable[[bytes], Map]
    bots: Sequence[str]
    games: int
    seed: str
    limit: int
    players: int = 4
    versus: bool = False
    logged: bool = False

    def play(self, jobs: int = 1) -> Iterator[list[Result]]:
        """For each game in order, a result for each bot."""
        numbers = range(1, self.games + 1)
        if min(jobs, self.games) == 1:
            yield from map(self.play_game, numbers)
            return
        from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
        from multiprocessing import get_context

        # Forking is unsafe beside the progress bar's thread. Ctrl-C ends a worker at once and silently.
        pool = ProcessPoolExecutor(
            min(jobs, self.games), get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_DFL)
        )
        try:
            yield from pool.map(self.play_game, numbers)
        except BrokenProcessPool:
            raise BotError("arena-worker-died") from None
        finally:
            pool.shutdown(cancel_futures=True)

    def play_game(self, number: int) -> list[Result]:
        seed = seed_from(f"{self.seed}/{number}")
        labyrinth = self.maps(seed)
        players = 1 if game_named(labyrinth.game).walks_alone else self.players
        if not self.versus:
            return [_together(self._play(labyrinth, [bot] * players, seed)) for bot in self.bots]
        # The seats go round from game to game, so that no bot keeps a lucky one.
        owners = [(number + seat) % len(self.bots) for seat in range(players)]
        seats = self._play(labyrinth, [self.bots[owner] for owner in owners], seed)
        return [
            _together([seat for seat, owner in zip(seats, owners, strict=True) if owner == bot])
            for bot in range(len(self.bots))
        ]

    def _play(self, labyrinth: Map, names: Sequence[str], seed: bytes) -> list[Result]:
        log = GameLog(labyrinth.game, write_map(labyrinth), seed, names) if self.logged else None
        # What a bot prints must not get among the figures.
        with redirect_stdout(sys.stderr):
            bots = [entrant(labyrinth.game, name) for name in names]
            first, *others = play_bots(labyrinth, log.overhearing(bots) if log else bots, seed, self.limit)
        return [first._replace(log=log), *others]


def _together(seats: Sequence[Result]) -> Result:
    won = any(seat.won for seat in seats)
    return Result(won, seats[0].length, sum(seat.deaths for seat in seats), len(seats), seats[0].log)
