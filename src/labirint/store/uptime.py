"""When a server last ran on the database, and the times when none did."""

import json
from typing import NamedTuple

from sqlalchemy import func, select, update

from labirint.store.database import Database
from labirint.store.schema import games, settings

_SETTING = "uptime"
# Games with a deadline take an outage up at once, so only a lobby in which nobody has moved needs old ones.
_OUTAGES_KEPT = 200
_CLOCKS_DIFFER = 60


class Outage(NamedTuple):
    since: float
    until: float


def mark_alive(database: Database, now: float, longest_silence: float) -> list[Outage]:
    """Note that a server runs, after an outage if none has for longer than that. Gives the outages."""
    own_row = settings.c.name == _SETTING
    with database.writing() as connection:
        connection.execute(
            database.insert_into(settings).values(name=_SETTING, value="{}").on_conflict_do_nothing()
        )
        # Locked, so that two servers that start together note one outage.
        saved = json.loads(
            connection.execute(select(settings.c.value).where(own_row).with_for_update()).one()[0]
        )
        outages = [Outage(*outage) for outage in saved.get("outages", ())]
        alive_at = saved["alive_at"] if saved else connection.scalar(select(func.max(games.c.updated_at)))
        # A clock that has been put back leaves outages in the future.
        outages = [outage for outage in outages if outage.until < now + _CLOCKS_DIFFER]
        if alive_at is not None and now - alive_at > longest_silence:
            outages.append(Outage(alive_at, now))
        value = {"alive_at": now, "outages": outages[-_OUTAGES_KEPT:]}
        connection.execute(update(settings).where(own_row).values(value=json.dumps(value)))
    return outages


def timed_games_unchanged_since(database: Database, moment: float) -> list[str]:
    """The most urgent first."""
    query = select(games.c.id).where(games.c.due_at.is_not(None), games.c.updated_at < moment)
    with database.reading() as connection:
        return list(connection.scalars(query.order_by(games.c.due_at)))
