"""The public Python API. `labirint` itself gives these names."""

from labirint.board import Surface
from labirint.dice import new_seed, seed_from
from labirint.errors import Fault, GameError, LabirintError, MapError
from labirint.games import Json
from labirint.games.reports import Report
from labirint.maps import read_map, strict_faults, write_map
from labirint.presets import make_map
from labirint.table import Labyrinth, Mode, Setup, open_table
from labirint.table.commands import Command, GiveOrder, Join, PlayRounds, Start
from labirint.text import explain, language_for
from labirint.text.reports import describe_report


class Game:
    """The game that the map is for. A call that raises a LabirintError changes nothing."""

    def __init__(self, map_text: str, seed: int | str | None = None) -> None:
        labyrinth = Labyrinth.of(map_text, _seed(seed))
        self._table = open_table(Setup(labyrinth.map.game, Mode.DESK, labyrinth))

    @property
    def over(self) -> bool:
        """Whether the game has ended. Where each walks alone only runs end, and others may still join."""
        return self._table.over

    def join(self, name: str) -> list[Report]:
        """Seat a player, and give the reports that follow at once."""
        return self._reports_of(Join(name))

    def order(self, name: str, text: str) -> list[Report]:
        """Give an order, in Russian or English. It is played at once, or a turn each round."""
        command = GiveOrder(name, self._table.read_order(self._table.find_seat(name), text))
        return self._reports_of(command)

    def start(self) -> list[Report]:
        """Begin a game of strict turns with those who have joined, and give the reports that follow."""
        return self._reports_of(Start())

    def play_round(self) -> dict[str, Report]:
        """Play a round, whoever is ready, and give each player's report."""
        return {told.name: told.report for told in self._table.apply(PlayRounds()).reports}

    def state(self) -> Json:
        """The referee's view."""
        return self._table.referee_view()

    def _reports_of(self, command: Command) -> list[Report]:
        """A public turn is told to every seat, and is given here once, as its mover hears it."""
        reports = self._table.apply(command).reports
        return [told.report for told in reports if told.report.mover in (None, told.name)]


def generate(
    game: str, seed: int | str | None = None, preset: str | None = None, surface: str | None = None
) -> str:
    """A new map file's text."""
    if surface is not None and surface not in list(Surface):
        raise GameError("table-option-choice", option="surface", choices=", ".join(Surface))
    return write_map(make_map(game, preset, _seed(seed), Surface(surface) if surface else None))


def check(map_text: str, strict: bool = False) -> list[Fault]:
    """Every fault that keeps a map from being played, or else, with `strict`, from being strict."""
    try:
        drawn = read_map(map_text)
    except MapError as error:
        return list(error.faults)
    return strict_faults(drawn) if strict else []


def describe(what: Report | LabirintError, language: str = "en") -> str:
    """A report or an error in words, in "en" or "ru"."""
    language = language_for(language)
    return explain(language, what) if isinstance(what, LabirintError) else describe_report(language, what)


def _seed(seed: int | str | None) -> bytes:
    return new_seed() if seed is None else seed_from(seed)
