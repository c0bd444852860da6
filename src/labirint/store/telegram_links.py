"""The one-use codes that link a seat to a chat. A seat has one at a time, and only its hash is kept."""

from sqlalchemy import select

from labirint.store.database import Database
from labirint.store.schema import telegram_links as links


def save_link(database: Database, game_id: str, seat: int, digest: str, expires_at: float) -> None:
    code = {"hash": digest, "expires_at": expires_at}
    new = database.insert_into(links).values(game_id=game_id, seat=seat, **code)
    with database.writing() as connection:
        connection.execute(new.on_conflict_do_update(index_elements=["game_id", "seat"], set_=code))


def linked_seat(database: Database, digest: str, now: float) -> tuple[str, int] | None:
    """The game's id and the seat's number, while the code is good."""
    query = select(links.c.game_id, links.c.seat).where(links.c.hash == digest, links.c.expires_at > now)
    with database.reading() as connection:
        row = connection.execute(query).first()
    return (row.game_id, row.seat) if row else None
