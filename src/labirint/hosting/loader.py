"""Reading games from the database, all that are waited for at once."""

import asyncio
from functools import partial

from labirint.hosting.batches import Batches
from labirint.store.database import Database
from labirint.store.queries import StoredGame, newer_games


class Loader:
    def __init__(self, database: Database) -> None:
        self._batches: Batches[tuple[str, int], StoredGame | None]
        self._batches = Batches("loader", partial(newer_games, database))

    def newer(self, game_id: str, known_version: int = 0) -> asyncio.Future[StoredGame | None]:
        """None if there is no such game. What was known at `known_version` may be left out."""
        return self._batches.add((game_id, known_version))

    def close(self) -> None:
        self._batches.close()
