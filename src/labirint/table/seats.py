"""A seat at a table."""

from dataclasses import dataclass

from labirint.games import Json
from labirint.table.names import MAX_NAME, clean_name, name_key

# The rules for a name were released under this path.
__all__ = ["MAX_NAME", "OWN_BOT", "Seat", "clean_name", "name_key"]

# In place of a strength, for a bot that is not one of ours.
OWN_BOT = "own"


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
        """What everybody is told: a strength, OWN_BOT, or None for a person."""
        return OWN_BOT if self.own_bot else self.bot

    @property
    def is_driven(self) -> bool:
        """Whether a bot gives this seat's next order."""
        return bool(self.bot or self.pilot or self.explore)

    def to_json(self) -> Json:
        return {name: getattr(self, name) for name in self.__slots__}
