"""A room, for its members and for a projected screen."""

from labirint.web.answers import OPTIONAL, Answer, Options


class RoomSettings(Answer):
    game: str
    preset: str | None
    surface: str | None
    options: Options
    time_limit_s: float | None
    round_deadline_s: float | None


class RoomGame(Answer):
    id: str | None
    """Null until the countdown ends. A member's key is their token in it."""
    game: str
    preset: str | None
    starts_at: float
    ends_at: float | None
    round: int | None
    deadline_at: float | None
    """The round's."""
    replay: str | None
    """Once it is over: the route of the true map and everybody's tracks, which needs no token."""


class Placed(Answer):
    place: int
    name: str
    points: int


class RoomMember(Placed):
    """`place` and `points` are of the series."""

    number: int
    earned: int | None
    """In the latest game, once it is over."""
    state: str
    """`ready`, `watching`, `walking`, `thinking`, `waiting`, `asleep`; or the game's outcome."""
    text: str
    steps: int = OPTIONAL
    """In a race: how many the member has tried."""
    score: int = OPTIONAL
    """In a game that counts points of its own in public."""
    moves: int = OPTIONAL
    game_place: int | None = OPTIONAL


class OwnMember(Answer):
    number: int
    name: str
    gone: str | None
    """`left` or `removed`."""
    plays: bool
    """Whether the reader has a seat in a game that is under way."""
    note_text: str


class RoomEvent(Answer):
    seq: int
    type: str
    at: float
    text: str


class RoomView(Answer):
    id: str
    title: str
    code: str | None
    locked: bool
    status: str
    """`lobby`, `countdown`, `playing`, `results` or `podium`."""
    situation_text: str
    now: float
    """The server's time, to count down by."""
    played: int
    """The finished games of the series."""
    settings: RoomSettings | None
    game: RoomGame | None
    members: list[RoomMember]
    """The best of the series first."""
    podium: list[Placed]
    events: list[RoomEvent]
    you: OwnMember | None
    host: bool
