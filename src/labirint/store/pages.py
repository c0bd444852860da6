"""Reading a long game a bounded page at a time. No connection is held between pages."""

import json
from collections.abc import Iterator
from itertools import accumulate, takewhile

from sqlalchemy import Column, Table, func, select

from labirint.games import Json
from labirint.store import schema
from labirint.store.database import Database
from labirint.store.queries import StoredRun, _numbered

_ENTRIES_A_PAGE = 500
_BYTES_OF_ENTRIES = 1_000_000


def entries(database: Database, game_id: str, after: int, last: int) -> Iterator[tuple[int, list[Json]]]:
    """The commands of each later version, up to `last`."""
    table = schema.entries
    while page := _page(database, table, table.c.version, game_id, after, _ENTRIES_A_PAGE, _BYTES_OF_ENTRIES)[
        0
    ]:
        for after, body in page:
            if after > last:
                return
            yield after, json.loads(body)


def notices(database: Database, game_id: str, after: int, most: int, size: int) -> tuple[list[Json], bool]:
    """As many as fit in `size` bytes, but one at least; and whether there are more."""
    page, has_more = _page(database, schema.notices, schema.notices.c.seq, game_id, after, most, size)
    return [json.loads(body) for _, body in page], has_more


def runs(
    database: Database, game_id: str, seat: int, runs_a_page: int, after: int = 0
) -> Iterator[StoredRun]:
    """A seat's later reports, with deaths. `after` is where a run ends."""
    table = schema.reports
    own = select(table).filter_by(game_id=game_id, seat=seat).order_by(table.c.last_seq).limit(runs_a_page)
    while True:
        with database.reading() as connection:
            rows = connection.execute(own.where(table.c.last_seq > after)).all()
        for row in rows:
            reports = [report for _, report in _numbered(row.last_seq, row.body, row.deaths)]
            yield StoredRun(row.version, seat, reports)
        if len(rows) < runs_a_page:
            return
        after = rows[-1].last_seq


def _page(
    database: Database, table: Table, number: Column[int], game_id: str, after: int, most: int, size: int
) -> tuple[list[tuple[int, str]], bool]:
    later = (table.c.game_id == game_id, number > after)
    with database.reading() as connection:
        sizes = connection.execute(
            select(number, func.length(table.c.body)).where(*later).order_by(number).limit(most + 1)
        ).all()
        if not sizes:
            return [], False
        totals = accumulate(length for _, length in sizes[:most])
        count = max(len([*takewhile(lambda total: total <= size, totals)]), 1)
        rows = connection.execute(
            select(number, table.c.body).where(*later, number <= sizes[count - 1][0]).order_by(number)
        )
        return [(row[0], row[1]) for row in rows], count < len(sizes)
