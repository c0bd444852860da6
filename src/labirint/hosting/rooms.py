"""What is done with a room, through any front end. It moves on whenever somebody looks at it."""

import asyncio
import re
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from weakref import WeakValueDictionary

from labirint.errors import GameError, LabirintError
from labirint.games import Json
from labirint.hosting import room_match
from labirint.hosting.access import AccessError
from labirint.hosting.channels import announce, room_channel
from labirint.hosting.hosting import Hosting
from labirint.hosting.room import Match, Room
from labirint.hosting.talk import Speaker, TalkMode
from labirint.hosting.tokens import digest, is_game_id
from labirint.store import rooms
from labirint.store.database import ConflictError, UnavailableError
from labirint.store.people import Person
from labirint.store.rooms import StoredRoom
from labirint.store.schema import HOST_SEAT
from labirint.table.setup import DAY

# Digits are read out alike in any language, and typed alike in any layout.
CODE_DIGITS = 6
# The code of a room in which nothing has changed for this long opens nothing, and may be given to another.
_CODE_LIFE = DAY
_ATTEMPTS = 50
_ROOMS_LISTED = 10
# A class joins all at once, and waits for one start: a server takes them in turn.
_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


async def open_room(hosting: Hosting, host: Person, title: str, name: str | None, key: str | None) -> Room:
    """With a `name`, the host plays too. With the same key, the same room again."""
    room = Room(hosting.mint.game_id(key and f"room {host.id} {key}"), title.strip())
    room.people[HOST_SEAT] = host.id
    if name is not None:
        room.admit(host, name)
    for _ in range(_ATTEMPTS):
        if stored := await hosting.query(rooms.load_room, room.id):
            return Room.restore(stored)
        with suppress(ConflictError):
            return await _save(hosting, room, room.people)
    raise UnavailableError("store-unavailable")


async def find(hosting: Hosting, typed: str) -> str | None:
    """The id of the room with this code. Blanks and dashes do not matter."""
    code = re.sub(r"[\s.\-–—]", "", typed)
    if not re.fullmatch(f"[0-9]{{{CODE_DIGITS}}}", code):
        raise LabirintError("room-bad-code", digits=CODE_DIGITS)
    return await hosting.query(rooms.room_with_code, code, hosting.clock() - _CODE_LIFE)


async def load(hosting: Hosting, room_id: str) -> Room:
    stored = await hosting.query(rooms.load_room, room_id) if is_game_id(room_id) else None
    if stored is None:
        raise GameError("room-not-found")
    return Room.restore(stored)


async def up_to_date(hosting: Hosting, room: Room) -> Room:
    """The room, with whatever has come due done."""
    if room_match.is_behind(room, await room_match.game_of(hosting, room), hosting.clock()):
        return await _change(hosting, room.id)
    return room


async def rooms_of(hosting: Hosting, person: Person) -> list[Room]:
    found = [
        await load(hosting, one) for one in await hosting.query(rooms.rooms_of, person.id, _ROOMS_LISTED)
    ]
    return [room for room in found if room.is_host(person) or room.member_for(person) in room.present()]


def speaker_in(room: Room, person: Person) -> Speaker:
    member, is_host = room.member_for(person), room.is_host(person)
    if member and not member.gone:
        return Speaker(room.id, TalkMode.OPEN, member.number, member.name, is_host)
    if is_host:
        return Speaker(room.id, TalkMode.OPEN, HOST_SEAT, None, is_host)
    raise AccessError("room-removed" if member and member.gone == "removed" else "room-needs-member")


async def join(hosting: Hosting, room_id: str, person: Person, name: str) -> Room:
    async def admit(room: Room) -> None:
        room.admit(person, name)

    return await _change(hosting, room_id, admit)


async def leave(hosting: Hosting, room_id: str, person: Person) -> Room:
    async def go(room: Room) -> None:
        if (member := room.member_for(person)) is None:
            raise AccessError("room-needs-member")
        member.gone = member.gone or "left"

    return await _change(hosting, room_id, go)


async def remove(hosting: Hosting, room_id: str, name: str) -> Room:
    """Their key never joins again, unless they are the host."""

    async def send_away(room: Room) -> None:
        member = room.member_named(name)
        member.gone = "left" if room.people[member.number] == room.people.get(HOST_SEAT) else "removed"

    return await _change(hosting, room_id, send_away)


async def lock(hosting: Hosting, room_id: str, *, locked: bool) -> Room:
    async def turn(room: Room) -> None:
        room.locked = locked

    return await _change(hosting, room_id, turn)


async def next_game(
    hosting: Hosting,
    room_id: str,
    settings: Json | None,
    drawn: str | None,
    countdown: float,
    key: str | None,
) -> Room:
    """Seat everybody in a new game, which starts after the countdown. With no settings, as the last."""
    key, game_id = key and digest(f"next {key}"), None

    async def begin(room: Room) -> None:
        nonlocal game_id
        if key and room.match and room.match.key == key:
            return
        if room.is_busy:
            raise GameError("room-busy")
        if not room.present():
            raise GameError("room-empty")
        if (chosen := settings or room.settings) is None:
            raise LabirintError("room-choose-game")
        game_id = game_id or await room_match.make_match(hosting, room, chosen, drawn, countdown)
        room.settings = chosen
        room.begin(Match(game_id, round(hosting.clock() + countdown, 3), key))

    return await _change(hosting, room_id, begin)


async def end_game(hosting: Hosting, room_id: str, *, and_series: bool = False) -> Room:
    """End the game as it stands, or call off the countdown. The series ends at the podium."""

    async def end(room: Room) -> None:
        if room.status == "countdown":
            room.begin(None)
        elif room.status == "playing":
            await room_match.end(hosting, room)
            await room_match.catch_up(hosting, room)
        if and_series and not room.played:
            raise GameError("room-nothing-played")
        room.closed = room.closed or and_series

    return await _change(hosting, room_id, end)


async def _change(
    hosting: Hosting, room_id: str, change: Callable[[Room], Awaitable[None]] | None = None
) -> Room:
    """The change is saved before the game is made to follow it, since it may lose to another server's."""
    async with _locks.setdefault(room_id, asyncio.Lock()):
        for _ in range(_ATTEMPTS):
            with suppress(ConflictError):
                room = await _caught_up(hosting, await load(hosting, room_id))
                if change:
                    room, change = await _apply(hosting, room, change), None
                return await _caught_up(hosting, room)
    raise UnavailableError("store-unavailable")


async def _caught_up(hosting: Hosting, room: Room) -> Room:
    if not room_match.is_behind(room, await room_match.game_of(hosting, room), hosting.clock()):
        return room
    return await _apply(hosting, room, lambda room: room_match.catch_up(hosting, room))


async def _apply(hosting: Hosting, room: Room, change: Callable[[Room], Awaitable[None]]) -> Room:
    body, people = room.body(), set(room.people)
    await change(room)
    if room.body() == body:
        return room
    return await _save(hosting, room, {seat: room.people[seat] for seat in room.people.keys() - people})


async def _save(hosting: Hosting, room: Room, newcomers: dict[int, str]) -> Room:
    code, now = room.code or f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}", hosting.clock()
    stored = StoredRoom(room.id, code, room.version + 1, now, room.body(), room.people)
    await hosting.query(rooms.save_room, stored, newcomers, now - _CODE_LIFE)
    await announce(hosting, room_channel(room.id), room.id)
    return Room.restore(stored)
