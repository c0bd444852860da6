"""A person is a key, with no account: it opens each seat that is tied to them."""

from contextlib import suppress
from itertools import count

from labirint.errors import GameError
from labirint.hosting import seating
from labirint.hosting.access import Access, AccessError
from labirint.hosting.channels import announce, room_channel
from labirint.hosting.game import Change
from labirint.hosting.hosting import Hosting
from labirint.hosting.tokens import digest, is_game_id, is_person_key
from labirint.store import people
from labirint.store.database import UnavailableError
from labirint.store.people import Person
from labirint.store.schema import HOST_SEAT, REVOKED_SEAT
from labirint.table.names import clean_name, name_key

_SECONDS_TO_LINK = 60 * 60


async def new_person(hosting: Hosting, name: str | None = None, key: str | None = None) -> str:
    """Their key. With the same request's `key`, the same one, unless it has been replaced since."""
    token, person_id = hosting.mint.person_key(key), hosting.mint.game_id(key and f"person {key}")
    name = None if name is None else clean_name(name)
    await hosting.query(people.add_person, person_id, digest(token), name, hosting.clock())
    if key and not await hosting.query(people.person_with_key, digest(token)):
        raise GameError("hosting-key-reused")
    return token


async def person_with(hosting: Hosting, token: str | None) -> Person:
    if token is None or not is_person_key(token):
        raise AccessError("people-no-key")
    if (person := await hosting.query(people.person_with_key, digest(token))) is None:
        raise AccessError("people-unknown-key")
    return person


async def access_by(hosting: Hosting, game_id: str, token: str | None) -> Access:
    """By a token of the game or a person's key. A key with no seat here is as good as no token."""
    if token is None or not is_person_key(token):
        return Access.by_token(await hosting.game(game_id), token)
    seats = await hosting.query(people.seats_of_key, digest(token), game_id if is_game_id(game_id) else "")
    if not seats:
        raise AccessError("people-unknown-key")
    return Access.by_seat(await hosting.game(game_id), seats[0])


async def rename(hosting: Hosting, person: Person, name: str) -> Person:
    """For games to come. A seat keeps the name that it was taken under."""
    name = clean_name(name)
    await hosting.query(people.change_person, person.id, name=name, updated_at=hosting.clock())
    return person._replace(name=name)


async def tie(hosting: Hosting, person: Person, game_id: str, token: str) -> None:
    """Tie the seat, or the organiser's role, that this token has. The token goes on working."""
    access = Access.by_token(await hosting.game(game_id), token)
    seat = access.seat
    number = seat.number if seat else HOST_SEAT
    owner = (await hosting.query(people.tie, game_id, {number: person.id})).get(number)
    if owner != person.id:
        raise GameError("people-has-a-seat" if owner is None else "people-anothers-seat")
    if seat and person.name is None:
        await rename(hosting, person, seat.name)


async def tie_opened(hosting: Hosting, person: Person, game_id: str, *tokens: str) -> None:
    """Tie tokens that the bearer of the person's key is about to be given."""
    await hosting.query(people.note_opened, person.id, game_id, map(digest, tokens))
    for token in tokens:
        await tie(hosting, person, game_id, token)


async def untie(hosting: Hosting, game_id: str, token: str) -> None:
    """No person's key or chat opens this token's seat any more."""
    seat = Access.by_token(await hosting.game(game_id), token).require_seat()
    await hosting.query(people.untie, game_id, seat.number)
    await _wake_streams(hosting, [game_id])


async def seat_again(hosting: Hosting, game_id: str, next_id: str) -> None:
    """Tie a rematch's seats to those who had them in the game before."""
    before = await hosting.query(people.people_at, game_id)
    await hosting.query(people.tie, next_id, {seat: before[seat] for seat in before if seat != HOST_SEAT})


async def join(hosting: Hosting, key: str, game_id: str, name: str, *, own_bot: bool = False) -> str:
    """The seat's token. A person has one seat, so asking again under its name gives that seat again."""
    person, seat = await person_with(hosting, key), (await access_by(hosting, game_id, key)).seat
    if seat and name_key(seat.name) != name_key(clean_name(name)):
        raise GameError("people-has-a-seat")
    if seat:
        return await _open(hosting, person, key, game_id, seat.name)
    # As the request's key it makes the game itself refuse a second seat, whichever servers are asked.
    token = await seating.join(hosting, game_id, name, key, own_bot=own_bot)
    await tie_opened(hosting, person, game_id, token)
    return token


async def open_tokens(hosting: Hosting, key: str, game_id: str) -> dict[str, str]:
    """The `token` and the `host_token` that the person may have, for another device or a private link."""
    person, seat = await person_with(hosting, key), (await access_by(hosting, game_id, key)).seat
    tokens = {"token": await _open(hosting, person, key, game_id, seat.name)} if seat else {}
    if HOST_SEAT in await hosting.query(people.seats_of, person.id, game_id):
        tokens["host_token"] = await _open(hosting, person, key, game_id, None)
    if not tokens:
        raise AccessError("hosting-no-token")
    return tokens


async def replace_key(hosting: Hosting, old: str, request_key: str) -> str:
    """The new key. A lost answer must not lose it, so the same request gives it again."""
    new = hosting.mint.person_key(f"after {old} {request_key}")
    if not await hosting.query(people.person_with_key, digest(new)):
        await person_with(hosting, old)
        await hosting.query(people.swap_key, digest(old), digest(new))
    person = await person_with(hosting, new)
    await _revoke_opened(hosting, person)
    await _wake_streams(hosting, await hosting.query(people.places_of, person.id))
    return new


async def absorb(hosting: Hosting, person: Person, former_key: str) -> None:
    """Bring over what a device had under a key of its own. That key stops working."""
    former = await person_with(hosting, former_key)
    if former.id != person.id:
        places = await hosting.query(people.places_of, former.id)
        await hosting.query(people.absorb, person.id, former.id)
        if person.name is None and former.name:
            await rename(hosting, person, former.name)
        await _wake_streams(hosting, places)


async def delete(hosting: Hosting, person: Person) -> None:
    """Their seats stay in their games, which are others' games too, and open to their own tokens."""
    places = await hosting.query(people.places_of, person.id)
    await hosting.query(people.remove_person, person.id)
    await _wake_streams(hosting, places)


async def telegram_code(hosting: Hosting, person: Person) -> str:
    """It works once, within an hour, and cancels the last one."""
    code, expires_at = hosting.mint.token(), hosting.clock() + _SECONDS_TO_LINK
    await hosting.query(people.change_person, person.id, link_hash=digest(code), link_expires_at=expires_at)
    return code


async def link_telegram(hosting: Hosting, code: str, user: int) -> Person:
    """From now on `store.people.person_of_telegram_user` finds the person who asked for this code."""
    if (person := await hosting.query(people.use_link, digest(code), user, hosting.clock())) is None:
        raise GameError("people-stale-link")
    return person


async def _open(hosting: Hosting, person: Person, key: str, game_id: str, name: str | None) -> str:
    """The same token each time, so that they do not pile up. With no seat's name, the host's."""
    known, purpose = (await hosting.game(game_id)).tokens, f"{'host' if name is None else 'seat'} {game_id}"
    tokens = (hosting.mint.token(purpose, key + "+" * attempt) for attempt in count())
    token = next(token for token in tokens if known.get(digest(token)) != REVOKED_SEAT)
    if digest(token) not in known:
        await hosting.query(people.note_opened, person.id, game_id, [digest(token)])
        try:
            await hosting.submit(game_id, Change(tokens={digest(token): name}))
        except UnavailableError:
            # The same request, sent twice at once, may have stored it.
            if digest(token) not in (await hosting.game(game_id)).tokens:
                raise
    return token


async def _revoke_opened(hosting: Hosting, person: Person) -> None:
    for game_id, opened in (await hosting.query(people.opened_by, person.id)).items():
        with suppress(GameError):  # the game has been removed
            known = (await hosting.game(game_id)).tokens
            if working := [one for one in opened if known.get(one, REVOKED_SEAT) != REVOKED_SEAT]:
                await hosting.submit(game_id, Change(revoked=working))
        await hosting.query(people.forget_opened, game_id, opened)


async def _wake_streams(hosting: Hosting, places: list[str]) -> None:
    """A stream asks whose it is each time that it wakes, so those of a key that has gone end."""
    await announce(hosting, *map(room_channel, places), *places)
