"""A look back at a seat's game."""

from labirint.web.answers import Answer


class Moment(Answer):
    round: int
    last_round: int
    cost: int
    """It only ranks the moments."""
    kind: str
    text: str


class Review(Answer):
    verdict: str
    moments: list[Moment]
