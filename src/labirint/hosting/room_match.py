"""Keeping a room's game in step with the room: seats, the start, the end and the points.

Each step can be taken twice, by any server, so one that a crash has cut short is simply taken again.
"""

from contextlib import suppress
from dataclasses import replace

from labirint.errors import GameError
from labirint.games import Json
from labirint.hosting import talk
from labirint.hosting.game import Change, HostedGame
from labirint.hosting.hosting import Hosting
from labirint.hosting.new_games import Plan, make_game
from labirint.hosting.results import outcome_for
from labirint.hosting.room import Member, Room
from labirint.hosting.tokens import digest
from labirint.store import people, rooms
from labirint.table import PACES, Organiser, Table
from labirint.table.commands import Command, End, Join, Remove, Start
from labirint.text import LANGUAGES


async def make_match(
    hosting: Hosting, room: Room, settings: Json, drawn: str | None, countdown: float
) -> str:
    """The id of a game with no seats yet. Its host token is thrown away: the room organises it."""
    limit, pace = settings["time_limit_s"], PACES["live"]
    plan = Plan(
        settings["game"],
        organiser=Organiser.PLAYER,
        map=drawn,
        preset=settings["preset"],
        surface=settings["surface"],
        options=settings["options"],
        title=room.title,
        pace=replace(pace, round_deadline_s=settings["round_deadline_s"] or pace.round_deadline_s),
        closes_after_s=limit and countdown + limit,
    )
    game_id = (await make_game(hosting, plan, LANGUAGES[0])).id
    await hosting.query(rooms.add_game, room.id, game_id)
    # Or its talk would be a way round the room's rules.
    await talk.set_rules(hosting, game_id, talk.TalkMode.OFF)
    return game_id


async def game_of(hosting: Hosting, room: Room) -> HostedGame | None:
    """The room's latest, unless it has been removed. Read it before the next `await`."""
    with suppress(GameError):
        return await hosting.game(room.match.game_id) if room.match else None
    return None


def ends_at(room: Room, game: HostedGame) -> float | None:
    """A game that closes by itself knows best, since it adds the time while the server was off."""
    assert room.match
    assert room.settings
    limit = room.settings["time_limit_s"]
    closes_at: float | None = game.view.get("closes_at") or (limit and room.match.starts_at + limit)
    return closes_at


def is_behind(room: Room, game: HostedGame | None, now: float) -> bool:
    """Whether `catch_up` has something to do."""
    if not (room.match and room.is_busy):
        return False
    if game is None or game.table.over or _unseated(room) or _to_dismiss(room, game.table):
        return True
    return _is_time_to_end(room, game, now) if room.match.has_started else now >= room.match.starts_at


async def catch_up(hosting: Hosting, room: Room) -> None:
    """Changes `room`, which is then to be saved."""
    if not (room.match and room.is_busy):
        return
    match, game = room.match, await game_of(hosting, room)
    if game is None:
        room.begin(None)
        return
    for name in _to_dismiss(room, game.table):
        await _try(hosting, match.game_id, Remove(name))
    newcomers = _unseated(room)
    for member in newcomers:
        member.is_offered, member.seat = True, await _seat(hosting, match.game_id, member)
    if hosting.clock() >= match.starts_at and (newcomers or not match.has_started):
        await _try(hosting, match.game_id, Start())
        seated = {one.seat: room.people[one.number] for one in room.present() if one.seat is not None}
        await hosting.query(people.tie, match.game_id, seated)
        match.has_started = True
    if match.has_started and _is_time_to_end(room, await hosting.game(match.game_id), hosting.clock()):
        await end(hosting, room)
    if (game := await hosting.game(match.game_id)).table.over:
        outcomes = {seat.number: outcome_for(game, seat) for seat in game.table.seats}
        match.has_started = True
        room.score({seat: outcome["place"] for seat, outcome in outcomes.items() if outcome})


async def end(hosting: Hosting, room: Room) -> None:
    assert room.match
    await _try(hosting, room.match.game_id, End())


def _unseated(room: Room) -> list[Member]:
    """Where the game has too few seats, those who have played least come first."""
    return sorted((member for member in room.present() if not member.is_offered), key=lambda one: one.games)


def _to_dismiss(room: Room, table: Table) -> list[str]:
    seats = [
        table.seats[one.seat] for one in room.members if one.seat is not None and not room.is_present(one)
    ]
    return [seat.name for seat in seats if not (seat.left or table.has_finished(seat))]


def _is_time_to_end(room: Room, game: HostedGame, now: float) -> bool:
    table, last_moment = game.table, ends_at(room, game)
    is_late = last_moment is not None and now >= last_moment
    return is_late or all(seat.left or table.has_finished(seat) for seat in table.seats)


async def _seat(hosting: Hosting, game_id: str, member: Member) -> int | None:
    """None if the game takes nobody more, or has had somebody of that name."""
    try:
        receipt = await hosting.submit(
            game_id, Change([Join(member.name)], digest(f"member {member.number}"))
        )
    except GameError:
        return None
    name = receipt.earlier[0]["name"] if receipt.earlier else member.name
    return (await hosting.game(game_id)).table.seat_named(name).number


async def _try(hosting: Hosting, game_id: str, command: Command) -> None:
    """A game refuses what has been done already, and a start if it needs none."""
    with suppress(GameError):
        await hosting.submit(game_id, Change([command]))
