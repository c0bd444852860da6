"""A room as its members and its projected screen see it. It is built up from what is public."""

from functools import lru_cache

from cachetools import LRUCache

from labirint.errors import Argument
from labirint.games import Json
from labirint.hosting.game import HostedGame
from labirint.hosting.hosting import Hosting
from labirint.hosting.results import outcome_for, outcome_of_leaving
from labirint.hosting.room import Member, Room
from labirint.hosting.room_match import ends_at, game_of
from labirint.store import queries
from labirint.store.people import Person
from labirint.text import say
from labirint.web.wording import worded_notice

_EVENTS_SHOWN = 12
_PODIUM = 3
# Every screen of a room is told the same of its members, so they are worked out once for each change.
_standings: LRUCache[tuple[object, ...], list[Json]] = LRUCache(200)


class RoomViewer:
    """It keeps the events that it has put into words, so a stream reads each of them once."""

    def __init__(self, hosting: Hosting, language: str) -> None:
        self._hosting = hosting
        self._language = language
        self._events: list[Json] = []
        self._read: tuple[str, int] = ("", 0)

    async def view(self, room: Room, person: Person | None) -> Json:
        game = await game_of(self._hosting, room)
        shown = game if room.match and room.match.has_started else None
        standings = self._standings(room, shown)
        member = room.member_for(person)
        view = {
            "id": room.id,
            "title": room.title,
            "code": room.code,
            "locked": room.locked,
            "status": room.status,
            "situation_text": self._situation(room, standings),
            "played": room.played,
            "settings": room.settings,
            "game": game and _match(room, game),
            "members": standings,
            "podium": _podium(standings) if room.status == "podium" else [],
            "you": member and self._you(room, member),
            "host": room.is_host(person),
        }
        return view | {"events": await self._events_of(shown) if shown else []}

    def _standings(self, room: Room, game: HostedGame | None) -> list[Json]:
        key = (self._language, room.id, room.version, room.updated_at, game and game.version, *room.people)
        if key not in _standings:
            _standings[key] = [self._member(room, game, member, place) for place, member in room.standings()]
        return _standings[key]

    def _member(self, room: Room, game: HostedGame | None, member: Member, place: int) -> Json:
        shown = {"number": member.number, "name": member.name, "points": member.points, "place": place}
        progress = _progress(game, member)
        facts = {name: value for name, value in progress.items() if value is not None}
        text = _said(self._language, f"room-state-{progress['state']}", **facts)
        return shown | {"earned": member.earned, **progress, "text": text}

    def _you(self, room: Room, member: Member) -> Json:
        is_seated = member.seat is not None and not member.gone
        note = member.gone or ("watching" if room.status == "playing" and not is_seated else None)
        return {
            "number": member.number,
            "name": member.name,
            "gone": member.gone,
            "plays": is_seated and room.status == "playing",
            "note_text": _said(self._language, f"room-you-{note}") if note else "",
        }

    def _situation(self, room: Room, standings: list[Json]) -> str:
        winners = [member["name"] for member in _podium(standings) if member["place"] == 1]
        return _said(
            self._language,
            f"room-status-{room.status}",
            number=room.played + room.is_busy,
            count=len(winners) if room.status == "podium" else len(standings),
            names=", ".join(winners),
        )

    async def _events_of(self, game: HostedGame) -> list[Json]:
        game_id, kind, count = game.id, game.table.kind, game.table.notice_count
        if self._read[0] != game_id:
            self._events, self._read = [], (game_id, 0)
        if count > self._read[1]:
            after = max(self._read[1], count - 2 * _EVENTS_SHOWN)
            found = await self._hosting.query(queries.notices_after, game_id, after, count - after)
            worded = [worded_notice(self._language, kind, one) for one in found if one["type"] != "joined"]
            events = [{name: one[name] for name in ("seq", "type", "at", "text")} for one in worded]
            self._events, self._read = [*self._events, *events][-_EVENTS_SHOWN:], (game_id, count)
        return self._events


def _match(room: Room, game: HostedGame) -> Json:
    assert room.match
    return {
        "id": game.id if room.match.has_started else None,
        "game": game.table.setup.game,
        "preset": game.table.setup.preset,
        "starts_at": room.match.starts_at,
        "ends_at": ends_at(room, game),
        "round": game.view.get("round"),
        "deadline_at": game.view.get("deadline_at"),
        "replay": f"/api/games/{game.id}/labyrinths/0/replay" if game.table.is_revealed(0) else None,
    }


def _progress(game: HostedGame | None, member: Member) -> Json:
    """Steps are counted whatever became of them: moves or a distance would tell of the labyrinth."""
    if game is None or member.seat is None:
        return {"state": "watching" if game else "ready"}
    table, view = game.table, game.view
    seat = table.seats[member.seat]
    progress: Json = {"steps": max(seat.seq - 1, 0)} if table.kind.walks_alone else {}
    listed = view["players"][seat.number] if seat.number < len(view["players"]) else {}
    if (score := listed.get("points")) is not None:
        progress["score"] = score
    if outcome := outcome_for(game, seat):
        ranked = {"moves": outcome["moves"]} if "moves" in outcome else {}
        return progress | ranked | {"state": outcome["outcome"], "game_place": outcome["place"]}
    if seat.left or seat.asleep:
        return progress | {"state": outcome_of_leaving(seat) if seat.left else "asleep"}
    if table.kind.walks_alone:
        return progress | {"state": "walking"}
    is_awaited = seat.name in view["waiting_for"] if "waiting_for" in view else table.is_turn_of(seat)
    return progress | {"state": "thinking" if is_awaited else "waiting"}


def _podium(standings: list[Json]) -> list[Json]:
    best = [member for member in standings if member["place"] <= _PODIUM and member["points"]]
    return [{name: member[name] for name in ("place", "name", "points")} for member in best]


@lru_cache(maxsize=2048)
def _said(language: str, message: str, /, **arguments: Argument) -> str:
    """Most members' words are the same from one change to the next."""
    return say(language, message, **arguments)
