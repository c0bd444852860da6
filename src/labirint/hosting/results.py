"""How a game came out for each seat, whatever the game, and keeping that for the people who sat there."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

from labirint.errors import GameError
from labirint.games import Json
from labirint.hosting.game import HostedGame
from labirint.hosting.hosting import Hosting
from labirint.hosting.labyrinths import measure
from labirint.store import results
from labirint.store.database import UnavailableError
from labirint.store.results import Result
from labirint.table import Mode, Seat, Setup

logger = logging.getLogger(__name__)

_LOOK_EVERY = 30.0
# A seat's place in a crowd takes a while to count, and it is counted on the event loop.
_TIES_AT_ONCE = 20
_MOST_MEETINGS = 20_000
_KINDS_WITH_PAR = ("daily", "archive")
_NO_PLACE = float("inf")


@dataclass(slots=True)
class Score:
    """Against a friend, who has the `name` of the last game with them."""

    name: str
    won: int = 0
    lost: int = 0
    drawn: int = 0


def outcome_for(game: HostedGame, seat: Seat) -> Json | None:
    """The seat's `place` (None: it has none) and `outcome`, once it has finished. All of it is public."""
    table, view = game.table, game.view
    if not (table.over or table.has_finished(seat)):
        return None
    listed = next((one for one in view.get("results", ()) if one["name"] == seat.name), None)
    if ranked := listed or table.own_view(seat).get("result"):
        return {name: ranked[name] for name in ("place", "outcome", "moves", "treasures") if name in ranked}
    points = {player["name"]: player["points"] for player in view["players"] if player.get("points")}
    rounds = {"rounds": view["round"]} if "round" in view else {}
    if view["winner"] == seat.name:
        return {"place": 1, "outcome": "won", **rounds}
    if seat.left:
        return {"place": None, "outcome": outcome_of_leaving(seat), **rounds}
    own = points.get(seat.name)
    ahead = {name for name, theirs in points.items() if own and theirs > own} | {view["winner"]} - {None}
    return {"place": own and len(ahead) + 1, "outcome": "lost" if view["winner"] else "undecided", **rounds}


def outcome_of_leaving(seat: Seat) -> str:
    """Any reason but the table's own is the game's: it has put the player out."""
    return "resigned" if seat.reason in (None, "closed", "timed_out", "removed") else "lost"


def kind_of(setup: Setup) -> tuple[str, str | None]:
    """What a result is filed under: a kind, and which one of that kind."""
    if setup.mode is Mode.DAILY:
        return "daily", datetime.fromtimestamp(setup.created_at, UTC).date().isoformat()
    if setup.earlier_day:
        return "archive", setup.earlier_day
    return ("level", setup.level) if setup.level else (setup.mode.value, None)


async def settle(hosting: Hosting, person_id: str | None = None, *, with_friends: bool = False) -> None:
    """Keep the results that have come: a person's, or everybody's. Any server may, any number of times."""
    # Games that move meanwhile wait for the next time, or a busy one would never let this end.
    before = hosting.clock() + 1
    while unseen := await hosting.query(results.unseen_ties, _TIES_AT_ONCE, before, person_id, with_friends):
        for game_id, people in unseen.items():
            with suppress(GameError):  # it has just been removed
                await _settle_game(hosting, game_id, people)
        if sum(map(len, unseen.values())) < _TIES_AT_ONCE:
            return


async def keep_settling(hosting: Hosting) -> None:
    """Until cancelled. Friends' scores and pruning need the results of those who never ask for them."""
    while True:
        try:
            await settle(hosting)
        except UnavailableError:
            pass  # the next look finds them again
        except Exception:  # one broken game must not end this for good
            logger.exception("Results could not be kept")
        await asyncio.sleep(_LOOK_EVERY)


async def scores_of(hosting: Hosting, person_id: str) -> list[Score]:
    """The friend who was met last comes first."""
    await settle(hosting, person_id)
    await settle(hosting, person_id, with_friends=True)
    scores: dict[str, Score] = {}
    for meeting in await hosting.query(results.meetings, person_id, _MOST_MEETINGS):
        score = scores.setdefault(meeting.friend_id, Score(meeting.name))
        own, theirs = meeting.own_place or _NO_PLACE, meeting.place or _NO_PLACE
        score.won += own < theirs
        score.lost += own > theirs
        score.drawn += own == theirs
    return list(scores.values())


async def _settle_game(hosting: Hosting, game_id: str, people: Mapping[int, str]) -> None:
    game = await hosting.game(game_id)
    found = [_result(game, game.table.seats[seat], person_id) for seat, person_id in people.items()]
    version = None if game.table.over else game.version
    kept, labyrinth = [result for result in found if result], game.table.setup.labyrinth
    if labyrinth and any(result.kind in _KINDS_WITH_PAR for result in kept):
        par = (await measure(hosting, labyrinth))["par"]
        kept = [result._replace(facts=result.facts | {"par": par}) for result in kept]
    await hosting.query(results.keep, game_id, people, version, kept)


def _result(game: HostedGame, seat: Seat, person_id: str) -> Result | None:
    table, setup = game.table, game.table.setup
    if not table.has_started or (facts := outcome_for(game, seat)) is None:
        return None
    place = facts.pop("place")
    facts |= {"title": setup.title, "preset": setup.preset, "players": len(table.seats), "final": table.over}
    kind, label = kind_of(setup)
    return Result(
        person_id=person_id,
        played_id=game.id,
        version=game.version,
        at=game.changed_at,
        game=setup.game,
        kind=kind,
        label=label,
        among_friends=_is_among_friends(setup),
        name=seat.name,
        place=place,
        facts=facts,
    )


def _is_among_friends(setup: Setup) -> bool:
    return not setup.public and setup.mode not in (Mode.DAILY, Mode.SOLO)
