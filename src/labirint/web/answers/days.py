"""The daily labyrinth, day by day."""

from labirint.web.answers import Answer


class DayResult(Answer):
    id: str
    """The game's, which may have been removed."""
    outcome: str
    moves: int
    par: int | None
    place: int | None
    players: int


class Day(Answer):
    date: str
    race: str | None
    """The id of the day's race, if there was one and it is still kept."""
    in_archive: bool
    result: DayResult | None
    practice: DayResult | None
    """The best from the archive."""


class Days(Answer):
    today: str
    next_at: float
    streak: int
    best_streak: int
    days: list[Day]
    more: bool
