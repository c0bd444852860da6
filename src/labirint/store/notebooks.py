"""The player's own layer of a notebook, kept with the seat."""

import json

from sqlalchemy import bindparam, insert, select, update

from labirint.games import Json
from labirint.store.database import ConflictError, Database
from labirint.store.schema import notebooks
from labirint.store.writes import to_body

_REVISION = select(notebooks.c.revision).filter_by(game_id=bindparam("game"), seat=bindparam("seat"))


def layer_revision(database: Database, game_id: str, seat: int) -> int:
    with database.reading() as connection:
        return connection.scalar(_REVISION, {"game": game_id, "seat": seat}) or 0


def load_layer(database: Database, game_id: str, seat: int) -> tuple[int, Json | None]:
    """Its revision and the layer; 0 and None if nothing has been saved."""
    query = select(notebooks.c.revision, notebooks.c.body).filter_by(game_id=game_id, seat=seat)
    with database.reading() as connection:
        row = connection.execute(query).first()
    return (row.revision, json.loads(row.body)) if row else (0, None)


def save_layer(database: Database, game_id: str, seat: int, revision: int, layer: Json) -> int:
    """Replace `revision`, and give the new one. Raises ConflictError if another device has saved since."""
    values = {"revision": revision + 1, "body": to_body(layer)}
    with database.writing() as connection:
        if not revision:
            connection.execute(insert(notebooks).values(game_id=game_id, seat=seat, **values))
        else:
            unchanged = update(notebooks).filter_by(game_id=game_id, seat=seat, revision=revision)
            if not connection.execute(unchanged.values(values)).rowcount:
                raise ConflictError
    return revision + 1
