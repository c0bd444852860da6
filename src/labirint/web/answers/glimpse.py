"""The end of a replay, which can be told before the game has been played again."""

from labirint.web.answers.replay import Frame, Overview


class Glimpse(Overview):
    ends: dict[str, Frame]
    """The last frame, without its reports, of each of the first few tracks."""
