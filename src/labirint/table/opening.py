"""The right table for a game and a mode. A new game adds its tables here."""

from collections.abc import Mapping

from labirint.errors import Fault, GameError, MapError
from labirint.games import Json
from labirint.games.catalogue import game_named
from labirint.table.duel import DuelTable
from labirint.table.race import RaceTable
from labirint.table.ring import RingTable
from labirint.table.setup import Mode, Setup
from labirint.table.table import Table

_TABLES: dict[str, tuple[type[Table], ...]] = {"ring": (RingTable,), "treasure": (RaceTable, DuelTable)}


def modes_of(game: str) -> dict[Mode, type[Table]]:
    """The first is the default."""
    return {mode: table for table in _TABLES[game_named(game).name] for mode in table.modes}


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
