"""What a game says in words of its own."""

from typing import Any

from labirint.board import Sheet
from labirint.games import Json
from labirint.games.registry import game_named
from labirint.games.reports import Report
from labirint.games.steps import Step
from labirint.text.catalogue import say

ARROWS = dict(zip("NESW", "↑→↓←", strict=True))


class Words:
    """A game's `words.WORDS`. By default an event's sentence is `report-GAME-TYPE`, given its fields."""

    def events(self, language: str, report: Report) -> str:
        """What the player did and was told, with no round number and no kit."""
        facts = (event.to_json() for event in report.events)
        return " ".join(
            say(language, f"report-{report.game}-{fact['type'].replace('_', '-')}", **fact) for fact in facts
        )

    def kit(self, language: str, report: Report) -> str:
        """What the player has after a report."""
        return ""

    def report(self, language: str, report: Report) -> str:
        """A report that stands alone."""
        return self.events(language, report)

    def step(self, language: str, step: Step) -> str:
        """One of the game's own, as a read-back has it."""
        raise NotImplementedError

    def death(self, language: str, death: Json) -> str:
        """What killed a player, in a game that keeps that for the referee."""
        return ""

    def state(self, language: str, state: Json) -> list[str]:
        """The referee's view, to go under the map. Players are numbered as `map_text` draws them."""
        return [
            f"{number}. {name}: {self.player(language, player)}."
            for number, (name, player) in enumerate(state.get("players", {}).items(), start=1)
        ]

    def status(self, language: str, notebook: Any, options: Json) -> list[str]:
        """For the top of the terminal: what the seat's notebook says that the player has."""
        return []

    def ending(self, language: str, sheet: Sheet, player: Json, yardsticks: Json) -> list[str]:
        """What the terminal reveals beside the true map. `player` is as in the referee's view."""
        return []

    def player(self, language: str, player: Json) -> str:
        """One of the referee's view."""
        return str(player["at"])


def words_of(game: str) -> Words:
    return game_named(game).part("words.WORDS", _PLAIN)


_PLAIN = Words()
