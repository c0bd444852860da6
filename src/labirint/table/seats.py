"""A seat at a table, and the rules for its name."""

import unicodedata
from dataclasses import dataclass

from labirint.errors import GameError
from labirint.games import Json

MAX_NAME = 40
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
# These would reorder the text around a name.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


@dataclass(slots=True, eq=False)
class Seat:
    """`bot` is the strength of a bot's own seat, and `pilot` that of a bot that plays for a person.

    `explore` counts the turns that a person has left to a bot. `seq` counts the seat's reports, and
    `moved_seq` is the last of them after which the player no longer knew where they were.
    `reason` is why one who did not choose to has `left`: "closed", "timed_out" or "removed".
    An `own_bot` is somebody's program. It is listed as a bot, and otherwise treated as a person.
    """

    number: int
    name: str
    bot: str | None = None
    pilot: str | None = None
    explore: int = 0
    seq: int = 0
    moved_seq: int = 0
    left: bool = False
    has_ordered: bool = False
    asleep: bool = False
    missed: int = 0
    touched_at: float = 0
    reason: str | None = None
    on_board: bool = True
    last_move: Json | None = None
    own_bot: bool | None = None

    @property
    def listed_bot(self) -> str | None:
        """What everybody is told: a strength, "own", or None for a person."""
        return "own" if self.own_bot else self.bot

    @property
    def is_driven(self) -> bool:
        """Whether a bot gives this seat's next order."""
        return bool(self.bot or self.pilot or self.explore)

    def to_json(self) -> Json:
        return {name: getattr(self, name) for name in self.__slots__}


def clean_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", typed.strip())
    if len(name) > MAX_NAME:
        raise GameError("table-name-too-long", limit=MAX_NAME)
    if any(unicodedata.category(letter) in _UNPRINTABLE or letter in _DIRECTION_CONTROLS for letter in name):
        raise GameError("table-name-unprintable")
    if not name_key(name):
        raise GameError("table-name-empty")
    if ":" in name or name[0] in "#/":
        raise GameError("table-name-marks")
    return name


def name_key(name: str) -> str:
    """Names that differ only in letter case, or in what cannot be seen, are one name."""
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    return " ".join(unicodedata.normalize("NFC", visible).casefold().split())
