"""A person, their games, their results and their friends."""

from labirint.web.answers import OPTIONAL, Answer


class Me(Answer):
    name: str | None
    telegram: bool
    """Whether a Telegram user is linked."""
    played: int
    won: int
    tally_text: str


class OwnResult(Answer):
    id: str
    """The game's, which may have been removed."""
    game: str
    kind: str
    """The game's mode, or "level", or "archive" for an old daily."""
    label: str | None
    """Which one of its kind: a daily's date, or a level's name."""
    title: str
    preset: str | None
    at: float
    name: str
    place: int | None
    players: int
    final: bool
    """False while others still play, and the place may change."""
    outcome: str
    moves: int = OPTIONAL
    par: int | None = OPTIONAL
    treasures: int = OPTIONAL
    rounds: int = OPTIONAL
    text: str


class OwnResults(Answer):
    results: list[OwnResult]
    more: bool


class OwnGame(Answer):
    id: str
    game: str
    mode: str
    title: str
    preset: str | None
    status: str
    player_count: int
    created_at: float
    updated_at: float
    name: str | None
    """The seat's. Null for an organiser who has none."""
    organiser: bool
    """Whether the person can get the host token."""
    my_turn: bool
    deadline_at: float | None
    situation_text: str
    room: str | None
    result: OwnResult | None


class OwnRoom(Answer):
    id: str
    title: str
    host: bool
    updated_at: float


class OwnGames(Answer):
    games: list[OwnGame]
    more: bool
    rooms: list[OwnRoom]


class Friend(Answer):
    name: str
    won: int
    lost: int
    drawn: int
    text: str


class Friends(Answer):
    friends: list[Friend]


class Untied(Answer):
    id: str
    code: str
    detail: str


class Tied(Answer):
    refused: list[Untied]


class OwnTokens(Answer):
    token: str = OPTIONAL
    host_token: str = OPTIONAL
