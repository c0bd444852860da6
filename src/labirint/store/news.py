"""News for the other servers of something that is no part of a game's write."""

from sqlalchemy import func, select

from labirint.store.database import Database
from labirint.store.writes import NEWS_CHANNEL, to_body


def tell_all_servers(database: Database, game_id: str, seat: int) -> None:
    """Wake a seat's streams wherever they are. The news names no sender, so this server hears it too."""
    with database.one_statement() as connection:
        connection.execute(select(func.pg_notify(NEWS_CHANNEL, "\n" + to_body([None, game_id, [seat]]))))
