"""Keeping the arena's games in a server's database, whose page replays them."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from labirint.bots.arena.log import GameLog
from labirint.hosting.game import Change, HostedGame
from labirint.hosting.hosting import Hosting
from labirint.store.database import Database
from labirint.table import Labyrinth, Organiser, Setup, modes_of, open_table
from labirint.table.commands import End


@contextmanager
def saving_to(location: str, preset: str) -> Iterator[Callable[[GameLog], str]]:
    """Gives a function that stores a game and returns the path of its replay."""
    with Database.open(location) as database, asyncio.Runner() as runner:
        hosting = Hosting(database)
        try:
            yield lambda log: f"/g/{runner.run(_save(hosting, log, preset))}/replay"
        finally:
            runner.run(hosting.close())


async def _save(hosting: Hosting, log: GameLog, preset: str) -> str:
    labyrinth = Labyrinth.of(log.map_text, log.seed, uploaded=False)
    mode = next(iter(modes_of(log.game)))
    setup = Setup(log.game, mode, labyrinth, Organiser.NOBODY, round(hosting.clock(), 3), preset=preset)
    commands, trial = list(log.commands()), open_table(setup)
    for command in commands:
        trial.apply(command, setup.created_at)
    # Only a game that is over may be seen by anyone, and it leaves the server's own bots nothing to do.
    ending = [] if trial.over else [End()]
    game_id = hosting.mint.game_id()
    await hosting.create(HostedGame(game_id, open_table(setup)), Change([*commands, *ending]))
    return game_id
