"""The view of a game. What only some kinds of table have is optional."""

from labirint.games import Json
from labirint.web.answers import OPTIONAL, Answer, OpenAnswer, Options
from labirint.web.answers.levels import PlayedLevel


class Pace(Answer):
    start_players: int
    start_after_s: float
    round_deadline_s: float
    burst_rounds: int
    sleep_after: int


class Terms(Answer):
    name: str
    largest: list[int] | None
    extra_lives: list[int]
    run_deadline_s: float


class LabyrinthView(Answer):
    author: str | None
    commitment: str | None
    """Null until it is locked."""
    uploaded: bool | None
    options: Options | None
    revealed: bool


class PlayerView(OpenAnswer):
    name: str
    bot: str | None
    left: bool
    reason: str | None = OPTIONAL
    """Why the player has left, if not by choice."""
    pilot: str | None = OPTIONAL
    asleep: bool = OPTIONAL
    on_board: bool = OPTIONAL
    late: bool = OPTIONAL
    running: bool = OPTIONAL
    points: int = OPTIONAL


class Result(OpenAnswer):
    name: str
    bot: str | None
    place: int | None
    outcome: str
    reason: str | None
    moves: int
    treasures: int = OPTIONAL


class SeatView(OpenAnswer):
    name: str
    seat: int
    seq: int
    """The number of the seat's last report."""
    left: bool
    reason: str | None
    my_turn: bool
    deadline_at: float | None
    labyrinth: int
    """The one that the seat walks."""
    stops: dict[str, bool] = OPTIONAL
    program: list[Json] = OPTIONAL
    program_length: int = OPTIONAL
    program_text: str = OPTIONAL
    on_board: bool = OPTIONAL
    asleep: bool = OPTIONAL
    pilot: str | None = OPTIONAL
    explore: int = OPTIONAL
    points: int = OPTIONAL
    outcome: str | None = OPTIONAL
    shields: int = OPTIONAL
    result: Result | None = OPTIONAL


class GameView(OpenAnswer):
    id: str
    game: str
    mode: str
    title: str
    preset: str | None
    earlier_day: str | None
    """The date, in a solo game of an earlier day's labyrinth."""
    level: PlayedLevel | None
    organiser: str
    public: bool
    open_log: bool
    paper: bool
    autopilot: bool
    created_at: float
    status: str
    """`waiting`, `playing`, `paused` or `over`."""
    joinable: bool
    max_seats: int
    player_count: int
    winner: str | None
    notice_count: int
    labyrinths: list[LabyrinthView]
    players: list[PlayerView]
    you: SeatView | None
    host: bool
    watched: int
    """It grows as the seats that this token may watch move."""
    situation_text: str
    verdict_text: str
    """Empty while the game goes on."""
    facts_text: list[str]
    mood: str
    """`won`, `mine` on the seat's turn, or empty."""
    awaits_you: bool
    """Whether others wait for this seat."""
    options: Options = OPTIONAL
    round: int = OPTIONAL
    pace: Pace = OPTIONAL
    starts_at: float | None = OPTIONAL
    deadline_at: float | None = OPTIONAL
    burst_left: int = OPTIONAL
    heir: str | None = OPTIONAL
    """Who has taken over from an organiser who left."""
    first: str | None = OPTIONAL
    waiting_for: list[str] = OPTIONAL
    results: list[Result] = OPTIONAL
    closes_at: float | None = OPTIONAL
    terms: Terms = OPTIONAL
    draw_by: float | None = OPTIONAL
    rematch: str | None = OPTIONAL
