"""The right table for a game and a mode. A game's own are its `table.TABLES`."""

from collections.abc import Mapping

from labirint.errors import Fault, GameError, MapError
from labirint.games import Json
from labirint.games.registry import game_named
from labirint.table.setup import Mode, Setup
from labirint.table.table import Table


def modes_of(game: str) -> dict[Mode, type[Table]]:
    """The first is the default."""
    tables = game_named(game).part("table.TABLES", list[type[Table]]())
    return {mode: table for table in tables for mode in table.modes}


def open_table(setup: Setup) -> Table:
    """A new game. Raises GameError or MapError if the setup does not make one."""
    if setup.mode not in modes_of(setup.game):
        raise GameError("table-mode-unknown", mode=setup.mode.value)
    if setup.labyrinth and setup.labyrinth.map.game != setup.game:
        raise MapError([Fault("table-wrong-game", game=setup.labyrinth.map.game)])
    table = modes_of(setup.game)[setup.mode](setup)
    table.check_setup()
    return table


def restore_table(setup: Setup, parts: Mapping[str, Json]) -> Table:
    """A game from its stored parts, with nothing played again."""
    table = modes_of(setup.game)[setup.mode](setup)
    table.restore(parts)
    return table
