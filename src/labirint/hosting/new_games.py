"""Making games: from an organiser's plan, for the day, and for a rematch."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from labirint.dice import new_seed
from labirint.editor import editor_of
from labirint.errors import GameError
from labirint.games import Json
from labirint.games.registry import PACKAGES
from labirint.games.spec import Turns
from labirint.hosting import labyrinths
from labirint.hosting.game import Change, HostedGame
from labirint.hosting.hosting import Hosting
from labirint.hosting.seating import bot_joins
from labirint.hosting.tokens import digest
from labirint.presets import preset_named
from labirint.store import queries
from labirint.store.database import ConflictError
from labirint.table import Labyrinth, Mode, Organiser, Pace, Setup, Terms, modes_of, open_table
from labirint.table.commands import Command, Join, LockLabyrinth, Rematch, Start
from labirint.table.seats import clean_name
from labirint.table.setup import DAY

MAX_SEATS = {Mode.GROUP: 100, Mode.SOLO: 100, Mode.RACE: 1000, Mode.DAILY: 5000, Mode.DUEL: 2}
# Whoever starts the daily labyrinth just before midnight has this long to finish it.
DAILY_GRACE = 60 * 60
DAILY_PRESET = "daily"


@dataclass(frozen=True, slots=True)
class Plan:
    """With a `name`, the organiser plays from the first seat. In a duel, `map` is their labyrinth.

    A `labyrinth` is one that the server has ready.
    """

    game: str
    mode: Mode | None = None
    name: str | None = None
    organiser: Organiser | None = None
    map: str | None = None
    preset: str | None = None
    surface: str | None = None
    options: Json = field(default_factory=dict)
    title: str = ""
    public: bool = False
    open_log: bool = False
    paper: bool = False
    autopilot: bool = False
    pace: Pace = field(default_factory=Pace)
    terms: Terms = field(default_factory=Terms)
    closes_after_s: float | None = None
    bots: tuple[str, ...] = ()
    # A plan's text tells a request that is sent again, and a labyrinth's salt differs each time.
    labyrinth: Labyrinth | None = field(default=None, repr=False)
    level: str | None = field(default=None, repr=False)
    earlier_day: str | None = field(default=None, repr=False)
    asks: bool = field(default=False, repr=False)


class Made(NamedTuple):
    id: str
    host_token: str
    token: str | None


async def make_game(hosting: Hosting, plan: Plan, language: str, key: str | None = None) -> Made:
    """With the same key and plan, the same game again. Bots are named in `language`."""
    mint = hosting.mint
    game_id = mint.game_id(key and f"made {key}")
    seat_token = None if plan.name is None else mint.token(f"seat {game_id}", key)
    made = Made(game_id, mint.token(f"host {game_id}", key), seat_token)
    origin = key and digest(f"{key} {plan}")
    if key is None or await hosting.query(queries.version_of, game_id) is None:
        game, change = await _prepare(hosting, plan, made, language)
        game.origin = origin
        with suppress(ConflictError):
            await hosting.create(game, change)
    if key and (await hosting.game(game_id)).origin != origin:
        raise GameError("hosting-key-reused")
    return made


async def daily_game(hosting: Hosting) -> tuple[str, str | None]:
    """The ids of today's race, made if need be, and of yesterday's if there was one. Days are UTC."""
    day = int(hosting.clock() // DAY)
    today, yesterday = daily_id(hosting, day), daily_id(hosting, day - 1)
    if not await hosting.query(queries.version_of, today):
        plan = Plan(
            game_with_a_daily(),
            Mode.DAILY,
            labyrinth=await daily_labyrinth(hosting, day),
            preset=DAILY_PRESET,
            organiser=Organiser.NOBODY,
            closes_after_s=DAY + DAILY_GRACE,
        )
        setup = await _setup(hosting, plan, day * DAY)
        with suppress(ConflictError):
            await hosting.create(HostedGame(today, open_table(setup)), Change())
    return today, yesterday if await hosting.query(queries.version_of, yesterday) else None


def daily_id(hosting: Hosting, day: int) -> str:
    """Days are counted from 1970."""
    return hosting.mint.game_id(f"daily {day}")


async def daily_labyrinth(hosting: Hosting, day: int) -> Labyrinth:
    """Drawn from the server's secret: it can be made again, and one day's says nothing of another's."""
    seed = hosting.mint.draw("daily labyrinth", str(day))[:16]
    text = await labyrinths.generate(hosting, game_with_a_daily(), DAILY_PRESET, None, seed)
    return await hosting.work(Labyrinth.of, text, new_seed(), uploaded=False)


async def rematch(hosting: Hosting, game_id: str, name: str) -> str:
    """The id of the next duel between the same two on the same terms. The first to ask makes it."""
    table = (await hosting.game(game_id)).table
    next_id = hosting.mint.game_id(f"rematch {game_id}")
    if table.setup.mode is not Mode.DUEL:
        raise GameError("table-not-in-this-game")
    if not table.over or len(table.seats) < table.setup.max_seats:
        raise GameError("table-not-over")
    setup = replace(table.setup, created_at=hosting.clock(), public=False, organiser=Organiser.NOBODY)
    joins = [Join(seat.name, seat.bot, seat.own_bot) for seat in table.seats]
    with suppress(ConflictError):
        await hosting.create(HostedGame(next_id, open_table(setup)), Change(joins))
    await hosting.submit(game_id, Change([Rematch(name, next_id)], digest("rematch")))
    return next_id


def game_with_a_daily() -> str:
    return next(game for game in PACKAGES if Mode.DAILY in modes_of(game))


async def _prepare(hosting: Hosting, plan: Plan, made: Made, language: str) -> tuple[HostedGame, Change]:
    table = await hosting.work(open_table, await _setup(hosting, plan, hosting.clock()))
    commands: list[Command] = []
    tokens: dict[str, str | None] = {digest(made.host_token): None}
    name = None if plan.name is None else clean_name(plan.name)
    if name and made.token:
        commands.append(Join(name))
        tokens[digest(made.token)] = name
    if table.setup.mode is Mode.DUEL and plan.map is not None:
        if not name:
            raise GameError("hosting-plan-duel-map")
        commands.append(
            LockLabyrinth(name, await labyrinths.make_labyrinth(hosting, plan.game, text=plan.map))
        )
    commands += bot_joins(table, list(plan.bots), language, taken=name or "")
    if plan.level and table.kind.turns is Turns.IN_SEQUENCE:
        # Such a table waits for people to choose their cells, and a level's map has chosen them.
        commands.append(Start())
    return HostedGame(made.id, table), Change(commands, tokens=tokens)


async def _setup(hosting: Hosting, plan: Plan, now: float) -> Setup:
    mode = plan.mode or next(iter(modes_of(plan.game)))
    if mode not in modes_of(plan.game) or mode not in MAX_SEATS:
        raise GameError("table-mode-unknown", mode=mode.value)
    plays = plan.name is not None or mode is Mode.SOLO
    organiser = plan.organiser or (Organiser.PLAYER if plays else Organiser.REFEREE)
    if organiser is Organiser.REFEREE and plan.name is not None:
        raise GameError("hosting-plan-referee-plays")
    is_duel = mode is Mode.DUEL
    if is_duel and plan.options:
        raise GameError("hosting-plan-duel-options")
    terms, preset = (
        editor_of(plan.game).duel_terms(plan.terms, plan.preset) if is_duel else (Terms(), plan.preset)
    )
    labyrinth = plan.labyrinth
    if not (labyrinth or is_duel):
        labyrinth = await labyrinths.make_labyrinth(
            hosting, plan.game, plan.map, preset, plan.surface, plan.options
        )
    return Setup(
        game=plan.game,
        mode=mode,
        labyrinth=labyrinth,
        organiser=organiser,
        created_at=round(now, 3),
        title=plan.title.strip(),
        preset=None if labyrinth and labyrinth.uploaded else preset_named(plan.game, preset).name,
        public=plan.public and mode is not Mode.SOLO,
        open_log=plan.open_log,
        paper=plan.paper,
        autopilot=plan.autopilot,
        max_seats=MAX_SEATS[mode],
        closes_at=plan.closes_after_s and now + plan.closes_after_s,
        # The plan counts its own bots among those who start, and the table counts only people.
        pace=replace(plan.pace, start_players=max(1, plan.pace.start_players - len(plan.bots))),
        organiser_seat=None if plan.name is None else 0,
        terms=terms,
        level=plan.level,
        earlier_day=plan.earlier_day,
        asks=plan.asks,
    )
