"""A batch of writes as one statement: one round trip, and no lock is held while the network is waited for."""

from collections.abc import Iterator, Sequence

from labirint.store.database import Database
from labirint.store.rows import COLUMNS, NEWS_CHANNEL, Write, rows_of, to_body
from labirint.store.schema import REVOKED_SEAT

# PostgreSQL takes less than 8,000 bytes in a notification.
_NEWS_BYTES = 7900


def _given(table: str) -> str:
    """A table's new rows, from a JSON array of objects."""
    return f"json_populate_recordset(NULL::{table}, %({table})s::json)"


def _add(table: str, ending: str = "") -> str:
    return f"""new_{table} AS (
        INSERT INTO {table} SELECT * FROM {_given(table)} WHERE game_id IN (TABLE written) {ending})"""


# Servers that lock rows in one order cannot deadlock. `= ANY (ARRAY(…))` keeps the planner to the index.
_COMMIT = f"""
WITH given AS (SELECT * FROM {_given("games")}),
locked AS (SELECT id FROM games WHERE id = ANY (ARRAY(SELECT id FROM given)) ORDER BY id FOR UPDATE),
advanced AS (
    UPDATE games SET (version, updated_at, due_at, is_over, listing)
        = (given.version, given.updated_at, given.due_at, given.is_over, given.listing)
    FROM given
    WHERE games.id = ANY (ARRAY(TABLE locked)) AND games.id = given.id AND games.version = given.version - 1
    RETURNING games.id),
made AS (INSERT INTO games SELECT * FROM given WHERE version = 1 RETURNING id),
written AS (TABLE advanced UNION ALL TABLE made),
{_add("parts", "ON CONFLICT (game_id, key) DO UPDATE SET body = excluded.body")},
revoked AS (
    INSERT INTO tokens SELECT * FROM {_given("tokens")}
    WHERE seat = {REVOKED_SEAT} AND game_id IN (TABLE written)
    ON CONFLICT (game_id, hash) DO UPDATE SET seat = excluded.seat),
{_add("tokens", f"AND seat <> {REVOKED_SEAT}")},
{_add("entries")}, {_add("reports")}, {_add("notices")}
SELECT ARRAY(TABLE written),
    (SELECT count(pg_notify('{NEWS_CHANNEL}', news)) FROM json_array_elements_text(%(news)s::json) AS news)
"""


def commit(database: Database, writes: Sequence[Write]) -> set[str]:
    given = {
        table: to_body([dict(zip(COLUMNS[table], row, strict=True)) for row in rows])
        for table, rows in rows_of(writes).items()
    }
    # A write that loses is announced too, which only makes a stream look and find nothing.
    given["news"] = to_body([*_news(database, writes)])
    with database.one_statement() as connection:
        return set(connection.exec_driver_sql(_COMMIT, given).one()[0])


def _news(database: Database, writes: Sequence[Write]) -> Iterator[str]:
    """The sender, and then a line for each write, in as few notifications as will hold them."""
    lines = database.sender
    for write in writes:
        if len(lines) + len(write.news) > _NEWS_BYTES:
            yield lines
            lines = database.sender
        lines += "\n" + write.news
    yield lines
