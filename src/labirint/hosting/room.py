"""A room: people who join once and play a series of games for points."""

from dataclasses import asdict, dataclass, field

from labirint.errors import GameError
from labirint.games import Json
from labirint.hosting.access import AccessError
from labirint.store.people import Person
from labirint.store.rooms import StoredRoom
from labirint.store.schema import HOST_SEAT
from labirint.table.names import ByName, clean_name

MAX_MEMBERS = 100
# With those who have gone.
_MAX_EVER = 500
# By place. Any later place earns the last of these.
POINTS = (10, 8, 6, 5, 4, 3, 2)


@dataclass(slots=True)
class Member:
    """`gone` is "left" or "removed". `points` and `games` are those of this series."""

    number: int
    name: str
    gone: str | None = None
    points: int = 0
    games: int = 0
    # In the latest game: whether a seat has been asked for, the one that was given, and what it has earned.
    is_offered: bool = False
    seat: int | None = None
    earned: int | None = None


@dataclass(slots=True)
class Match:
    """The room's latest game. Until it `has_started`, its id is told to nobody and no key opens its seats."""

    game_id: str
    starts_at: float
    key: str | None = None
    has_started: bool = False
    is_scored: bool = False


@dataclass(slots=True)
class Room:
    """`settings` are the last game's. `played` counts the games of the series, which may be `closed`."""

    id: str
    title: str = ""
    code: str | None = None
    version: int = 0
    updated_at: float = 0
    people: dict[int, str] = field(default_factory=dict)
    members: list[Member] = field(default_factory=list)
    locked: bool = False
    settings: Json | None = None
    match: Match | None = None
    played: int = 0
    closed: bool = False

    @classmethod
    def restore(cls, stored: StoredRoom) -> "Room":
        body = stored.body
        parts: Json = body | {
            "members": [Member(**member) for member in body["members"]],
            "match": body["match"] and Match(**body["match"]),
        }
        return cls(
            stored.id,
            code=stored.code,
            version=stored.version,
            updated_at=stored.updated_at,
            people=stored.people,
            **parts,
        )

    def body(self) -> Json:
        in_columns = ("id", "code", "version", "updated_at", "people")
        return {name: value for name, value in asdict(self).items() if name not in in_columns}

    @property
    def status(self) -> str:
        if self.match and not self.match.is_scored:
            return "playing" if self.match.has_started else "countdown"
        if self.closed:
            return "podium"
        return "results" if self.match else "lobby"

    @property
    def is_busy(self) -> bool:
        return self.status in ("countdown", "playing")

    def is_present(self, member: Member) -> bool:
        """One who has deleted themselves is tied to nobody."""
        return not member.gone and member.number in self.people

    def present(self) -> list[Member]:
        return [member for member in self.members if self.is_present(member)]

    def is_host(self, person: Person | None) -> bool:
        return person is not None and self.people.get(HOST_SEAT) == person.id

    def require_host(self, person: Person) -> None:
        if not self.is_host(person):
            raise AccessError("room-needs-host")

    def member_for(self, person: Person | None) -> Member | None:
        """They may have gone."""
        return next(
            (one for one in self.members if person and self.people.get(one.number) == person.id), None
        )

    def member_named(self, name: str) -> Member:
        if (member := self._find(name)) is None:
            raise GameError("room-no-such-member", name=clean_name(name))
        return member

    def require_open_to(self, person: Person | None) -> None:
        member = self.member_for(person)
        if member and member.gone == "removed":
            raise AccessError("room-removed")
        if self.locked and not (self.is_host(person) or (member and not member.gone)):
            raise GameError("room-locked")

    def admit(self, person: Person, name: str) -> None:
        """A member is admitted again as they were, whatever the name."""
        self.require_open_to(person)
        name, member = clean_name(name), self.member_for(person)
        if member and not member.gone:
            return
        if self._find(name):
            raise GameError("table-name-taken", name=name)
        if len(self.present()) >= MAX_MEMBERS or len(self.members) >= _MAX_EVER:
            raise GameError("room-full", limit=MAX_MEMBERS)
        if member:
            member.name, member.gone = name, None
        else:
            self.people[len(self.members)] = person.id
            self.members.append(Member(len(self.members), name))

    def begin(self, match: Match | None) -> None:
        """After the podium, this begins a new series too."""
        for member in self.members:
            member.is_offered, member.seat, member.earned = False, None, None
            if self.closed:
                member.points = member.games = 0
        self.match, self.played, self.closed = match, 0 if self.closed else self.played, False

    def score(self, places: dict[int, int | None]) -> None:
        """By seat."""
        assert self.match
        for member in self.members:
            if member.seat is not None:
                place = places.get(member.seat)
                member.earned = POINTS[min(place, len(POINTS)) - 1] if place else 0
                member.points += member.earned
                member.games += 1
        self.match.is_scored = True
        self.played += 1

    def standings(self) -> list[tuple[int, Member]]:
        """With their places, best first. Equal points share a place."""
        ranked = sorted(self.present(), key=lambda member: -member.points)
        places: dict[int, int] = {}
        return [(places.setdefault(member.points, place), member) for place, member in enumerate(ranked, 1)]

    def _find(self, name: str) -> Member | None:
        """As a table would, or two members might not both get a seat."""
        members = ByName[Member]()
        for member in self.present():
            members.add(member.name, member)
        return members.find(name)
