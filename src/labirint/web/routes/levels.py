"""The ladder of levels."""

from fastapi import APIRouter

from labirint.games import Json
from labirint.hosting import ladder
from labirint.levels import level_named, levels_by_name
from labirint.web.answers import gives
from labirint.web.answers.games import Made
from labirint.web.answers.levels import Ladder, PlayedLevel
from labirint.web.bodies import Body, Word
from labirint.web.making import LonePlayer, make_for
from labirint.web.visit import BEARER, OPTIONAL_BEARER, Visiting

router = APIRouter(tags=["the ladder"])


class Choice(Body):
    choice: Word


@router.get("/api/levels", openapi_extra=OPTIONAL_BEARER, responses=gives(Ladder))
async def levels(visit: Visiting) -> Json:
    """All games' `levels`, the easiest first. With a person's key, each has their best win and its stars."""
    visit.spend("work")
    fewest = await ladder.fewest_turns(visit.hosting, (await visit.person()).id) if visit.token else {}
    return {
        "levels": [
            level.to_json(visit.language)
            | {"taken": fewest.get(name), "stars": level.stars(fewest[name]) if name in fewest else 0}
            for name, level in levels_by_name().items()
        ]
    }


@router.post("/api/levels/{name}", status_code=201, openapi_extra=OPTIONAL_BEARER, responses=gives(Made, 201))
async def play_level(name: Word, body: LonePlayer, visit: Visiting) -> Json:
    """A solo game of the level. With a person's key, its stars are theirs."""
    visit.spend("games")
    plan = await ladder.level_plan(visit.hosting, level_named(name), body.name, visit.language)
    return await make_for(visit, plan, body.key and f"level {name} {body.key}")


@router.put("/api/games/{game_id}/answer", openapi_extra=BEARER, responses=gives(PlayedLevel))
async def answer(game_id: str, body: Choice, visit: Visiting) -> Json:
    """The winner's `choice` for the level's question. It is judged, and then the map is revealed."""
    access = await visit.access(game_id)
    seat = access.require_seat()
    visit.spend("commands")
    await ladder.answer(visit.hosting, access.game, seat.name, body.choice)
    judged = ladder.level_view(visit.language, await visit.hosting.game(game_id))
    assert judged
    return judged
