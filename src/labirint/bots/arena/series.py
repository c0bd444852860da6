"""Many games, on as many cores as are given. Each game has its own seed, so the cores change no figure."""

import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass

from labirint.bots.arena.entrants import BotError, entrant
from labirint.bots.arena.result import Result
from labirint.bots.arena.ring import play_ring
from labirint.bots.arena.treasure import play_treasure
from labirint.dice import seed_from
from labirint.games.ring.map import RingMap
from labirint.games.treasure.map import TreasureMap


@dataclass(frozen=True, slots=True)
class Series:
    """`maps` makes a labyrinth from a seed, and must be picklable for more than one job.

    Every bot meets the same labyrinths. In Ring it takes all the seats, or with `versus` the bots share them.
    """

    maps: Callable[[bytes], RingMap | TreasureMap]
    bots: Sequence[str]
    games: int
    seed: str
    limit: int
    players: int = 4
    versus: bool = False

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
        # What a bot prints must not get among the figures.
        with redirect_stdout(sys.stderr):
            bots = [entrant(labyrinth.game, name) for name in self.bots]
            if isinstance(labyrinth, TreasureMap):
                return [play_treasure(labyrinth, bot, seed, self.limit) for bot in bots]
            if not self.versus:
                return [
                    _together(play_ring(labyrinth, [bot] * self.players, seed, self.limit)) for bot in bots
                ]
            # The seats go round from game to game, so that no bot keeps a lucky one.
            owners = [(number + seat) % len(bots) for seat in range(self.players)]
            seats = play_ring(labyrinth, [bots[owner] for owner in owners], seed, self.limit)
        return [
            _together([seat for seat, owner in zip(seats, owners, strict=True) if owner == bot])
            for bot in range(len(bots))
        ]


def _together(seats: Sequence[Result]) -> Result:
    won = any(seat.won for seat in seats)
    return Result(won, seats[0].length, sum(seat.deaths for seat in seats), len(seats))
