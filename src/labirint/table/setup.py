"""What is settled when a game is made."""

from dataclasses import asdict, dataclass, field, fields
from enum import StrEnum

from labirint.games import Json
from labirint.table.labyrinth import Labyrinth

DAY = 24 * 60 * 60
_SAVED_IF_SET = ("level", "earlier_day", "asks")


class Mode(StrEnum):
    DESK = "desk"  # a referee says when rounds are played, and a race never closes
    SOLO = "solo"  # one person, with or without bots
    GROUP = "group"
    RACE = "race"
    DAILY = "daily"
    DUEL = "duel"


class Organiser(StrEnum):
    REFEREE = "referee"
    PLAYER = "player"
    NOBODY = "nobody"


@dataclass(frozen=True, slots=True)
class Pace:
    """When a game with rounds starts and its rounds are played.

    `start_players` counts people, and `sleep_after` missed deadlines.
    """

    start_players: int = 4
    start_after_s: float = DAY
    round_deadline_s: float = DAY
    burst_rounds: int = 20
    sleep_after: int = 2


PACES = {"post": Pace(), "live": Pace(round_deadline_s=30, burst_rounds=1)}


@dataclass(frozen=True, slots=True)
class Terms:
    """A duel's terms: "standard", "any" fair labyrinth, or a smaller preset with its `largest` sheet.

    `extra_lives` are for the first seat's run and the second's.
    """

    name: str = "standard"
    largest: tuple[int, int] | None = None
    extra_lives: tuple[int, int] = (0, 0)
    run_deadline_s: float = 7 * DAY


@dataclass(frozen=True, slots=True)
class Setup:
    """A duel has no `labyrinth` here: its players bring them. `autopilot` lets people hand turns to a bot.

    `organiser_seat` is where an organiser who plays sits, if that is known.
    A solo game may be a `level` of the ladder, or the labyrinth of an `earlier_day`. If it `asks` a question,
    its map stays hidden from a winner until they answer.
    """

    game: str
    mode: Mode
    labyrinth: Labyrinth | None = None
    organiser: Organiser = Organiser.REFEREE
    created_at: float = 0
    title: str = ""
    preset: str | None = None
    public: bool = False
    open_log: bool = False
    paper: bool = False
    autopilot: bool = False
    max_seats: int = 1000
    closes_at: float | None = None
    pace: Pace = field(default_factory=Pace)
    terms: Terms = field(default_factory=Terms)
    organiser_seat: int | None = 0
    level: str | None = None
    earlier_day: str | None = None
    asks: bool = False

    def to_json(self) -> Json:
        saved = {part.name: getattr(self, part.name) for part in fields(self)}
        return {name: value for name, value in saved.items() if value or name not in _SAVED_IF_SET} | {
            "labyrinth": self.labyrinth and self.labyrinth.to_json(),
            "pace": asdict(self.pace),
            "terms": asdict(self.terms),
        }

    @classmethod
    def from_json(cls, saved: Json) -> "Setup":
        terms: Json = {
            name: tuple(term) if isinstance(term, list) else term for name, term in saved["terms"].items()
        }
        parts: Json = saved | {
            "mode": Mode(saved["mode"]),
            "organiser": Organiser(saved["organiser"]),
            "labyrinth": saved["labyrinth"] and Labyrinth.from_json(saved["labyrinth"]),
            "pace": Pace(**saved["pace"]),
            "terms": Terms(**terms),
        }
        return cls(**parts)
