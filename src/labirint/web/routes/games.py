"""Making, finding and looking at games."""

from dataclasses import replace
from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import Field

from labirint.board import Surface
from labirint.games import Json
from labirint.games.options import MAX_NUMBER
from labirint.hosting.new_games import Plan, daily_game
from labirint.store import queries
from labirint.table import PACES, Mode, Organiser, Terms
from labirint.web.answers import gives
from labirint.web.answers.games import Daily, Listings, Made
from labirint.web.answers.view import GameView
from labirint.web.bodies import Key, Name, PaceFields, Period, Strength, Word
from labirint.web.making import make_for
from labirint.web.visit import OPTIONAL_BEARER, Visiting
from labirint.web.wording import worded_view

router = APIRouter(tags=["games"])
_GAMES_LISTED = 50
Lives = Annotated[int, Field(ge=0, le=MAX_NUMBER)]


class NewGame(PaceFields):
    game: Word
    mode: Literal["solo", "group", "race", "duel"] | None = None
    name: Name | None = Field(
        None, description="The organiser plays, and takes the first seat under this name."
    )
    organiser: Literal["referee", "player"] | None = None
    map: str | None = Field(None, description="A map file's text. In a duel, the organiser's labyrinth.")
    preset: Word | None = None
    surface: Surface | None = None
    options: Annotated[dict[Word, bool | int | Word], Field(max_length=50, default_factory=dict)]
    title: Annotated[str, Field(max_length=80)] = ""
    public: bool = False
    open_log: bool = False
    paper: bool = False
    autopilot: bool = False
    pace: Literal["post", "live"] = "post"
    closes_after_s: Period | None = None
    terms: Word = "standard"
    extra_lives: tuple[Lives, Lives] = (0, 0)
    run_deadline_s: Period = Terms().run_deadline_s
    bots: Annotated[tuple[Strength, ...], Field(max_length=100)] = ()
    key: Key | None = None

    def plan(self) -> Plan:
        alike = {
            "game",
            "name",
            "map",
            "preset",
            "surface",
            "options",
            "title",
            "public",
            "open_log",
            "paper",
        }
        return Plan(
            **self.model_dump(include=alike | {"autopilot", "closes_after_s", "bots"}),
            mode=Mode(self.mode) if self.mode else None,
            organiser=Organiser(self.organiser) if self.organiser else None,
            pace=replace(PACES[self.pace], **self.pace_changes()),
            terms=Terms(self.terms, None, self.extra_lives, self.run_deadline_s),
        )


@router.post("/api/games", status_code=201, openapi_extra=OPTIONAL_BEARER, responses=gives(Made, 201))
async def make(body: NewGame, visit: Visiting) -> Json:
    """Make a game. The answer has its `id`, the `host_token`, and with a `name` that seat's `token`.

    With a person's key, both are tied to that person.
    """
    visit.spend("games")
    return await make_for(visit, body.plan(), body.key)


@router.get("/api/games", responses=gives(Listings))
async def public_games(visit: Visiting) -> Json:
    """Public games that are open to join."""
    return {"games": await visit.hosting.query(queries.listed_games, _GAMES_LISTED)}


@router.post("/api/daily", responses=gives(Daily))
async def daily(visit: Visiting) -> Json:
    """The `id` of today's race, and of `yesterday`'s if there was one."""
    visit.spend("work")
    today, yesterday = await daily_game(visit.hosting)
    return {"id": today, "yesterday": yesterday}


@router.get("/api/games/{game_id}", openapi_extra=OPTIONAL_BEARER, responses=gives(GameView))
async def view(game_id: str, visit: Visiting) -> Json:
    """What anyone with the link may know, and with a seat's token `you`."""
    return worded_view(visit.language, await visit.access(game_id))
