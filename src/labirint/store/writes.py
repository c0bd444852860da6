"""Committing games' changes: many in one transaction, each guarded by its game's version."""

from collections.abc import Sequence

from labirint.store import commit_postgres, commit_sqlite
from labirint.store.database import ConflictError, Database
from labirint.store.rows import NEWS_CHANNEL, ReportRun, Write, to_body

__all__ = ["NEWS_CHANNEL", "Committer", "ReportRun", "Write", "to_body"]


class Committer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._commit = commit_postgres.commit if database.is_shared else commit_sqlite.commit

    def commit(self, writes: Sequence[Write]) -> set[str]:
        """The ids of the games that were written. The others have moved on.

        Raises ConflictError, and writes nothing, if a key or an id has been used or a game comes twice.
        """
        if len({write.game_id for write in writes}) < len(writes):
            raise ConflictError
        return self._commit(self._database, writes)
