"""The daily labyrinth's history and archive."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query

from labirint.games import Json
from labirint.hosting import days
from labirint.hosting.new_games import daily_id
from labirint.store.results import Result
from labirint.table.setup import DAY
from labirint.web.answers import gives
from labirint.web.answers.days import Days
from labirint.web.answers.games import Made
from labirint.web.making import LonePlayer, make_for
from labirint.web.visit import OPTIONAL_BEARER, Visiting

router = APIRouter(prefix="/api/daily/days", tags=["the daily"])
_PAGE = 14


@router.get("", openapi_extra=OPTIONAL_BEARER, responses=gives(Days))
async def list_days(visit: Visiting, skip: Annotated[int, Query(ge=0, le=days.ARCHIVE_DAYS)] = 0) -> Json:
    """14 `days`, from today back. With a person's key they have that person's results, and the `streak`."""
    visit.spend("work")
    hosting, history = visit.hosting, days.History({}, {})
    if visit.token:
        history = await days.history_of(hosting, (await visit.person()).id)
    today = days.today(hosting)
    left = range(today - skip, today - days.ARCHIVE_DAYS - 1, -1)
    races = await hosting.query(days.races_kept, {day: daily_id(hosting, day) for day in left[:_PAGE]})
    streak, best = days.streaks([day for day, result in history.raced.items() if result.place], today)
    return {
        "today": days.date_of(today).isoformat(),
        "next_at": (today + 1) * DAY,
        "streak": streak,
        "best_streak": best,
        "days": [
            {
                "date": days.date_of(day).isoformat(),
                "race": races.get(day),
                "in_archive": days.is_in_archive(hosting, day),
                "result": _shown(history.raced.get(day)),
                "practice": _shown(history.practised.get(day)),
            }
            for day in left[:_PAGE]
        ],
        "more": len(left) > _PAGE,
    }


@router.post("/{day}", status_code=201, openapi_extra=OPTIONAL_BEARER, responses=gives(Made, 201))
async def play_earlier_day(day: date, body: LonePlayer, visit: Visiting) -> Json:
    """A solo game of an earlier day's labyrinth. It does not count for the streak."""
    visit.spend("games")
    plan = await days.earlier_day_plan(visit.hosting, day, body.name, visit.language)
    return await make_for(visit, plan, body.key and f"day {day} {body.key}")


def _shown(result: Result | None) -> Json | None:
    if result is None:
        return None
    facts = {name: result.facts.get(name) for name in ("outcome", "moves", "par", "players")}
    return {"id": result.played_id, "place": result.place, **facts}
