"""Pages of reports and notices, put into words, and bounded in bytes as well as in number."""

from collections.abc import Iterable

from labirint.games import Json
from labirint.games.registry import game_named
from labirint.hosting.hosting import Hosting
from labirint.hosting.news import steps_in
from labirint.store import pages, queries
from labirint.store.database import Database
from labirint.store.writes import to_body
from labirint.web.wording import PAGE, worded_notice, worded_report

# A page ends with the item that takes it past this.
BYTES_A_PAGE = 256_000
_NOTICES_A_PAGE = 100
# As they are stored. Words make them up to four times as large.
_BYTES_OF_NOTICES = 64_000
_QUICK_STEPS = 200


def report_page(
    database: Database,
    game_id: str,
    seat: int,
    after: int,
    last: int,
    *,
    language: str,
    game: str,
    name: str,
    with_deaths: bool = False,
) -> list[str]:
    """The JSON of each of a seat's next reports, up to number `last`."""
    most = min(last - after, PAGE)
    found = queries.reports_after(database, game_id, seat, after, most, with_deaths=with_deaths)
    return fitting(worded_report(language, game_named(game), name, report) for report in found)


async def notice_page(hosting: Hosting, game_id: str, after: int, language: str, game: str) -> str:
    found, has_more = await hosting.query(pages.notices, game_id, after, _NOTICES_A_PAGE, _BYTES_OF_NOTICES)
    is_long = sum(map(steps_in, found)) > _QUICK_STEPS
    worded = await (hosting.show.run if is_long else hosting.work)(_worded_notices, language, game, found)
    return page_json("notices", worded, has_more or len(worded) < len(found))


def page_json(name: str, items: list[str], has_more: bool) -> str:
    return f'{{"{name}":[{",".join(items)}],"more":{to_body(has_more)}}}'


def _worded_notices(language: str, game: str, notices: list[Json]) -> list[str]:
    return fitting(worded_notice(language, game_named(game), notice) for notice in notices)


def fitting(items: Iterable[Json], most: int = BYTES_A_PAGE) -> list[str]:
    page, size = [], 0
    for item in items:
        page.append(to_body(item))
        if (size := size + len(page[-1].encode())) > most:
            break
    return page
