"""The daily labyrinth as a habit: a person's days and streak, and playing an earlier day. Days are UTC."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from babel.dates import format_date

from labirint.dice import new_seed
from labirint.errors import GameError
from labirint.hosting.hosting import Hosting
from labirint.hosting.new_games import (
    DAILY_GRACE,
    DAILY_PRESET,
    Plan,
    daily_id,
    daily_labyrinth,
    game_with_a_daily,
)
from labirint.hosting.results import settle
from labirint.store import queries, results
from labirint.store.database import Database
from labirint.store.results import Result
from labirint.table import Mode
from labirint.table.setup import DAY
from labirint.text import say

_FIRST_DATE = date(1970, 1, 1)
# How many days back the archive goes.
ARCHIVE_DAYS = 365


class History(NamedTuple):
    """By day: a person's result in the day's race, and their best one from the archive."""

    raced: dict[int, Result]
    practised: dict[int, Result]


def date_of(day: int) -> date:
    return _FIRST_DATE + timedelta(day)


def day_of(when: date) -> int:
    return (when - _FIRST_DATE).days


def today(hosting: Hosting) -> int:
    return int(hosting.clock() // DAY)


def is_in_archive(hosting: Hosting, day: int) -> bool:
    """Not while its race is open, since a solo game shows its map at the end."""
    return today(hosting) - ARCHIVE_DAYS <= day and (day + 1) * DAY + DAILY_GRACE <= hosting.clock()


def streaks(escapes: Collection[int], day: int) -> tuple[int, int]:
    """The days in a row up to this one, which may still be played, and the most that there have been."""
    lengths: dict[int, int] = {}
    for one in sorted(escapes):
        lengths[one] = lengths.get(one - 1, 0) + 1
    return lengths.get(day, lengths.get(day - 1, 0)), max(lengths.values(), default=0)


async def history_of(hosting: Hosting, person_id: str) -> History:
    await settle(hosting, person_id)
    return await hosting.query(_history, person_id)


def races_kept(database: Database, ids: dict[int, str]) -> dict[int, str]:
    return {day: game_id for day, game_id in ids.items() if queries.version_of(database, game_id)}


async def earlier_day_plan(hosting: Hosting, when: date, name: str, language: str) -> Plan:
    """The labyrinth of that day's race if the race is still kept, or else the day's made again."""
    day, refusal = day_of(when), GameError("daily-not-in-archive", days=ARCHIVE_DAYS)
    if not is_in_archive(hosting, day):
        raise refusal
    preset: str | None = DAILY_PRESET
    if await hosting.query(queries.version_of, race_id := daily_id(hosting, day)):
        race = (await hosting.game(race_id)).table
        if not (race.over and race.setup.labyrinth):
            raise refusal
        labyrinth, preset = replace(race.setup.labyrinth, seed=new_seed()), race.setup.preset
    else:
        labyrinth = await daily_labyrinth(hosting, day)
    return Plan(
        game_with_a_daily(),
        Mode.SOLO,
        name,
        labyrinth=labyrinth,
        preset=preset,
        title=say(language, "daily-earlier-title", date=format_date(when, locale=language)),
        earlier_day=when.isoformat(),
    )


def _history(database: Database, person_id: str) -> History:
    def by_day(found: list[Result]) -> dict[int, Result]:
        """Of several on one day, the last in the list."""
        return {day_of(date.fromisoformat(result.label)): result for result in found if result.label}

    practised = results.results_of(database, person_id, kind="archive")
    practised.sort(key=lambda result: (result.place is not None, -result.facts["moves"]))
    return History(by_day(results.results_of(database, person_id, kind="daily")), by_day(practised))
