"""Making and finding games, seats and their tokens, and what is revealed at the end."""

from labirint.games import Json
from labirint.web.answers import OPTIONAL, Answer, Options
from labirint.web.answers.view import Pace


class Made(Answer):
    id: str
    host_token: str
    token: str = OPTIONAL


class Listing(Answer):
    id: str
    game: str
    mode: str
    title: str
    preset: str | None
    status: str
    player_count: int
    created_at: float
    pace: Pace = OPTIONAL


class Listings(Answer):
    games: list[Listing]


class Daily(Answer):
    id: str
    yesterday: str | None


class Token(Answer):
    token: str


class Joined(Token):
    commitments: list[str]


class Rematch(Token):
    id: str


class ChatLink(Answer):
    url: str


class Locked(Answer):
    commitment: str


class Labyrinth(Locked):
    """The `options` and `seed` come once it is revealed."""

    map: str
    options: Options = OPTIONAL
    seed: str = OPTIONAL
    uploaded: bool = OPTIONAL


class Yardsticks(Answer):
    par: int | None = OPTIONAL
    best_way: int | None = OPTIONAL
    shortest_way: int | None = OPTIONAL


class State(Answer):
    state: Json
